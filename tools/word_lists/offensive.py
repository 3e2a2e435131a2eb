"""Find the words that `--family` leaves out."""

import re
import tomllib
from collections import defaultdict
from pathlib import Path

import snowballstemmer  # type: ignore

from ruzzle.text.languages import Language
from tools.word_lists import sources

_LABELS = Path(__file__).with_suffix(".toml")
_RARE = 3.0


def offensive_words(language: Language, words: set[str]) -> set[str]:
    """The sources' bad words, and those of `words` that are their inflections or compounds."""
    labels = tomllib.loads(_LABELS.read_text(encoding="utf-8"))[language.code]
    fold, stem = language.fold, snowballstemmer.stemmer(language.name.lower()).stemWord
    is_innocent = re.compile("|".join(labels["innocent"].replace("*", ".*").split())).fullmatch
    listed = {word.lower() for word in sources.bad_words(language.code)} | {*labels["also"].split()}
    bad = {word for word in listed if word.isalpha() and not is_innocent(fold(word))}

    zipf = sources.frequencies(language.code)
    # A word with the same stem that is far commoner is another word: `polla`, but not `pollo`.
    ceilings: dict[str, float] = defaultdict(float)
    for word in bad:
        for key in {fold(stem(word)), fold(stem(fold(word)))}:
            ceilings[key] = max(ceilings[key], zipf.get(word, 0) + 0.3, _RARE)
    beginnings = {key[:3] for key in ceilings}
    # The stemmer needs the accents, which wordfreq's spellings still have.
    spellings = [w for w in (*words, *zipf) if fold(w)[:3] in beginnings and fold(w) in words]
    related = {w: ceilings[key] for w in spellings if (key := fold(stem(w))) in ceilings}
    others = {fold(word) for word, ceiling in related.items() if zipf.get(word, 0) > ceiling}
    inflected = set(map(fold, related)) - others
    compounds = filter(re.compile(labels["pattern"], re.VERBOSE).search, words)
    return {word for word in map(fold, [*bad, *inflected, *compounds]) if not is_innocent(word)}
