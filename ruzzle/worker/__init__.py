"""Run code in another process, the only place where any code at all can be stopped.

The process is a fresh interpreter on every platform, as with multiprocessing's spawn method, but
it does not import the caller's main module, so a script needs no `if __name__` guard.
"""

from ruzzle.worker.parent import MEMORY_LIMIT, OutOfMemory, Worker

__all__ = ["MEMORY_LIMIT", "OutOfMemory", "Worker"]
