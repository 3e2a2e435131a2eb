"""Your code. Keep Grid as plain data, and keep `solve`: they are how others call it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Grid:
    """The tiles, row by row. The grid 'ab/cd' has the rows (("a", "b"), ("c", "d"))."""

    rows: tuple[tuple[str, ...], ...]


def solve(grid: Grid, words):
    """Return a list of the words that can be found on the grid, each once, in any order.

    `words` holds lower-case strings, in any order. It may not be a list, so rely only on `in`,
    `len` and `for`.
    """
    raise NotImplementedError
