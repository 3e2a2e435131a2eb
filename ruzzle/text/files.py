"""Users' files: read text however it was saved, and write without overwriting."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import BinaryIO, NamedTuple, cast

from ruzzle.errors import OnNote, RuzzleError, warn
from ruzzle.text.decoding import decode, encoding_of
from ruzzle.text.languages import LANGUAGES, Language

FilePath = str | os.PathLike[str]

MB = 1 << 20
MAX_LINES = 12_000_000
_BUFFER = 1 << 16
# Mazes and sudokus have no words or tiles by which to tell one code page from another.
_NO_LANGUAGE = LANGUAGES["en"]._replace(code_pages=("cp1252",))
_GZIP = b"\x1f\x8b"


class Text(NamedTuple):
    """A file's text, with every line ending as LF, and the encoding it was read in."""

    text: str
    encoding: str


def name_of(path: FilePath) -> str:
    """What messages call the file."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise RuzzleError(f"{path!r} is not the name of a file")
    return "standard input" if path == "-" else os.fspath(path)


@contextmanager
def errors_prefixed_with(path: FilePath, on_note: OnNote = warn) -> Iterator[OnNote]:
    """Put the file's name before any error raised within, and before notes sent to the result."""
    try:
        yield lambda note: on_note(f"{name_of(path)}: {note}")
    except RuzzleError as error:
        raise RuzzleError(f"{name_of(path)}: {error}") from None


@contextmanager
def opened(path: FilePath) -> Iterator[io.BufferedReader]:
    """A file's bytes, or those of standard input for `-`, unpacked as they are read if gzipped.

    What goes wrong is raised as a RuzzleError.
    """
    name = name_of(path)
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb", _BUFFER) as file:
            yield from _unpacked(cast(io.BufferedReader, file))
    except FileNotFoundError:
        raise RuzzleError(f"{name}: no such file") from None
    except OSError as error:
        if error.errno in (errno.EPIPE, errno.ENOSPC):
            raise  # Not this file's fault: the caller was writing elsewhere.
        raise _refusal(path, error) from None


def read_text(
    path: FilePath,
    limit: int,
    encoding: str | None = None,
    language: Language = _NO_LANGUAGE,
    on_note: OnNote = warn,
    *,
    is_words: bool = False,
) -> Text:
    """Read a file of at most `limit` bytes, gzipped or not, in the given or likeliest encoding."""
    with opened(path) as file:
        data = b"".join(file.read(MB) for _ in range(limit // MB + 1))
    with errors_prefixed_with(path, on_note) as note:
        if len(data) > limit:
            raise RuzzleError(f"larger than the limit of {limit // MB} MB")
        if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
            raise RuzzleError(f"more than the limit of {MAX_LINES:,} lines")
        encoding = encoding_of(data, encoding, language, note, is_words=is_words)
        return Text(decode(data, encoding), encoding)


@contextmanager
def create(path: FilePath) -> Iterator[BinaryIO]:
    """Write a new file. It appears under its name only when it is whole, and replaces nothing."""
    name = name_of(path)
    draft = os.path.join(os.path.dirname(name), f".ruzzle-{os.urandom(6).hex()}.part")
    try:
        _check_is_new(path)
        with open(draft, "xb") as file:
            yield file
        try:
            os.link(draft, path)
        except OSError:
            # Unlike a link, a rename could replace a file; but some file systems have no links.
            _check_is_new(path)
            os.rename(draft, path)
    except OSError as error:
        raise _refusal(path, error) from None
    finally:
        with suppress(OSError):
            os.remove(draft)


def _unpacked(file: io.BufferedReader) -> Iterator[io.BufferedReader]:
    if not file.peek().startswith(_GZIP):
        yield file
        return
    import gzip
    import zlib

    try:
        yield io.BufferedReader(cast(io.RawIOBase, gzip.GzipFile(fileobj=file)), _BUFFER)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise OSError("a damaged gzip file") from None


def _check_is_new(path: FilePath) -> None:
    with suppress(FileNotFoundError):
        os.lstat(path)
        raise RuzzleError(f"{name_of(path)} already exists; choose a new name")


def _refusal(path: FilePath, error: OSError) -> RuzzleError:
    return RuzzleError(f"{name_of(path)}: {(error.strerror or str(error)).lower()}")
