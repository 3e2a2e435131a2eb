"""Both ideas at once: walk the grid, but leave a path as soon as no word starts with its letters.

Words that start alike share their steps, and the many paths that spell nothing are never walked.
"""

from collections.abc import Iterator

from ruzzle.board import Cell, Grid
from ruzzle.strategies.interface import Observer
from ruzzle.strategies.lazy_trie import Prefix, empty_prefix
from ruzzle.words import WordSet


class PrefixPruning:
    """Walks the grid once, following only prefixes of words that are still to be found."""

    def __init__(self, words: WordSet) -> None:
        self._words = words.snapshot()

    def search(self, grid: Grid, observer: Observer | None = None) -> Iterator[str]:
        """Each word that lies on the grid, once."""
        tiles = [(cell, grid[cell]) for cell in grid.cells]
        around = {cell: [(near, grid[near]) for near in grid.neighbours(cell)] for cell, _ in tiles}
        path: set[Cell] = set()

        def extend(prefix: Prefix, choices: list[tuple[Cell, str]]) -> Iterator[str]:
            for cell, tile in choices:
                if cell not in path and (longer := prefix[tile]).words_left:
                    path.add(cell)
                    if observer:
                        observer(cell, len(path))
                    if new_word := longer.visit():
                        yield new_word
                    if longer.words_left:
                        yield from extend(longer, around[cell])
                    path.remove(cell)

        return extend(empty_prefix(self._words, grid), tiles)
