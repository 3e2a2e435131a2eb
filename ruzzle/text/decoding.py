"""Turn a file's bytes into text. A file whose encoding is in doubt is refused."""

import codecs
import re

from ruzzle.errors import OnNote, RuzzleError
from ruzzle.text.code_pages import page_of_tiles, page_of_words
from ruzzle.text.languages import Language

_UNICODE = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# How many times as likely as another a code page must be, to be taken on chardet's word alone.
_CLEAR_LEAD = 50


def encoding_of(
    data: bytes, named: str | None, language: Language, on_note: OnNote, *, is_words: bool = False
) -> str:
    """The encoding named, unless a byte-order mark says otherwise; or else the one found.

    chardet knows a code page by how words are spelt in it, so it is asked only if `is_words`.
    """
    has_mark = _has_byte_order_mark(data)
    if named is not None and not has_mark:
        check_encoding(named)
        return named
    # UTF-16, UTF-32 and binary files have zero bytes within them.
    has_zeros = b"\0" in data.rstrip(b"\0")
    # UTF-8 needs no chardet, which is slow to import.
    if not has_zeros and _is_utf_8(data):
        return "utf-8"
    if is_words or has_mark or has_zeros:
        likely = _likely_encodings(data, language)
        if likely[0] in _UNICODE:
            return likely[0]
    page = page_of_words(data, likely, language) if is_words else page_of_tiles(data, language)
    on_note(f"not UTF-8, so read as {page}; name another with --encoding")
    return page


def check_encoding(encoding: str) -> None:
    """Refuse a name that is not a text encoding."""
    try:
        "".encode(encoding)
    except (LookupError, TypeError, ValueError):
        raise RuzzleError(f"unknown encoding {encoding!r}") from None


def decode(data: bytes, encoding: str) -> str:
    """The text, with every line ending as LF."""
    try:
        text = data.decode(encoding).rstrip("\0\x1a")
    except UnicodeError:
        raise RuzzleError(f"not text in {encoding}; name its encoding with --encoding") from None
    if "\0" in text:
        raise RuzzleError("a binary file, not text")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _has_byte_order_mark(data: bytes) -> bool:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        # A board in cp1251 that starts `яю` has these bytes too, but no control bytes after them.
        return re.search(b"[\0-\x08]", data) is not None
    return data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF32_BE))


def _is_utf_8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _likely_encodings(data: bytes, language: Language) -> list[str]:
    """The encoding that chardet thinks likeliest, and then those that come close to it."""
    import chardet

    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data),
        include_encodings=[*_UNICODE, *language.code_pages],
        no_match_encoding=None,
        compat_names=False,
    )
    best = guesses[0]
    if best["encoding"] is None:
        raise RuzzleError(
            "a binary or office file, not text; save it as text or CSV, or give its --encoding"
        )
    close = [guess for guess in guesses if _CLEAR_LEAD * guess["confidence"] >= best["confidence"]]
    return [guess["encoding"] for guess in close if guess["encoding"]]
