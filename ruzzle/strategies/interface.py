"""The one shape that every strategy has, or is given."""

from collections.abc import Callable, Iterable
from typing import Protocol

from ruzzle.board import Cell, Grid
from ruzzle.words import WordSet

Observer = Callable[[Cell, int], None]
"""Told of each step: the cell just added to the path, and the path's length with it.

It may count the steps, record them, or end the search by raising an exception.
"""


class Strategy(Protocol):
    """A way to find words, prepared once for a word set and then used on any number of grids."""

    def search(self, grid: Grid, observer: Observer | None = None) -> Iterable[str]:
        """Each word that lies on the grid, once."""


Prepare = Callable[[WordSet], Strategy]
"""What makes a strategy ready for a word set: usually its class."""
