"""What a worker prints, kept in little memory however much it is."""

import os
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

from ruzzle.user_code.worker.messages import END_OF_OUTPUT

_KEPT_BYTES = 8000
# A worker may pass on its own worker's output, which should not be cut a second time.
_ROOM_FOR_A_GAP = 100
_LONGEST_WAIT = 1.0


class _Ends:
    """The start and the end of some bytes, and how many between them are left out."""

    def __init__(self) -> None:
        self.kept, self.left_out = b"", 0

    def add(self, more: bytes, left_out: int = 0) -> None:
        self.kept += more
        self.left_out += left_out
        if (extra := len(self.kept) - 2 * _KEPT_BYTES) > _ROOM_FOR_A_GAP:
            self.kept = self.kept[:_KEPT_BYTES] + self.kept[-_KEPT_BYTES:]
            self.left_out += extra

    def __str__(self) -> str:
        gap = f"\n[{self.left_out:,} bytes left out]\n".encode() if self.left_out else b""
        text = self.kept[:_KEPT_BYTES] + gap + self.kept[_KEPT_BYTES:]
        return text.decode("utf-8", "replace").replace("\r\n", "\n")


class Output:
    """What came through a pipe, in step with the worker's replies."""

    def __init__(self) -> None:
        self._pieces: SimpleQueue[_Ends | None] = SimpleQueue()
        self._so_far, self._ended = _Ends(), False

    def read_from(self, pipe: IO[bytes]) -> None:
        """Keep reading the pipe until it closes. A thread of its own does this."""
        piece, rest, mark = _Ends(), b"", len(END_OF_OUTPUT)
        with pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                *ended, rest = (rest + chunk).split(END_OF_OUTPUT)
                for text in ended:
                    piece.add(text)
                    self._pieces.put(piece)
                    piece = _Ends()
                # The last bytes may be the first of a mark.
                piece.add(rest[:-mark])
                rest = rest[-mark:]
        piece.add(rest)
        self._pieces.put(piece)
        self._pieces.put(None)

    def catch_up(self, to_the_end: bool = False) -> None:
        """Take in what was printed before one more reply, or before the worker ended."""
        with suppress(Empty):
            while not self._ended:
                piece = self._pieces.get(timeout=_LONGEST_WAIT)
                self._ended = piece is None
                if piece:
                    self._so_far.add(piece.kept, piece.left_out)
                if not to_the_end:
                    return

    def take(self) -> str:
        """The text so far, which is then forgotten."""
        text, self._so_far = str(self._so_far), _Ends()
        return text
