"""The strategy under test, and the word-grid helpers, as format-1 steps call them."""

from collections.abc import Callable
from pathlib import Path
from textwrap import indent
from typing import TypeVar

from ruzzle.board import Grid
from ruzzle.dojo.fixtures import ladder
from ruzzle.dojo.fixtures.under_test import RUNG_SECONDS, UnderTest
from ruzzle.user_code.failures import UserCodeError
from ruzzle.user_code.runner import time_to_load
from ruzzle.words import WordSet

T = TypeVar("T")


class Climber:
    """One strategy on one rung. `seconds` is how long each call may take."""

    def __init__(self, under_test: UnderTest) -> None:
        self.under_test, self.name, self.is_own = under_test, under_test.name, under_test.is_users
        self.seconds = RUNG_SECONDS

    @property
    def time_limit(self) -> float | None:
        """The limit in force, in seconds; None if there is none."""
        return self.under_test.limit(self.seconds)

    def call(self, function: Callable[..., T], *arguments: object, loading: bool = False) -> T:
        """Call an importable function that runs the strategy, and return its plain result."""
        if not self.is_own or self.time_limit is None:
            return function(*arguments)
        seconds = time_to_load(self.time_limit) if loading else self.time_limit
        return self.under_test.call(function, *arguments, seconds=seconds)


class Trial:
    """One solver, prepared once for a word set and then given grid after grid."""

    def __init__(self, climber: Climber, words: WordSet) -> None:
        self._climber = climber
        ladder.prepare(climber.under_test, words)

    def search(self, grid: Grid) -> list[str]:
        """What the strategy finds, repeats and all."""
        try:
            return ladder.search(self._climber.under_test, grid, self._climber.time_limit)
        except UserCodeError as error:
            if tip := ladder.tip_for(error):
                raise UserCodeError(f"{error}\n{tip}").with_traceback(error.__traceback__) from None
            raise


def picture(grid: Grid) -> str:
    """The grid as a red scenario shows it."""
    return indent(ladder.picture(grid), "    ")


def read_word_list(root: Path, language: str) -> WordSet:
    """The bundled list as it was when the exercise at `root` was made, so its answers hold."""
    kept = root / "word-lists" / f"{language}.txt"
    if kept.exists():
        return WordSet(kept.read_text(encoding="utf-8").split(), language=language)
    return WordSet.bundled(language)
