"""What goes into each language's vocabularies. See docs/word-lists.md."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from ruzzle.text.languages import LANGUAGES
from tools.word_lists import sources
from tools.word_lists.italian import italian_entries

Vocabularies = dict[str, set[str]]
"""Folded words by vocabulary. Where there is no `wide`, `standard` serves for it."""

# On wordfreq's Zipf scale: once in a million words.
_COMMON = 3.0
# Two-letter abbreviations that the sources pass as words. They are model-labelled.
_ABBREVIATIONS = {
    "fr": "ab ac ad ag al am av ed id ko op oz po ua",
    "es": "ap av ef ej ib ob op qu",
    "nl": "ab ba ia ic ov ub uv vo vu",
    "ru": "ан ат ка ку уч",
}


def english() -> Vocabularies:
    """ENABLE and SCOWL, whose levels tell how well known a word is."""
    newer = {word for word in sources.scowl(60) if len(word) >= 3}
    # SCOWL has `apps` and `techs` as words, but `app` and `tech` only as abbreviations.
    abbreviations = {word for word in sources.scowl(60, "abbreviations") if len(word) >= 3}
    gaps = {word for word in abbreviations if f"{word}s" in newer} - {"cert", "corp", "pres"}
    gaps |= {"sudoku", "sudokus"}
    standard = _playable([*sources.enable(), *newer, *gaps], "en")
    known = _playable(sources.scowl(40), "en") | gaps
    known |= _playable(sources.scowl(50), "en") & _frequent("en")
    rare = {word for word in sources.scowl(80) if len(word) > 1 and _has_vowel(word)}
    return {
        "common": standard & known,
        "standard": standard,
        "wide": standard | _playable(rare, "en"),
    }


def italian() -> Vocabularies:
    """Morph-it!, mended."""
    return _with_common(italian_entries(), "it")


def dutch() -> Vocabularies:
    """OpenTaal's list, less its abbreviations without a vowel."""
    return _with_common({e for e in sources.opentaal() if len(e) > 1 and _has_vowel(e)}, "nl")


def from_tanglet(code: str, checker: str, *missed: str) -> Vocabularies:
    """A list of the game Tanglet, with the common two-letter words that its package leaves out.

    `missed` are those that the rule misses, for their capital or their accent.
    """
    accepts = sources.spelling_checker(checker).lookup
    pairs = (w for w, zipf in sources.frequencies(code).items() if len(w) == 2 and zipf >= _COMMON)
    short = {word for word in pairs if _has_vowel(word) and accepts(word)}
    return _with_common({*sources.tanglet(code), *short, *missed}, code)


RECIPES: dict[str, Callable[[], Vocabularies]] = {
    "en": english,
    "it": italian,
    "de": partial(from_tanglet, "de", "de_DE", "ei", "öl"),
    "fr": partial(from_tanglet, "fr", "fr_FR"),
    "es": partial(from_tanglet, "es", "es_ES"),
    "nl": dutch,
    "ru": partial(from_tanglet, "ru", "ru_RU", "ёж"),
}


def _with_common(entries: Iterable[str], code: str) -> Vocabularies:
    standard = _playable(entries, code) - set(_ABBREVIATIONS.get(code, "").split())
    return {"common": standard & _frequent(code), "standard": standard}


def _has_vowel(word: str) -> bool:
    return re.search("[aeiouyаеиоуыэюя]", LANGUAGES["en"].fold(word)) is not None


def _playable(entries: Iterable[str], code: str) -> set[str]:
    """The entries folded, less names and whatever the language's letters cannot spell."""
    language = LANGUAGES[code]
    folded = (language.fold(entry) for entry in entries if entry.islower())
    return set(filter(set(language.letter_values).issuperset, folded))


def _frequent(code: str) -> set[str]:
    return _playable((w for w, zipf in sources.frequencies(code).items() if zipf >= _COMMON), code)
