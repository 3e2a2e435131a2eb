"""Sudoku on bit masks: fill in the singles, or backtrack and prove the solution unique.

>>> from ruzzle.companions.sudoku import Puzzle, solve
>>> solve(Puzzle("." * 81)).status
'multiple'
>>> Puzzle.parse("11" + "." * 79).conflicts()[0].cells
(Cell(row=0, column=0), Cell(row=0, column=1))
"""

from ruzzle.companions.sudoku.puzzle import Conflict, Puzzle, parse_puzzles, read_puzzles
from ruzzle.companions.sudoku.solver import ALL_STRATEGIES, STRATEGIES, Result, Status, solve
from ruzzle.companions.sudoku.user_answers import solve_with_own_code

__all__ = [
    "ALL_STRATEGIES",
    "STRATEGIES",
    "Conflict",
    "Puzzle",
    "Result",
    "Status",
    "parse_puzzles",
    "read_puzzles",
    "solve",
    "solve_with_own_code",
]
