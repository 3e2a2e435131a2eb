"""Users' files: read text however it was saved, and write without overwriting."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO, NamedTuple

from ruzzle.errors import OnNote, RuzzleError, warn
from ruzzle.text.languages import LANGUAGES, Language

FilePath = str | os.PathLike[str]

MB = 1 << 20
GZIP = b"\x1f\x8b"
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
SAMPLE = 1 << 16
# A few letters are too little evidence against the usual code page.
_USUAL_PAGE_HEAD_START = 12


class Text(NamedTuple):
    """A file's text, with every line ending as LF, and the encoding it was read in."""

    text: str
    encoding: str


def name_of(path: FilePath) -> str:
    """What messages call the file."""
    return "standard input" if path == "-" else os.fspath(path)


@contextmanager
def errors_prefixed_with(path: FilePath, on_note: OnNote = warn) -> Iterator[OnNote]:
    """Put the file's name before any error raised within, and before notes sent to the result."""
    try:
        yield lambda note: on_note(f"{name_of(path)}: {note}")
    except RuzzleError as error:
        raise RuzzleError(f"{name_of(path)}: {error}") from None


@contextmanager
def opened(path: FilePath) -> Iterator[BinaryIO]:
    """Open a file, or standard input for `-`. What goes wrong is raised as a RuzzleError."""
    try:
        if path == "-":
            yield sys.stdin.buffer
        else:
            with open(path, "rb") as file:
                yield file
    except FileNotFoundError:
        raise RuzzleError(f"{name_of(path)}: no such file") from None
    except OSError as error:
        if error.errno in (errno.EPIPE, errno.ENOSPC):
            raise  # Not this file's fault: the caller was writing elsewhere.
        raise _refusal(path, error) from None


@contextmanager
def create(path: FilePath) -> Iterator[BinaryIO]:
    """Open a new file for writing. An existing one is never replaced, nor half of one left."""
    try:
        file = open(path, "xb")  # noqa: SIM115
    except FileExistsError:
        raise RuzzleError(f"{name_of(path)} already exists; choose a new name") from None
    except OSError as error:
        raise _refusal(path, error) from None
    try:
        with file:
            yield file
    except BaseException as error:
        os.remove(path)
        if isinstance(error, OSError):
            raise _refusal(path, error) from None
        raise


def read_text(
    path: FilePath,
    limit: int,
    encoding: str | None = None,
    language: Language = LANGUAGES["en"],
    on_note: OnNote = warn,
) -> Text:
    """Read a file of at most `limit` bytes, gzipped or not, in the given or likeliest encoding."""
    with opened(path) as file:
        too_big = file.seekable() and file is not sys.stdin.buffer and _size(file) > limit
        data = b"" if too_big else file.read(limit + 1)
    with errors_prefixed_with(path, on_note) as note:
        if too_big or len(data) > limit:
            raise RuzzleError(f"larger than the limit of {limit // MB} MB")
        if data.startswith(GZIP):
            data = _gunzip(data, limit)
        encoding = detect_encoding(data, encoding, language, note)
        return Text(_decode(data, encoding), encoding)


def detect_encoding(data: bytes, named: str | None, language: Language, on_note: OnNote) -> str:
    """Go by the byte-order mark, the encoding named, UTF-8, or the language's code pages."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    if named is not None:
        return named
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise RuzzleError("a zip or office file, not text; save it as text or CSV")
    if b"\0" in data[:SAMPLE]:
        return _unmarked_utf16(data[:SAMPLE])
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data, final=len(data) < SAMPLE)
    except UnicodeDecodeError as error:
        sample = data[max(0, error.start - SAMPLE // 2) :][:SAMPLE]
        encoding = _code_page(sample, language)
        on_note(f"not UTF-8, so read as {encoding}; name another with --encoding")
        return encoding
    return "utf-8"


def check_encoding(encoding: str) -> None:
    """Refuse a name that is not a text encoding."""
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        raise RuzzleError(f"unknown encoding {encoding!r}") from None


def _refusal(path: FilePath, error: OSError) -> RuzzleError:
    return RuzzleError(f"{name_of(path)}: {(error.strerror or str(error)).lower()}")


def _size(file: BinaryIO) -> int:
    return os.fstat(file.fileno()).st_size


def _gunzip(data: bytes, limit: int) -> bytes:
    import gzip
    import zlib

    try:
        # Measure before keeping anything, so that a bomb costs no memory.
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            if file.seek(limit + 1) > limit:
                raise RuzzleError(f"unpacks to more than the limit of {limit // MB} MB")
        return gzip.decompress(data)
    except (OSError, EOFError, zlib.error):
        raise RuzzleError("a damaged gzip file") from None


def _unmarked_utf16(sample: bytes) -> str:
    # Latin and Cyrillic text have nothing but these in the high byte of a character.
    for encoding, high_bytes in ("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2]):
        if set(high_bytes) <= {0, 1, 2, 3, 4, 0x20} and b"\0\0\0" not in sample:
            return encoding
    raise RuzzleError("a binary file, not text")


def _code_page(sample: bytes, language: Language) -> str:
    """The code page in which the sample looks most like words: any of them would decode it."""
    readings = {
        page: [letter for letter in sample.decode(page, "replace").lower() if letter.isalpha()]
        for page in language.code_pages
    }
    values = language.letter_values
    # Common letters are cheap, so the right reading is the one worth the fewest points.
    points = {p: sum(values.get(letter, 11) for letter in readings[p]) for p in readings}
    points[language.code_pages[0]] -= _USUAL_PAGE_HEAD_START
    page = min(points, key=points.__getitem__)
    letters = readings[page]
    beyond_ascii = sum(not letter.isascii() for letter in letters) / (len(letters) or 1)
    latin = "a" in values
    if (beyond_ascii > 0.7) if latin else (beyond_ascii < 0.4):
        raise RuzzleError(
            f"not UTF-8, and it does not look like {language.name} in {page}; "
            "give --language or --encoding"
        )
    return page


def _decode(data: bytes, encoding: str) -> str:
    check_encoding(encoding)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise RuzzleError(f"not text in {encoding}; name its encoding with --encoding") from None
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise RuzzleError("a binary file, not text")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
