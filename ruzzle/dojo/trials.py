"""Put a word-grid strategy to the test, and see its raw output."""

import re
from copy import copy
from pathlib import Path
from textwrap import indent

from ruzzle.board import Grid, notation
from ruzzle.board.path_counts import PATHS_ON_4X4
from ruzzle.deadline import Deadline
from ruzzle.dojo.climber import Climber
from ruzzle.dojo.exercise import WORD_LISTS
from ruzzle.strategies import Strategy, available
from ruzzle.user_code.failures import UserCodeError
from ruzzle.user_code.strategies import load_strategy
from ruzzle.words import WordSet

STRATEGIES = available()

_TOO_LONG_TO_GENERATE = 10
_TIPS = {
    "unhashable type: '[A-Z]": "To go in a set, a dataclass needs @dataclass(frozen=True).",
    r"'Grid'|a \(row, column\)": "The tiles are in grid.rows, as in grid.rows[row][column].",
    "'WordSet'": "words supports `in`, `len` and `for`; list(words) or set(words) gives you more.",
}

# Lives wherever the strategy runs, which for a user's own is another process.
_ready: dict[str, Strategy] = {}


class Trial:
    """One solver, prepared once for a word set and then given grid after grid."""

    def __init__(self, climber: Climber, words: WordSet) -> None:
        self._climber = climber
        climber.call(_prepare, climber.name, copy(words), loading=True)

    def search(self, grid: Grid) -> list[str]:
        """What the strategy finds, repeats and all."""
        seconds = None if self._climber.is_own else self._climber.time_limit
        try:
            return self._climber.call(_search, grid, seconds)
        except UserCodeError as error:
            for sign, tip in _TIPS.items():
                if re.search(sign, str(error).rpartition("\n")[2]):
                    raise UserCodeError(f"{error}\n{tip}") from None
            raise


def picture(grid: Grid) -> str:
    """The grid as a red scenario shows it: in lower case, as a strategy gets it."""
    return indent(notation.on_several_lines(grid.rows, {}).lower().removesuffix(" /"), "    ")


def read_word_list(root: Path, language: str) -> WordSet:
    """The bundled list as it was when the exercise at `root` was made, so its answers hold."""
    kept = root / WORD_LISTS / f"{language}.txt"
    if kept.exists():
        return WordSet(kept.read_text(encoding="utf-8").split(), language=language)
    return WordSet.bundled(language)


def explain_the_wall(grid: Grid, words: WordSet) -> str:
    """Why a search of this grid may be taking too long, without giving the answer away."""
    if min(grid.width, grid.height) < 4:
        return "So small a grid takes no time to search. Is there a loop that never ends?"
    why = (
        f"A 4x4 grid has {sum(PATHS_ON_4X4):,} paths, because a cell has 5.25 neighbours on "
        "average and each further letter multiplies the choices."
    )
    if min(grid.width, grid.height) > 4:
        why += f" This {grid.width}x{grid.height} grid has thousands of times as many."
    if words.longest < _TOO_LONG_TO_GENERATE:
        return f"{why} Look at the words in this scenario: how many of those paths could matter?"
    return (
        f"{why} The longest word has {words.longest} letters, so a limit on length is no help now, "
        "and faster code will not close the gap.\n\n"
        f"There are only {len(words):,} words. Which of your work could never have found one? "
        "How would you do it with a pencil?\n\n"
        "If your code no longer tries every path, it is only slow: look for work that it repeats "
        "or could skip. `--rung-limit=300` gives it longer."
    )


def _prepare(name: str, words: WordSet) -> None:
    _ready["solver"] = load_strategy(name)(words)


def _search(grid: Grid, seconds: float | None) -> list[str]:
    return list(_ready["solver"].search(grid, Deadline(seconds)))
