"""Sorted words that never change, and are split out of their text only when they are needed."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property

AFTER_EVERY_LETTER = "\U0010ffff"


class SortedWords:
    """Folded words in order: given as such, or as text with a line ending after each.

    Splitting a whole dictionary takes longer than solving a board with it. `span` is the part of
    the text that holds these words, so that a shortlist can share the text and not copy it.
    """

    def __init__(self, words: Iterable[str] | str, span: tuple[int, int] | None = None) -> None:
        self._text = ""
        if isinstance(words, str):
            self._text = words
        else:
            self.all = tuple(words)
        self._start, self._end = span or (0, len(self._text))
        self._shortlists: dict[str, SortedWords] = {}

    @cached_property
    def all(self) -> tuple[str, ...]:
        """Every word."""
        return tuple(self._text[self._start : self._end].split())

    @cached_property
    def count(self) -> int:
        """How many words there are."""
        return self._text.count("\n", self._start, self._end) if self._text else len(self.all)

    @property
    def first(self) -> str | None:
        """The first word, if there is any."""
        if not self.count:
            return None
        return self._line_at(self._start) if self._text else self.all[0]

    def shortlist(self, beginning: str) -> "SortedWords":
        """The words that start with some letters."""
        if beginning not in self._shortlists:
            start, end = self._place_of(beginning), self._place_of(beginning + AFTER_EVERY_LETTER)
            self._shortlists[beginning] = (
                SortedWords(self._text, (start, end))
                if self._text
                else SortedWords(self.all[start:end])
            )
        return self._shortlists[beginning]

    def __reduce__(self) -> tuple[object, ...]:
        return SortedWords, (self._text[self._start : self._end] or "\n".join([*self.all, ""]),)

    def _place_of(self, word: str) -> int:
        """Where the word stands, or would stand: in the text if there is one, or else in `all`."""
        if self._text:
            return bisect_left(range(self._end), word, self._start, key=self._line_at)
        return bisect_left(self.all, word)

    def _line_at(self, offset: int) -> str:
        text = self._text
        return text[text.rfind("\n", 0, offset) + 1 : text.find("\n", offset)]
