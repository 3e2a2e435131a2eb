"""What a worker prints, kept in little memory however much it is."""

import io
import os
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

from ruzzle.user_code.worker.messages import END_OF_OUTPUT

LEFT_OUT = "..."
"""Stands for the middle of a long output. It gives no count, as the text may be cut again."""

_KEPT_BYTES = 8000
_LONGEST_WAIT = 1.0


class Ends(io.RawIOBase):
    """The start and the end of some bytes, and whether any between them are left out."""

    name = "<printed>"

    def __init__(self) -> None:
        self.kept = b""
        self.is_cut = False

    def add(self, more: bytes, is_cut: bool = False) -> None:
        """Append bytes. `is_cut` says that their own middle is left out already."""
        self.kept += more
        self.is_cut |= is_cut
        if len(self.kept) > 2 * _KEPT_BYTES:
            self.kept = self.kept[:_KEPT_BYTES] + self.kept[-_KEPT_BYTES:]
            self.is_cut = True

    def write(self, data: Any, /) -> int:
        """Append bytes, and return how many there were, as a binary file does."""
        self.add(bytes(data))
        return len(data)

    def writable(self) -> bool:
        """Return True, so that a text stream can wrap this."""
        return True

    def take(self) -> str:
        """Return the text that is kept, and start again with none."""
        text = str(self)
        self.kept = b""
        self.is_cut = False
        return text

    def __str__(self) -> str:
        gap = f"\n{LEFT_OUT}\n".encode() if self.is_cut else b""
        text = self.kept[:_KEPT_BYTES] + gap + self.kept[_KEPT_BYTES:]
        return text.decode("utf-8", "replace").replace("\r\n", "\n")


class Output:
    """What a worker has printed. A mark before each reply shows which output came before it."""

    def __init__(self) -> None:
        self._pieces: SimpleQueue[Ends | None] = SimpleQueue()
        self.so_far = Ends()
        self._ended = False

    def read_from(self, pipe: IO[bytes]) -> None:
        """Keep reading the pipe until it closes. A thread of its own does this."""
        piece = Ends()
        rest = b""
        mark_length = len(END_OF_OUTPUT)
        with pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                *ended, rest = (rest + chunk).split(END_OF_OUTPUT)
                for text in ended:
                    piece.add(text)
                    self._pieces.put(piece)
                    piece = Ends()
                # The last bytes may be the first of a mark.
                piece.add(rest[:-mark_length])
                rest = rest[-mark_length:]
        piece.add(rest)
        self._pieces.put(piece)
        self._pieces.put(None)

    def catch_up(self, to_the_end: bool = False) -> None:
        """Add to `so_far` what was printed before the next reply, or before the worker ended."""
        with suppress(Empty):
            while not self._ended:
                piece = self._pieces.get(timeout=_LONGEST_WAIT)
                self._ended = piece is None
                if piece:
                    self.so_far.add(piece.kept, piece.is_cut)
                if not to_the_end:
                    return
