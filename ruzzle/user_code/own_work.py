"""Mark what ruzzle itself does during a run, so that it is not put down to the code."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class _ThisThread(threading.local):
    is_unobserved = False


_this_thread = _ThisThread()


@contextmanager
def unobserved() -> Iterator[None]:
    """Report nothing that this thread does during the block, because it is ruzzle's own work."""
    earlier = _this_thread.is_unobserved
    _this_thread.is_unobserved = True
    try:
        yield
    finally:
        _this_thread.is_unobserved = earlier


def is_unobserved() -> bool:
    """Whether this thread is in an `unobserved` block."""
    return _this_thread.is_unobserved
