"""Read a file of boards, one a line, without ever holding much of it."""

import io
import os
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import BinaryIO

from ruzzle.board.notation.reading import MOST_CHARACTERS
from ruzzle.board.notation.surroundings import looks_like_one_board
from ruzzle.errors import OnNote, RuzzleError
from ruzzle.text.files import FilePath, name_of, stream_text
from ruzzle.text.languages import Language
from ruzzle.text.spreadsheets import is_separator_hint

_HEAD = 30
"""How many first lines may hold a `sep=`, or show that the file is a single board."""
_PADDING = ' \t\r\n,;"\ufeff\x1a\xa0'


class Lines:
    """The lines that hold something. `size` and `position` are in bytes, for a progress bar."""

    def __init__(self, name: str, file: BinaryIO, text: io.TextIOWrapper, on_note: OnNote) -> None:
        self._name, self._file, self._text, self._on_note = name, file, text, on_note
        self._numbers: deque[int] = deque()
        self.size = os.fstat(file.fileno()).st_size if file.seekable() else None

    @property
    def position(self) -> int:
        """How far reading has got; 0 in a pipe."""
        return self._file.tell() if self.size else 0

    def take_numbers(self, count: int) -> list[int]:
        """The line numbers of the next so many lines that were handed out."""
        take = self._numbers.popleft
        return [take() for _ in range(count)]

    def __iter__(self) -> Iterator[str]:
        lines = self._trimmed()
        head = ["" if is_separator_hint(line) else line for line in islice(lines, _HEAD)]
        if looks_like_one_board(head):
            self._on_note(
                f"{self._name}: each line was read as a board; if they are the rows of one, "
                "join them with / or use `ruzzle solve`"
            )
        for number, board in enumerate(chain(head, lines), 1):
            if board and board[0] != "#":
                self._numbers.append(number)
                yield board

    def _trimmed(self) -> Iterator[str]:
        read = partial(self._text.readline, MOST_CHARACTERS + 1)
        try:
            for line in iter(read, ""):
                if len(line) > MOST_CHARACTERS:
                    # Keep enough for the board to be refused as too large, and drop the rest.
                    rest, line = line, "a" * len(line)
                    while rest and not rest.endswith("\n"):
                        rest = read()
                yield line.strip(_PADDING)
        except UnicodeError as error:
            raise RuzzleError(f"{self._name}: {error}") from None


@contextmanager
def open_lines(
    path: FilePath, encoding: str | None, language: Language, on_note: OnNote
) -> Iterator[Lines]:
    """Open a file of boards, gzipped or not. Its first lines decide the encoding."""
    with stream_text(path, encoding, language, on_note) as (file, text):
        yield Lines(name_of(path), file, text, on_note)
