"""Code that users write: naming it, loading it, running it in time, and explaining its failures.

Start at `runner.py`. The dojo, `solve`, `compare` and the companions all use its Runner.
"""
