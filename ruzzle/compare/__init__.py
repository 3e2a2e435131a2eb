"""Measure strategies side by side: what `ruzzle compare` runs.

`bench` runs a strategy inside a process of its own, and `measurer` drives it from outside.
`comparison` holds the runs against the `answer`; `sweeps` repeats that as the problem grows.
`data`, `findings` and `plots` report.
"""
