"""Languages as data: what each letter is worth, and how a spelling folds to what tiles can show."""

import os
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ruzzle.errors import RuzzleError

_UNDECOMPOSED = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"}
# Accents and stress marks written after their letter, and the invisible joiners.
_ACCENT = re.compile("[\u0300-\u036f\u200c\u200d]")
_APOSTROPHES = dict.fromkeys("’ʼ`", "'")
_RESPELLINGS = {
    # Greek tiles are capitals, which are written without accents.
    "el": dict(zip("άέήίόύώϊϋΐΰ", "αεηιουωιυιυ", strict=True)),
    # Old Romanian files have a cedilla for the comma below.
    "ro": {"ş": "ș", "ţ": "ț"},
}
# Each Windows code page, with the others that its languages' old files may be in.
_WESTERN = ("cp1252", "mac-roman", "cp850")
_CODE_PAGES = (
    _WESTERN,
    ("cp1250", "iso8859-2"),
    ("cp1254",),
    ("cp1257",),
    ("cp1251",),
    ("cp1253",),
    ("cp1255",),
    ("cp1256",),
)


class Language(NamedTuple):
    """A language's letters with their values, and the code pages that its old files are in.

    With no letters, its alphabet is unknown, and no accent is dropped.
    """

    code: str
    name: str
    letter_values: Mapping[str, int]
    code_pages: tuple[str, ...] = _WESTERN
    respellings: Mapping[str, str] = {}

    @property
    def alphabet(self) -> set[str]:
        """The small letters that its words are spelt with, even those that fold to others."""
        return {*(_from_alphabets(self.code) or self).letter_values, *self.respellings}

    def lower(self, text: str) -> str:
        """The text in lower case. Where there is a dotless ı, that is what I stands for."""
        if "ı" in self.letter_values:
            text = unicodedata.normalize("NFC", text).replace("I", "ı").replace("İ", "i")
        return unicodedata.normalize("NFC", text.casefold())

    def upper(self, text: str) -> str:
        """The text in capitals."""
        return (text.replace("i", "İ") if "ı" in self.letter_values else text).upper()

    def fold(self, text: str) -> str:
        """Lower-case the text, and drop the accents and stress marks that the alphabet lacks."""
        if text.isascii() and not self.respellings and "ı" not in self.letter_values:
            return text.lower()
        text = self.lower(text)
        for sign in set(text):
            if (folded := self._fold_sign(sign)) != sign:
                text = text.replace(sign, folded)
        return text

    def is_word(self, folded: str) -> bool:
        """Whether folded text is all letters. An alphabet may count vowel signs or `'` as such."""
        if folded.isalpha():
            return True
        return bool(folded) and all(sign.isalpha() or sign in self.letter_values for sign in folded)

    def _fold_sign(self, sign: str) -> str:
        if sign in self.respellings:
            return self.respellings[sign]
        if sign in self.letter_values or not self.letter_values:
            return sign
        is_latin = "LATIN" in unicodedata.name(sign, "")
        parts = unicodedata.normalize("NFKD" if is_latin else "NFD", sign).casefold()
        bare = "".join(_UNDECOMPOSED.get(part, part) for part in _ACCENT.sub("", parts))
        return bare if is_latin or not bare or bare in self.letter_values else sign


def _values(table: str) -> dict[str, int]:
    groups = (group.split() for group in table.split(";"))
    return {letter: int(value) for value, letters in groups for letter in letters}


LANGUAGES = {
    language.code: language
    for language in (
        Language("en", "English", _values("1 aeilnorst; 2 du; 3 gm; 4 bcfhpvwy; 5 k; 8 x; 10 jqz")),
        Language("it", "Italian", _values("1 aeio; 2 crst; 3 lmnu; 4 y; 5 bdfkpv; 8 ghz; 10 jqwx")),
        Language(
            "de", "German", _values("1 adeinrstu; 2 ghko; 3 blmwz; 4 cfp; 6 äjüv; 8 öx; 10 qy")
        ),
        Language("fr", "French", _values("1 aeinorstu; 2 dglm; 3 bcp; 4 fh; 5 v; 8 jq; 10 kwxyz")),
        Language("es", "Spanish", _values("1 aeilnorstu; 2 dg; 3 bcmp; 4 fhvy; 5 q; 8 jñx; 10 z")),
        Language("nl", "Dutch", _values("1 aeino; 2 drst; 3 bgklmp; 4 fhjuvz; 5 cw; 8 xy; 10 q")),
        Language(
            "ru",
            "Russian",
            _values("1 авеинорст; 2 дклмпу; 3 бгья; 4 йы; 5 жзхцч; 8 шэю; 10 фщъ"),
            code_pages=("cp1251", "koi8-r"),
            respellings={"ё": "е"},
        ),
        Language(
            "uk",
            "Ukrainian",
            _values("1 авеиінорт; 2 дклмпс; 3 у; 4 бгзя; 5 йхчь; 6 жїцш; 7 ю; 8 єфщ; 10 ґ'"),
            code_pages=("cp1251", "koi8-u"),
            respellings=_APOSTROPHES,
        ),
    )
}
"""The languages whose letter values are known."""


def language_for(code: str) -> Language:
    """The language with this code, such as `sv` or `pt-BR`. A region makes no difference."""
    if isinstance(code, str):
        base = code if code in LANGUAGES else re.split("[-_]", code.lower())[0]
        if language := LANGUAGES.get(base) or _from_alphabets(base):
            return language
    raise RuzzleError(f"unknown language {code!r}; give a code such as en, de or sv")


@cache
def _from_alphabets(code: str) -> Language | None:
    """A language as Unicode's CLDR describes it, with every letter worth 1."""
    with open(os.path.join(os.path.dirname(__file__), "alphabets.tsv"), encoding="utf-8") as table:
        rows = (line.rstrip("\n").split("\t") for line in table)
        row = next((row for row in rows if row[0] == code), None)
    if row is None:
        return None
    name = row[1]
    letters = "".join(row[2:])
    main_script = "".join(re.findall("[a-ɏ]", letters)) or letters
    pages = max(_CODE_PAGES, key=lambda pages: len(main_script.encode(pages[0], "ignore")))
    respellings = _RESPELLINGS.get(code, {})
    values = {letter: 1 for letter in letters if letter not in respellings}
    return Language(code, name, values, pages, respellings)
