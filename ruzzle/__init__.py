"""Find the words in a grid of letters.

>>> from ruzzle import Grid, WordSet, solve
>>> [found.word for found in solve(Grid.parse("ca/ts"), WordSet(["cat", "dog"])).words]
['cat']

The kata itself is eight files. Read them in this order:

1. board/cell.py: a position, and what touches it.
2. board/cell_set.py: the cells that a path has used.
3. board/grid.py: the tiles.
4. words/word_set.py: the words to look for.
5. strategies/interface.py: what every search has in common.
6. strategies/path_generation.py: spell every path, and look each one up.
7. strategies/word_search.py: take each word, and look for its path.
8. conftest.py, at the top of a clone: the fixture that runs each scenario with each search.

All the rest is built round them: the dojo that judges a learner, the solver's commands, and pages.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ruzzle.batch import BatchScorer
    from ruzzle.board import Bonus, Cell, CellSet, Grid
    from ruzzle.errors import RuzzleError, RuzzleWarning
    from ruzzle.game.checking import Verdict, check
    from ruzzle.game.rules import Rules
    from ruzzle.game.scoring import ScoredWord
    from ruzzle.game.solver import Result, solve
    from ruzzle.words import WordSet

__version__ = "1.3.0"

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

# Each is imported at its first use, so that a command or a worker loads only what it needs.
_MODULES = {
    "errors": ["RuzzleError", "RuzzleWarning"],
    "board": ["Bonus", "Cell", "CellSet", "Grid"],
    "words": ["WordSet"],
    "game.rules": ["Rules"],
    "game.scoring": ["ScoredWord"],
    "game.solver": ["Result", "solve"],
    "game.checking": ["Verdict", "check"],
    "batch": ["BatchScorer"],
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
            return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
