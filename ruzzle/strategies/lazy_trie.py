"""The tree of prefixes that `prefix-pruning` follows, with its speed-ups and guards.

Speed-ups. Building the whole tree would take far longer than one search. In a sorted list the
words with a given prefix stand together, so the tree grows by bisection, only where the walk goes.
Only the words whose first two letters it reaches are split out of the list's text.

Guards. A grid of nothing but A has too many paths to walk, and all of them start like AAAB. So a
word stops counting once it is found, or once the grid is shown to be unable to hold it.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache

from ruzzle.board import Grid
from ruzzle.board.tracer import Tracer
from ruzzle.words.sorted_words import AFTER_EVERY_LETTER, SortedWords

# Visits to a prefix, for each of its words, before asking which of them the grid could hold.
_VISITS_BEFORE_CHECK = 50


class Prefix(dict[str, "Prefix"]):
    """Some letters, and the words that start with them: `words[start:end]`.

    `prefix[tile]` is the longer prefix. `words_left` counts the words that are still to be found.
    """

    __slots__ = (
        *("_text", "_shorter", "_words", "_start", "_end", "_is_new_word"),
        *("_visits_before_check", "words_left"),
    )

    def __init__(
        self, text: str, shorter: "Prefix | None", words: Sequence[str], start: int, end: int
    ) -> None:
        self._text, self._shorter = text, shorter
        self._words, self._start, self._end = words, start, end
        self._is_new_word = start < end and words[start] == text
        self.words_left = end - start
        self._visits_before_check = _VISITS_BEFORE_CHECK * self.words_left

    def visit(self) -> str | None:
        """Record that a path spells this prefix. If it is a word, return it, the first time."""
        self._visits_before_check -= 1
        if not self._visits_before_check:
            self._drop_impossible_words()
        if not self._is_new_word:
            return None
        self._drop_word()
        return self._text

    def __missing__(self, tile: str) -> "Prefix":
        if len(tile) > 1:
            longer = self._descend(tile)
        else:
            words, text = self._words, self._text + tile
            start = bisect_left(words, text, self._start, self._end)
            if start == self._end or not words[start].startswith(text):
                longer = _NO_WORDS
            else:
                end = bisect_left(words, text + AFTER_EVERY_LETTER, start, self._end)
                longer = Prefix(text, self, words, start, end)
        self[tile] = longer
        return longer

    def _descend(self, letters: str) -> "Prefix":
        prefix = self
        for letter in letters:
            prefix = prefix[letter]
        return prefix

    def _drop_word(self) -> None:
        self._is_new_word = False
        prefix: Prefix | None = self
        while prefix is not None:
            prefix.words_left -= 1
            prefix = prefix._shorter

    def _drop_impossible_words(self) -> None:
        root = self
        while root._shorter is not None:
            root = root._shorter
        assert isinstance(root, _ShortPrefix)
        for word in self._words[self._start : self._end]:
            if word != self._text and not root.tracer().could_hold(word):
                prefix = self._descend(word.removeprefix(self._text))
                if prefix._is_new_word:
                    prefix._drop_word()


class _ShortPrefix(Prefix):
    """A prefix of one letter or none. Its words are counted, and not split out of their text."""

    __slots__ = ("_shortlist", "tracer")

    def __init__(
        self, text: str, shorter: Prefix | None, words: SortedWords, tracer: Callable[[], Tracer]
    ) -> None:
        super().__init__(text, shorter, (), 0, 0)
        self._shortlist, self.tracer = words, tracer
        if text:
            self._is_new_word, self.words_left = words.first == text, words.count

    def __missing__(self, tile: str) -> Prefix:
        if len(tile) > 1:
            return super().__missing__(tile)
        text = self._text + tile
        words = self._shortlist.shortlist(text)
        if len(text) == 1:
            self[tile] = _ShortPrefix(text, self, words, self.tracer)
        else:
            self[tile] = Prefix(text, self, words.all, 0, len(words.all))
        return self[tile]


_NO_WORDS = Prefix("", None, (), 0, 0)


def empty_prefix(words: SortedWords, grid: Grid) -> Prefix:
    """The root of a new tree, for one search of the grid."""
    return _ShortPrefix("", None, words, cache(lambda: Tracer(grid)))
