"""Code that users write: naming it, loading it, running it in time, and explaining its failures.

Start at `runner.py`. The dojo, `solve`, `compare` and the companions all use its Runner.
`loading.py` loads the code, `worker/` is the process that runs it, `writes.py` sees which files it
uses, and `failures.py` words what went wrong.
"""
