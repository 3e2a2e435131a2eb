"""Both ideas at once: walk the grid, but leave a path as soon as no word starts with its letters.

Words that start alike share their steps, and the many paths that spell nothing are never walked.
"""

from collections.abc import Iterable, Iterator

from ruzzle.board import Grid
from ruzzle.strategies.interface import Observer
from ruzzle.strategies.lazy_trie import Prefix, empty_prefix
from ruzzle.words import WordSet


class PrefixPruning:
    """Walks the grid once, following only prefixes of words that are still to be found."""

    def __init__(self, words: WordSet) -> None:
        self._words = words.snapshot()

    def search(self, grid: Grid, observer: Observer | None = None) -> Iterator[str]:
        """Each word that lies on the grid, once."""
        # Cells go by number, since a list's index is quicker to look up than a Cell in a set.
        cells = list(grid.cells)
        number = {cell: n for n, cell in enumerate(cells)}
        tiles = [grid[cell] for cell in cells]
        neighbours = [[number[near] for near in grid.neighbours(cell)] for cell in cells]
        on_path = [False] * len(cells)

        def extend(prefix: Prefix, choices: Iterable[int], depth: int) -> Iterator[str]:
            for n in choices:
                if not on_path[n] and (longer := prefix[tiles[n]]).words_left:
                    if observer:
                        observer(cells[n], depth)
                    if new_word := longer.visit():
                        yield new_word
                    if longer.words_left:
                        on_path[n] = True
                        yield from extend(longer, neighbours[n], depth + 1)
                        on_path[n] = False

        return extend(empty_prefix(self._words, grid), range(len(cells)), depth=1)
