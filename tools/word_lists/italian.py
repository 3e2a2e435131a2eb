"""The Italian list: Morph-it! less its junk, and the words it lacks that a checker accepts."""

import re
from collections.abc import Callable, Iterator

from ruzzle.text.languages import LANGUAGES
from tools.word_lists import sources

_VERBS = ("verb", "aux")
_OTHER_PARTS_OF_SPEECH = ("adj", "adp", "adv", "det", "noun", "num", "other", "pron")
_COMMONEST = 100_000

_CLIPPED_ENDINGS = ("l", "m", "n", "r")
_PLURAL_ENDINGS = {"io": "i", "o": "i", "e": "i", "ca": "che", "a": "e", "co": "chi", "go": "ghi"}
_NUMBER = re.compile(r"\d[\d.,]+")
_ROMAN_NUMERAL = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_NO_VOWEL_OR_DRAWN_OUT = re.compile(r"^[^aeiou]+$|hh|([aeou])\1\1|^(.)\2+h$")
_SYLLABLE = re.compile("[^aeiou][aeiou][^aeiou]")
# Abbreviations that pass for words by every rule here. They are model-labelled.
_ABBREVIATIONS = "ab ba bes bo ecc etc gip gup id ing op pac pcus pil rag sos ud"


def italian_entries() -> set[str]:
    """Every word, as it is spelt."""
    fold, accepts = LANGUAGES["it"].fold, sources.spelling_checker("it_IT").lookup
    verbs = sources.morph_it(_VERBS)
    whole_verbs = {verb for verb in verbs if not verb.endswith(_CLIPPED_ENDINGS)}
    forms = {w for w in whole_verbs | sources.morph_it(_OTHER_PARTS_OF_SPEECH) if w.islower()}
    known = set(map(fold, forms))

    commonest = [word for word in sources.frequencies("it") if not _NUMBER.search(word)]
    additions = [
        word
        for word in commonest[:_COMMONEST]
        if fold(word) not in known
        and not _is_clipped_verb(word, verbs)
        and not _ROMAN_NUMERAL.fullmatch(word)
        and accepts(word)
    ]
    plurals = filter(None, (next(filter(accepts, _plurals(word)), None) for word in additions))
    return {word for word in (*forms, *additions, *plurals) if not _is_junk(word, accepts)}


def _plurals(word: str) -> Iterator[str]:
    """What the word's plural could be if it were a regular noun, likeliest first."""
    for singular, plural in _PLURAL_ENDINGS.items():
        if len(word) > 3 and word.endswith(singular):
            yield word.removesuffix(singular) + plural


def _is_clipped_verb(word: str, verbs: set[str]) -> bool:
    """Whether this is a verb less its last vowel. Morph-it! lists `andar`, but not `siam`."""
    return word.endswith(_CLIPPED_ENDINGS) and not verbs.isdisjoint((word, f"{word}e", f"{word}o"))


def _is_junk(word: str, accepts: Callable[[str], bool]) -> bool:
    """Whether this is an abbreviation (`km`, `cda`), chat (`ke`) or a drawn-out cry (`ahhh`)."""
    folded = LANGUAGES["it"].fold(word)
    if _NO_VOWEL_OR_DRAWN_OUT.search(folded) or folded in _ABBREVIATIONS.split():
        return True
    # The checker lacks loans of one syllable, such as `gap` and `hit`.
    return len(word) <= 3 and not _SYLLABLE.fullmatch(folded) and not accepts(word)
