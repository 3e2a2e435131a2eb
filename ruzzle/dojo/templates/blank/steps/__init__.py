"""The step definitions."""
