"""Standard streams that a user's code may wrap, detach or close without harm to the real ones.

Programs often begin with `sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")`.
That closes the real stream as soon as the wrapper is thrown away.
"""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

_NAMES = "stdin", "stdout", "stderr"
# A stream that the code made may own a real file descriptor, so it must never be thrown away.
_kept_alive: dict[int, object] = {}


class UsersStreams:
    """The standard streams as one load of a user's code has left them."""

    def __init__(self) -> None:
        self._forwarders = {"stdout": _Forwarder(), "stderr": _Forwarder()}
        self._streams: dict[str, Any] = {
            name: _LentText(forwarder, "utf-8", "backslashreplace", "\n", write_through=True)
            for name, forwarder in self._forwarders.items()
        }

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """During the block, put these streams in place of the process's, which they print to."""
        real = {name: getattr(sys, name) for name in _NAMES}
        for name, forwarder in self._forwarders.items():
            forwarder.target = real[name]
        lent = real | self._streams
        vars(sys).update(lent)
        try:
            yield
        finally:
            flush_output()
            for name in _NAMES:
                stream = getattr(sys, name)
                if stream is not lent[name]:
                    self._streams[name] = stream
                    _kept_alive[id(stream)] = stream
            vars(sys).update(real)


def flush_output() -> None:
    """Flush `sys.stdout` and `sys.stderr`, whatever the code has made of them."""
    for stream in sys.stdout, sys.stderr:
        with suppress(Exception):
            stream.flush()


class _Forwarder(io.BufferedIOBase):
    """A binary file that passes its bytes on to a text stream, and cannot be closed."""

    name = "<printed>"
    target: TextIO | None = None

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def write(self, data: Any, /) -> int:
        if self.target is not None:
            self.target.write(self._decoder.decode(bytes(data)))
        return len(data)

    def writable(self) -> bool:
        return True

    def flush(self) -> None:
        if self.target is not None:
            with suppress(ValueError):  # The target was closed after this had served its turn.
                self.target.flush()

    def fileno(self) -> int:
        return super().fileno() if self.target is None else self.target.fileno()

    def isatty(self) -> bool:
        return self.target is not None and self.target.isatty()

    def close(self) -> None:
        pass


class _LentText(io.TextIOWrapper):
    """A text stream that goes on working after `detach`."""

    def detach(self) -> Any:
        return self.buffer
