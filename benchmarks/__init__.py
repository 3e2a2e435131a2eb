"""Measurements, as ratios within one run. Each module runs as `python -m benchmarks.NAME`."""
