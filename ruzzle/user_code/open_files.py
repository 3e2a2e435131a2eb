"""Flush the files that code has left open. Python does so at exit, but a worker is killed."""

import gc
import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any
from weakref import WeakSet

from ruzzle.user_code.writes import Effect, observed_by

_BUFFERED = {io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom}
_left_open: WeakSet[IO[Any]] = WeakSet()


@contextmanager
def flushed_afterwards() -> Iterator[None]:
    """After the block, flush each file that it or an earlier block has opened to write."""
    has_written = False

    def note(effect: Effect) -> None:
        nonlocal has_written
        has_written = has_written or bool(effect.written)

    try:
        with observed_by(note):
            yield
    finally:
        # Looking at every object is slow, so it is done only when a file may have been opened.
        if has_written:
            _left_open.update(each for each in gc.get_objects() if type(each) in _BUFFERED)
        for file in list(_left_open):
            with suppress(AttributeError, OSError, ValueError):
                is_a_pipe = isinstance(file.name, int)
                if not is_a_pipe:
                    file.flush()
