"""Read a file of boards, one a line, without ever holding much of it."""

import gzip
import io
import os
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import BinaryIO, cast

from ruzzle.board.notation.reading import MOST_CHARACTERS
from ruzzle.errors import OnNote, RuzzleError
from ruzzle.text.files import (
    GZIP,
    SAMPLE,
    FilePath,
    detect_encoding,
    errors_prefixed_with,
    name_of,
    opened,
)
from ruzzle.text.languages import Language

_PADDING = ' \t\r\n,;"\ufeff\x1a\xa0'


class Lines:
    """The lines that hold something. `size` and `position` are in bytes, for a progress bar."""

    def __init__(self, name: str, file: BinaryIO, text: io.TextIOWrapper) -> None:
        self._name, self._file, self._text = name, file, text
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
        read = partial(self._text.readline, MOST_CHARACTERS + 1)
        try:
            for number, line in enumerate(iter(read, ""), 1):
                if len(line) > MOST_CHARACTERS:
                    # Keep enough for the board to be refused as too large, and drop the rest.
                    rest, line = line, "a" * len(line)
                    while rest and not rest.endswith("\n"):
                        rest = read()
                board = line.strip(_PADDING)
                if board and board[0] != "#" and not board.startswith("sep="):
                    self._numbers.append(number)
                    yield board
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise RuzzleError(f"{self._name}: a damaged gzip file") from None
        except UnicodeError as error:
            raise RuzzleError(f"{self._name}: {error}") from None


@contextmanager
def open_lines(
    path: FilePath, encoding: str | None, language: Language, on_note: OnNote
) -> Iterator[Lines]:
    """Open a file of boards, gzipped or not. Its first lines decide the encoding."""
    with opened(path) as file:
        data = io.BufferedReader(cast(io.RawIOBase, file), SAMPLE)
        with errors_prefixed_with(path, on_note) as note:
            try:
                if data.peek().startswith(GZIP):
                    unpacked = cast(io.RawIOBase, gzip.GzipFile(fileobj=data))
                    data = io.BufferedReader(unpacked, SAMPLE)
                encoding = detect_encoding(data.peek(), encoding, language, note)
            except (EOFError, zlib.error):
                raise RuzzleError("a damaged gzip file") from None
        # A byte that will not decode spoils its own line, which is then reported, and no other.
        yield Lines(name_of(path), file, io.TextIOWrapper(data, encoding, errors="replace"))
