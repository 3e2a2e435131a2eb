"""Read a file of boards, one a line, without ever holding much of it."""

import io
import os
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import BinaryIO

from ruzzle.board.notation.one_a_line import first_board
from ruzzle.board.notation.reading import MOST_CHARACTERS
from ruzzle.board.size import Size
from ruzzle.errors import OnNote, RuzzleError
from ruzzle.text.decoding import encoding_of
from ruzzle.text.files import FilePath, errors_prefixed_with, opened
from ruzzle.text.languages import Language
from ruzzle.text.rows import lines_of

_HEAD = 30
"""How many first lines may hold a title, or show that the file is a single board."""
_PADDING = ' \t\r\n,;"\ufeff\x1a\xa0'


class Lines:
    """The lines that hold something. `size` and `position` are in bytes, for a progress bar."""

    def __init__(self, file: BinaryIO, lines: Iterator[str]) -> None:
        self._descriptor, self._lines = file.fileno(), lines
        self._numbers: deque[int] = deque()
        self.size = os.fstat(self._descriptor).st_size if os.path.isfile(self._descriptor) else None

    @property
    def position(self) -> int:
        """How far reading has got; 0 in a pipe."""
        return os.lseek(self._descriptor, 0, os.SEEK_CUR) if self.size else 0

    def take_numbers(self, count: int) -> list[int]:
        """The line numbers of the next so many lines that were handed out."""
        take = self._numbers.popleft
        return [take() for _ in range(count)]

    def __iter__(self) -> Iterator[str]:
        for number, board in enumerate(self._lines, 1):
            if board and board[0] not in "#`":
                self._numbers.append(number)
                yield board


@contextmanager
def open_lines(
    path: FilePath, size: Size | None, encoding: str | None, language: Language, on_note: OnNote
) -> Iterator[Lines]:
    """Open a file of boards, gzipped or not. Its first lines decide the encoding."""
    with opened(path) as file:
        with errors_prefixed_with(path, on_note) as note:
            text = _as_text(file, encoding, language, note)
            lines = _trimmed(text)
            head = ["" if x[:1] == "#" else lines_of(x)[0] for x in islice(lines, _HEAD)]
            start = first_board(head, size, language, note)
        yield Lines(file, chain([""] * start, head[start:], lines))


def _as_text(
    file: io.BufferedReader, encoding: str | None, language: Language, on_note: OnNote
) -> io.TextIOWrapper:
    start = file.peek()
    if len(start) >= 1024:  # This may be only a part, which stops inside a character.
        start = start[: start.rfind(b"\n")]
    encoding = encoding_of(start, encoding, language, on_note)
    # A byte that will not decode spoils its own line, and no other.
    return io.TextIOWrapper(file, encoding, errors="replace")


def _trimmed(text: io.TextIOWrapper) -> Iterator[str]:
    read = partial(text.readline, MOST_CHARACTERS + 1)
    try:
        for line in iter(read, ""):
            if len(line) > MOST_CHARACTERS:
                # Keep enough for the board to be refused as too large, and drop the rest.
                rest, line = line, "a" * len(line)
                while rest and not rest.endswith("\n"):
                    rest = read()
            yield line.strip(_PADDING)
    except UnicodeError as error:
        raise RuzzleError(f"not text in {text.encoding}: {error}") from None
