"""The problem turned round: take each word, and look for it in the grid.

Its cost depends on how many words there are, and hardly at all on how long they are: nearly
every word fails within a step or two.
"""

from collections.abc import Iterator

from ruzzle.board import CellSet, Grid
from ruzzle.strategies.interface import Observer
from ruzzle.words import WordSet


class WordSearch:
    """Looks for each word in turn, skipping those with a letter that the grid lacks."""

    def __init__(self, words: WordSet) -> None:
        self._words = list(words)

    def search(self, grid: Grid, observer: Observer | None = None) -> Iterator[str]:
        """Each word that lies on the grid, in alphabetical order."""
        letters = set(grid.spell(grid.cells))
        starts = {
            letter: CellSet(cell for cell in grid.cells if grid[cell].startswith(letter))
            for letter in letters
        }

        def can_spell(rest: str, path: CellSet, choices: CellSet) -> bool:
            for cell in choices:
                tile = grid[cell]
                if rest.startswith(tile):
                    longer = path.plus(cell)
                    if observer:
                        observer(cell, len(longer))
                    if rest == tile:
                        return True
                    if can_spell(rest.removeprefix(tile), longer, grid.neighbours(cell) - longer):
                        return True
            return False

        for word in self._words:
            if letters.issuperset(word) and can_spell(word, CellSet(), starts[word[0]]):
                yield word
