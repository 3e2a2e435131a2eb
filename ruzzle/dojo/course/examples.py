"""An example of the game as data: it can be shown as Gherkin, and tried on a learner's code."""

import re
from collections.abc import Callable, Sequence
from importlib import import_module
from inspect import signature
from textwrap import indent
from typing import Any, NamedTuple

from ruzzle.user_code.failures import UserCodeError, wrong_return


class Example(NamedTuple):
    """A search for `words` on a `grid`; or, if it has no grid, the `points` for one `word`.

    The grid is written as in `(qu)i/tz`: a slash ends a row, and brackets hold a longer tile.
    """

    name: str
    grid: str = ""
    words: Sequence[str] = ()
    found: Sequence[str] = ()
    min_length: int | None = None
    wrap: bool = False
    twice: bool = False
    """Whether the scenario searches twice before it checks what was found."""
    word: str = ""
    points: int = 0

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The tiles of the example's grid, row by row."""
        tiles = (re.findall(r"\(\w+\)|.", row) for row in self.grid.split("/"))
        return tuple(tuple(tile.strip("()") for tile in row) for row in tiles)

    @property
    def expected(self) -> object:
        """The right answer, in the form that `answer` gives: sorted words, or points."""
        return sorted(self.found) if self.grid else self.points

    def as_a_hint(self) -> str:
        """The last hint for a task that this example would finish."""
        return f"Here is one, to put in your own words:\n\n{indent(self.as_gherkin(), '  ')}"

    def as_gherkin(self) -> str:
        """The example as a scenario, for the learner to put in their own words."""
        steps = self._search_steps() if self.grid else self._score_steps()
        return "\n  ".join([f"Scenario: {self.name}", *steps])

    def _score_steps(self) -> list[str]:
        return [f"When I score the word '{self.word}'", f"Then it is worth {self.points} points"]

    def _search_steps(self) -> list[str]:
        width = max(len(tile) for row in self.rows for tile in row)
        steps = ["Given this grid:"]
        for row in self.rows:
            cells = " | ".join(tile.ljust(width) for tile in row)
            steps.append(f"  | {cells} |")
        steps.append(f"And the words {_listed(self.words)}" if self.words else "And no words")
        if self.min_length:
            steps.append(f"And a minimum length of {self.min_length}")
        if self.wrap:
            steps.append("And the board wraps round")
        steps.append("When I search the grid")
        if self.twice:
            steps.append("And I search the grid")
        if self.found:
            steps.append(f"Then I find exactly {_listed(self.found)}")
        else:
            steps.append("Then I find nothing")
        return steps


class _Rows(NamedTuple):
    """The grid that is passed to a solution that has no class called Grid."""

    rows: tuple[tuple[str, ...], ...]


def answer(function: Callable[..., Any], example: Example) -> object:
    """Call the learner's search or `score` on an example. Words come back sorted."""
    if example.grid:
        return _words_found(function, example)
    points = function(example.word)
    if not isinstance(points, int | float):
        raise wrong_return("score", points, "a number")
    return points


def _words_found(search: Callable[..., Any], example: Example) -> list[str]:
    options: dict[str, object] = {}
    if example.min_length:
        options["min_length"] = example.min_length
    if example.wrap:
        options["wrap"] = example.wrap
    try:
        signature(search).bind("grid", "words", **options)
    except TypeError:
        parameters = ", ".join(["grid", "words", *options])
        raise UserCodeError(f"solve must take ({parameters}).") from None
    make_grid = getattr(import_module("solution"), "Grid", _Rows)
    found = search(make_grid(example.rows), list(example.words), **options)
    if found is None or isinstance(found, str):
        raise wrong_return("solve", found, "a list of the words found")
    return sorted(map(str, found))


def _listed(words: Sequence[str]) -> str:
    return ", ".join(f"'{word}'" for word in words)
