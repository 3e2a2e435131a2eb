"""The same comparison again and again, as the board, the longest word or the list grows."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from ruzzle.board import Grid
from ruzzle.board.path_counts import estimated_paths, path_counts
from ruzzle.board.size import MAX_SIDE, Size, size_of
from ruzzle.compare.comparison import Comparison, OnProgress, compare
from ruzzle.compare.measuring import Measurer
from ruzzle.compare.problem import Problem
from ruzzle.errors import RuzzleError
from ruzzle.game.rolling import random_boards
from ruzzle.words import WordSet

SMALL_BOARD = Size(3, 2)
"""A size at which path generation loses with a short word list, and wins with a long one."""

_SIDES = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50)
_USUAL_SIDE = 8
_USUAL_LENGTH = 16


class Axis(NamedTuple):
    """What a sweep varies, how its values are written, and the problem at each of them."""

    name: str
    title: str
    pattern: str
    problems: Callable[[Problem, int | None], dict[int, Problem]]

    def label(self, value: int) -> str:
        """A value as people write it."""
        return self.pattern.format(value)


class PathCount(NamedTuple):
    """The paths of one length: exactly, unless they are too many to count, and as estimated."""

    exact: int | None
    estimate: float


class Sweep(NamedTuple):
    """A comparison at each value along an axis. A sweep of lengths also counts the paths."""

    axis: Axis
    strategies: Sequence[str]
    points: dict[int, Comparison]
    paths: dict[int, PathCount]

    @property
    def largest(self) -> Problem:
        """The problem at the last point."""
        return self.points[max(self.points)].problem

    @property
    def agree(self) -> bool:
        """Whether no strategy crashed or is wrong, at any point."""
        return all(comparison.agree for comparison in self.points.values())


def sweep(
    axis: Axis,
    measurers: Sequence[Measurer],
    problem: Problem,
    up_to: int | None,
    on_progress: OnProgress = lambda share, doing: None,
) -> Sweep:
    """Compare the strategies at each value along the axis, as far as `up_to`."""
    if not problem.words:
        raise RuzzleError("the word list is empty, so there is nothing to sweep")
    problems = axis.problems(problem, up_to)
    comparisons = compare(measurers, list(problems.values()), on_progress)
    paths = _paths(problem.grid, list(problems)) if axis.name == "length" else {}
    points = dict(zip(problems, comparisons, strict=True))
    return Sweep(axis, [each.name for each in measurers], points, paths)


def corner(grid: Grid, size: Size) -> Grid:
    """The top left of the grid."""
    return Grid([row[: size.width] for row in grid.rows[: size.height]], language=grid.language)


def _by_size(problem: Problem, up_to: int | None) -> dict[int, Problem]:
    """Squares that start from the board's top left corner, and go on beyond it at random."""
    grid, words = problem
    largest = size_of((up_to or _USUAL_SIDE,) * 2).width
    # Rolled at full size, so that each square is the same however far the sweep goes.
    rolled = next(random_boards(Size(MAX_SIDE, MAX_SIDE), None, words, seed=0))
    rows = [list(row) for row in rolled.rows]
    for row, given in zip(rows, grid.rows, strict=False):
        row[: grid.width] = given
    whole = Grid(rows, language=grid.language)
    return {n: Problem(corner(whole, Size(n, n)), words) for n in _ending_at(largest, _SIDES)}


def _by_length(problem: Problem, up_to: int | None) -> dict[int, Problem]:
    """The words of at most so many letters, from the shortest to the longest that could fit."""
    grid, words = problem
    shortest = min(map(len, words))
    if up_to is not None and up_to < shortest:
        raise RuzzleError(f"the sweep cannot end at {up_to}: the shortest word is longer")
    longest = min(up_to or _USUAL_LENGTH, words.longest, len(grid.spell(grid.cells)))
    lengths = range(shortest, max(shortest, longest) + 1)
    return {length: Problem(grid, words.up_to(length)) for length in lengths}


def _by_words(problem: Problem, up_to: int | None) -> dict[int, Problem]:
    """Samples of the list, each ten times the one before and holding it."""
    grid, words = problem
    shuffled = Random(0).sample(list(words), min(up_to or len(words), len(words)))
    counts = _ending_at(len(shuffled), (10**power for power in range(1, 10)))
    return {n: Problem(grid, WordSet(shuffled[:n], language=words.language)) for n in counts}


def _ending_at(last: int, values: Iterable[int]) -> list[int]:
    return [*(value for value in values if value < last), last]


def _paths(grid: Grid, lengths: list[int]) -> dict[int, PathCount]:
    exact = dict(enumerate(islice(path_counts(grid), max(lengths)), 1))
    return {
        n: PathCount(exact.get(n) if n <= len(grid.cells) else 0, estimated_paths(grid, n))
        for n in lengths
    }


AXES = {
    axis.name: axis
    for axis in (
        Axis("size", "Board", "{0}x{0}", _by_size),
        Axis("length", "Letters", "{0}", _by_length),
        Axis("words", "Words", "{0:,}", _by_words),
    )
}
