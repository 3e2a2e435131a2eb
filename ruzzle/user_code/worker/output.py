"""What a worker prints, kept in little memory however much it is."""

import os
import threading
from typing import IO

from ruzzle.user_code.worker.messages import END_OF_OUTPUT

_KEPT_BYTES = 8000  # Of each end.
_LONGEST_WAIT = 1.0


class Output:
    """The start and the end of all that came through a pipe since it was last taken."""

    def __init__(self) -> None:
        self._text, self._left_out = b"", 0
        self._lock = threading.Lock()
        self._ends = threading.Semaphore(0)

    def read_from(self, pipe: IO[bytes]) -> None:
        """Keep reading the pipe until it closes."""
        rest = b""
        with pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                *ended, rest = (rest + chunk).split(END_OF_OUTPUT)
                for text in ended:
                    self._keep(text)
                    self._ends.release()
                # The last bytes may be the first of a mark.
                self._keep(rest[: -len(END_OF_OUTPUT)])
                rest = rest[-len(END_OF_OUTPUT) :]
        self._keep(rest)
        self._ends.release()

    def catch_up(self) -> None:
        """Wait for the output that came before one more reply, or before the worker's end."""
        self._ends.acquire(timeout=_LONGEST_WAIT)

    def take(self) -> str:
        """The text so far, which is then forgotten."""
        with self._lock:
            text, left_out = self._text, self._left_out
            self._text, self._left_out = b"", 0
        if left_out:
            gap = f"\n[{left_out:,} bytes left out]\n".encode()
            text = text[:_KEPT_BYTES] + gap + text[_KEPT_BYTES:]
        return text.decode("utf-8", "replace").replace("\r\n", "\n")

    def _keep(self, more: bytes) -> None:
        with self._lock:
            self._text += more
            if (extra := len(self._text) - 2 * _KEPT_BYTES) > 0:
                self._text = self._text[:_KEPT_BYTES] + self._text[-_KEPT_BYTES:]
                self._left_out += extra
