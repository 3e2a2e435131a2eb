"""Run a strategy under a time limit, and report only what it proved."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from ruzzle.board import Cell
from ruzzle.companions.sudoku.backtracking import backtracking
from ruzzle.companions.sudoku.puzzle import Puzzle
from ruzzle.companions.sudoku.simple import simple_backtracking
from ruzzle.companions.sudoku.singles import singles
from ruzzle.deadline import TIME_LIMIT, Deadline, OutOfTime
from ruzzle.errors import unknown

Status = Literal["solved", "multiple", "unsolvable", "invalid", "stalled"]

# A strategy takes a puzzle's marks and yields grids that between them hold every solution: a full
# grid is a solution, and a grid with blanks is where the strategy gave up.
_BUILT_IN: dict[str, Callable[[str, Deadline], Iterator[str]]] = {
    "singles": singles,
    "backtracking": backtracking,
    "simple-backtracking": simple_backtracking,
}
ALL_STRATEGIES = tuple(_BUILT_IN)
"""The names that `solve` takes."""
STRATEGIES = "singles", "backtracking"
"""Those that answer at once on any puzzle, which the ladder runs on every rung."""


@dataclass(frozen=True, slots=True)
class Result:
    """What a strategy found out about a puzzle.

    `solved` means exactly one solution, and `stalled` that nothing is proved about their number.
    `grid` is the puzzle with a solution filled in or, if it stalled, the digits that are certain.
    `complete` is false if it was the time limit that made it stall.
    """

    puzzle: Puzzle
    status: Status
    grid: Puzzle
    complete: bool = True

    @property
    def solution(self) -> str | None:
        """The 81 digits of the solution, or of one among several."""
        return self.grid.marks if self.status in ("solved", "multiple") else None

    @property
    def filled(self) -> dict[Cell, int]:
        """The digits that the strategy added to the givens."""
        givens = self.puzzle.givens
        return {cell: digit for cell, digit in self.grid.givens.items() if cell not in givens}


def solve(
    puzzle: Puzzle, strategy: str = "backtracking", *, time_limit: float | None = TIME_LIMIT
) -> Result:
    """Solve with a built-in strategy, for at most `time_limit` seconds."""
    if strategy not in _BUILT_IN:
        raise unknown("strategy", strategy, ALL_STRATEGIES)
    deadline = Deadline(time_limit)
    # A mask cannot show that it was given a digit twice, so the strategies would not notice.
    if puzzle.conflicts():
        return Result(puzzle, "invalid", puzzle)
    grids = _BUILT_IN[strategy](puzzle.marks, deadline)
    try:
        first, second = next(grids, None), next(grids, None)
    except OutOfTime:
        # Even with a solution in hand, it may be one of several. Singles are certain, and quick.
        certain = next(singles(puzzle.marks, Deadline(None)), puzzle.marks)
        return Result(puzzle, "stalled", Puzzle(certain), complete=False)
    if first is None:
        return Result(puzzle, "unsolvable", puzzle)
    status: Status = "stalled" if "." in first else "multiple" if second else "solved"
    return Result(puzzle, status, Puzzle(first))
