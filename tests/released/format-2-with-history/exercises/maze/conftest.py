"""Fixtures and steps that you put here reach every scenario and every test."""
