"""Tell which encoding bytes are in, and turn them into text."""

import codecs
import re

from ruzzle.errors import OnNote, RuzzleError, excerpt
from ruzzle.text.languages import Language

SAMPLE = 1 << 16

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_OTHER_SCRIPTS = ("cp1251", "koi8-r", "koi8-u", "cp1253", "cp1255", "cp1256")
# A few letters are too little evidence against the usual code page.
_USUAL_PAGE_HEAD_START = 12
# Mac Roman and DOS have their accented letters where cp1252 has these.
_RARE_IN_CP1252 = "€‚ƒ†‡ˆ‰Š‹Ž˜š›žŸ"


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
        on_note(f"not UTF-8, so read as {encoding}{_advice(sample, encoding, language)}")
        return encoding
    return "utf-8"


def check_encoding(encoding: str) -> None:
    """Refuse a name that is not a text encoding."""
    try:
        "".encode(encoding)
    except (LookupError, TypeError, ValueError):
        raise RuzzleError(f"unknown encoding {encoding!r}") from None


def decode(data: bytes, encoding: str) -> str:
    """The text, with every line ending as LF."""
    check_encoding(encoding)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise RuzzleError(f"not text in {encoding}; name its encoding with --encoding") from None
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise RuzzleError("a binary file, not text")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _unmarked_utf16(sample: bytes) -> str:
    # Latin and Cyrillic text have nothing but these in the high byte of a character.
    for encoding, high_bytes in ("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2]):
        if set(high_bytes) <= {0, 1, 2, 3, 4, 0x20} and b"\0\0\0" not in sample:
            return encoding
    raise RuzzleError("a binary file, not text")


def _code_page(sample: bytes, language: Language) -> str:
    """The code page in which the sample looks most like words: any of them would decode it."""
    readings = {page: sample.decode(page, "replace").lower() for page in language.code_pages}
    values = language.letter_values
    # Common letters are cheap, so the right reading is the one worth the fewest points.
    points = {
        page: sum(values.get(sign, 11) for sign in text if not sign.isascii())
        for page, text in readings.items()
    }
    points[language.code_pages[0]] -= _USUAL_PAGE_HEAD_START
    page = min(points, key=points.__getitem__)
    letters = [letter for letter in readings[page] if letter.isalpha()]
    beyond_ascii = sum(not letter.isascii() for letter in letters) / (len(letters) or 1)
    latin = page not in _OTHER_SCRIPTS
    if (beyond_ascii > 0.7) if latin else (beyond_ascii < 0.4):
        raise RuzzleError(
            f"not UTF-8, and it does not look like {language.name} in {page}; "
            "give --language or --encoding"
        )
    return page


def _advice(sample: bytes, page: str, language: Language) -> str:
    rare = "".join(sign for sign in _RARE_IN_CP1252 if sign.lower() not in language.letter_values)
    words = re.findall(rf"[\w{rare}]+", sample.decode(page, "replace")) if page == "cp1252" else []
    for word in words:
        if set(word) & set(rare) and re.search("[a-z]", word):
            return f", in which {excerpt(word)} looks wrong; try --encoding mac-roman or cp850"
    return "; name another with --encoding"
