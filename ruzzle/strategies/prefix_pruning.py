"""Both ideas at once: walk the grid, but leave a path as soon as no word continues it.

Building a tree of every prefix would take far longer than one search. In a sorted list
the words with a given prefix stand together, so the tree can grow by bisection, only where the
walk goes.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache

from ruzzle.board import Grid
from ruzzle.board.tracer import Tracer
from ruzzle.strategies.interface import Observer
from ruzzle.words import WordSet
from ruzzle.words.sorted_words import AFTER_EVERY_LETTER

# Visits for each word under a prefix, before asking which of them the grid could hold at all.
_PATIENCE = 50


class Prefix(dict[str, "Prefix"]):
    """The words that start with some text. Index it by a tile to get the longer prefix."""

    __slots__ = ("end", "is_word", "patience", "shorter", "start", "text", "wanted", "words")

    def __init__(
        self, words: Sequence[str], text: str, start: int, end: int, shorter: "Prefix | None"
    ) -> None:
        self.words, self.start, self.end = words, start, end
        self.text, self.shorter = text, shorter
        self.is_word = start < end and words[start] == text
        self.wanted = end - start
        self.patience = _PATIENCE * self.wanted

    def __missing__(self, tile: str) -> "Prefix":
        if len(tile) > 1:
            longer = self
            for letter in tile:
                longer = longer[letter]
        else:
            words, text = self.words, self.text + tile
            start = bisect_left(words, text, self.start, self.end)
            if start == self.end or not words[start].startswith(text):
                longer = _DEAD_END
            else:
                end = bisect_left(words, text + AFTER_EVERY_LETTER, start, self.end)
                longer = Prefix(words, text, start, end, self)
        self[tile] = longer
        return longer

    def cross_off(self) -> None:
        """Stop wanting this prefix's own word. One with nothing left to find is not walked."""
        self.is_word = False
        prefix: Prefix | None = self
        while prefix is not None:
            prefix.wanted -= 1
            prefix = prefix.shorter

    def cross_off_impossible(self, tracer: Tracer) -> None:
        """Stop wanting the longer words that the grid cannot hold.

        Without this, a grid of nothing but A would be walked to its last path in the hope of AAAB.
        """
        for word in self.words[self.start : self.end]:
            if word != self.text and not tracer.could_hold(word):
                prefix = self[word.removeprefix(self.text)]
                if prefix.is_word:
                    prefix.cross_off()


_DEAD_END = Prefix((), "", 0, 0, None)


class PrefixPruning:
    """Walks the grid once, following only prefixes of words that are still to be found."""

    def __init__(self, words: WordSet) -> None:
        self._words = words.snapshot()

    def search(self, grid: Grid, observer: Observer | None = None) -> Iterator[str]:
        """Each word that lies on the grid, once."""
        cells = list(grid.cells)
        number = {cell: n for n, cell in enumerate(cells)}
        tiles = [grid[cell] for cell in cells]
        neighbours = [[number[near] for near in grid.neighbours(cell)] for cell in cells]
        used = [False] * len(cells)
        tracer = cache(lambda: Tracer(grid))

        def walk(prefix: Prefix, choices: Sequence[int], depth: int) -> Iterator[str]:
            for n in choices:
                if used[n] or not (longer := prefix[tiles[n]]).wanted:
                    continue
                if observer:
                    observer(cells[n], depth)
                if longer.is_word:
                    longer.cross_off()
                    yield longer.text
                longer.patience -= 1
                if not longer.patience:
                    longer.cross_off_impossible(tracer())
                if longer.wanted:
                    used[n] = True
                    yield from walk(longer, neighbours[n], depth + 1)
                    used[n] = False

        words = self._words.shortlist(_beginnings(grid))
        return walk(Prefix(words, "", 0, len(words), None), range(len(cells)), 1)


def _beginnings(grid: Grid) -> Iterator[str]:
    """The first two characters that a word on the grid, with its line ending, could have."""
    yield from {
        (grid[cell] + following)[:2]
        for cell in grid.cells
        for following in ("\n", *(grid[near] for near in grid.neighbours(cell)))
    }
