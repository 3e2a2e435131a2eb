"""Find the words in a grid of letters.

>>> from ruzzle import Grid, WordSet, solve
>>> [found.word for found in solve(Grid.parse("ca/ts"), WordSet(["cat", "dog"])).words]
['cat']
"""

from typing import TYPE_CHECKING

from ruzzle.board import Bonus, Cell, CellSet, Grid
from ruzzle.errors import RuzzleError, RuzzleWarning
from ruzzle.game.checking import Verdict, check
from ruzzle.game.rules import Rules
from ruzzle.game.scoring import ScoredWord
from ruzzle.game.solver import Result, solve
from ruzzle.words import WordSet

if TYPE_CHECKING:
    from ruzzle.batch import BatchScorer

__version__ = "1.0.0"

__all__ = [
    "BatchScorer",
    "Bonus",
    "Cell",
    "CellSet",
    "Grid",
    "Result",
    "Rules",
    "RuzzleError",
    "RuzzleWarning",
    "ScoredWord",
    "Verdict",
    "WordSet",
    "check",
    "solve",
]


def __getattr__(name: str) -> object:
    # Solving one board should not pay for the threads that scoring many needs.
    if name != "BatchScorer":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from ruzzle.batch import BatchScorer

    return BatchScorer
