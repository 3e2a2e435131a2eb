"""An unchanging run of sorted words, split out of its text no sooner than need be."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property

AFTER_EVERY_LETTER = "\U0010ffff"


class SortedWords:
    """Folded words in order: given as such, or as text with a line ending after each.

    Splitting a whole dictionary takes longer than solving a board with it.
    """

    def __init__(self, words: Iterable[str] | str) -> None:
        self._text, self._asked_before = "", False
        if isinstance(words, str):
            self._text = words
        else:
            self.all = tuple(words)

    @cached_property
    def all(self) -> tuple[str, ...]:
        """Every word."""
        return tuple(self._text.split())

    def shortlist(self, beginnings: Iterable[str]) -> Sequence[str]:
        """At least the words whose line has one of these beginnings, which are of one length."""
        if "all" in vars(self) or self._asked_before:
            return self.all
        self._asked_before = True
        words: list[str] = []
        for beginning in sorted(beginnings):
            start, end = self._line_of(beginning), self._line_of(beginning + AFTER_EVERY_LETTER)
            words += self._text[start:end].split()
        return words

    def __reduce__(self) -> tuple[object, ...]:
        return SortedWords, (self._text or "\n".join([*self.all, ""]),)

    def _line_of(self, word: str) -> int:
        """Where in the text the word stands, or would stand."""
        text = self._text

        def line_at(offset: int) -> str:
            return text[text.rfind("\n", 0, offset) + 1 : text.find("\n", offset) + 1]

        return bisect_left(range(len(text)), word, key=line_at)
