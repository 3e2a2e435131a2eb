"""The server's word lists, each made when it is first asked for."""

from functools import cache
from typing import NamedTuple

from ruzzle.text.languages import LANGUAGES, language_for
from ruzzle.web.form import FieldError
from ruzzle.words import WordSet
from ruzzle.words.bundled import BUNDLED, offensive_words


class WordList(NamedTuple):
    """Words, and what a player should be told about them."""

    words: WordSet
    notes: list[str]


class WordLists:
    """The list given at the start for its own language, and the bundled ones for the others."""

    def __init__(self, given: WordSet, vocabulary: str, always_family: bool) -> None:
        self._given = given
        self._vocabulary = vocabulary
        self._always_family = always_family
        self.languages = {**LANGUAGES, given.language: language_for(given.language)}
        self._made: dict[tuple[str, bool], WordList] = {}

    def has(self, language: str) -> bool:
        """Whether there is a word list for the language."""
        return language == self._given.language or language in BUNDLED

    def get(self, language: str, family: bool = False) -> WordList:
        """The language's list; with `family`, less its slurs and obscenities."""
        key = language, family or self._always_family
        if key not in self._made:
            self._made[key] = self._make(*key)
        return self._made[key]

    def _make(self, language: str, family: bool) -> WordList:
        if not self.has(language):
            raise FieldError(
                "language",
                f"no {language_for(language).name} word list is bundled; start again with "
                f"ruzzle web --language {language} --words FILE",
            )
        notes: list[str] = []
        if language != self._given.language:
            words = WordSet.bundled(language, self._vocabulary, family, on_note=notes.append)
        elif family:
            words = WordSet(self._given, language=language)
            words.subtract(offensive_words(language, notes.append))
        else:
            words = self._given
        return WordList(words, notes)


def is_common(word: str, language: str) -> bool:
    """Whether an ordinary speaker knows the word. With no bundled list to tell by, all are."""
    return language not in BUNDLED or word in _common_words(language)


@cache
def _common_words(language: str) -> WordSet:
    return WordSet.bundled(language, "common")
