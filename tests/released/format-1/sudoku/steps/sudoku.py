"""The sudoku kata's steps: a puzzle, what singles make of it, and how many solutions it has."""

from collections.abc import Callable
from reprlib import repr as shown
from textwrap import indent
from typing import TypeVar

import pytest

from ruzzle.companions.sudoku import STRATEGIES, Puzzle, Result, solve, solve_with_own_code
from ruzzle.dojo.stepkit import (
    Climber,
    OwnCodeError,
    TooSlowError,
    beside,
    given,
    load_named,
    red,
    then,
    wrong_scenario,
)

T = TypeVar("T")

_SOLUTIONS = {
    "solved": "one solution",
    "multiple": "several solutions",
    "unsolvable": "no solution",
    "invalid": "no solution",
    "stalled": "no verdict: it stalled",
}
_WHY_SLOW = "Does it loop for ever, or try far more guesses than it needs to?"
_FULL = "123456789 456789123 789123456 234567891 567891234 891234567 345678912 678912345 912345678"
_PUZZLE = _FULL.replace("1", ".")


def _in_lines(rows: str) -> str:
    return "\n".join(["", '"""', *rows.split(), '"""'])


@pytest.fixture
def sudokus() -> list[Puzzle]:
    """The puzzles that the scenario has given so far."""
    return []


@given("the sudoku {cells}", f"the sudoku '{_PUZZLE}'", sets="sudoku")
@given("this sudoku", f"this sudoku{_in_lines(_PUZZLE)}", sets="sudoku")
def a_sudoku(sudokus: list[Puzzle], cells: str = "", docstring: str = "") -> None:
    """81 cells, with a dot for a blank. You may draw lines between the boxes."""
    if cells and docstring:
        wrong_scenario("give the cells in quotes or in a doc string, not both")
    sudokus.append(Puzzle.parse(cells or docstring))


@given("an empty sudoku", "an empty sudoku", sets="sudoku")
def an_empty_sudoku(sudokus: list[Puzzle]) -> None:
    """81 blanks."""
    sudokus.append(Puzzle("." * 81))


@then(
    "singles fill {count:int} cell[s] of the sudoku",
    "singles fill 9 cells of the sudoku",
    ["singles"],
)
def singles_fill(sudokus: list[Puzzle], climber: Climber, count: int) -> None:
    """Exactly so many, each with the one digit that is left for it. Calls your singles."""
    puzzle = _latest(sudokus)
    right = solve(puzzle, "singles")
    if right.status in ("invalid", "unsolvable"):
        wrong_scenario("this sudoku has no solution, so there is nothing right to fill in")
    if len(right.filled) != count:
        wrong_scenario(f"the built-in singles fill {len(right.filled)}.", _drawn(puzzle=puzzle))
    if not climber.is_own:
        return
    found = _ask(climber, puzzle, _own_singles)
    if found != right.grid:
        grids = _drawn(puzzle=puzzle, expected=right.grid, found=found)
        red(f"{grids}\n\n{_first_difference(right.grid, found)}")


@then("the sudoku has no solution", "the sudoku has no solution", STRATEGIES)
def no_solution(sudokus: list[Puzzle], climber: Climber) -> None:
    """solve returns an empty list. Tag the scenario @except-singles if singles stall on it."""
    _expect("no solution", _latest(sudokus), climber)


@then("the sudoku has one solution", "the sudoku has one solution", STRATEGIES)
def one_solution(sudokus: list[Puzzle], climber: Climber) -> None:
    """solve returns a list of one full grid, which keeps the givens and the rules."""
    _expect("one solution", _latest(sudokus), climber)


@then("the sudoku has several solutions", "the sudoku has several solutions", ["backtracking"])
def several_solutions(sudokus: list[Puzzle], climber: Climber) -> None:
    """solve returns at least two, and any two will do."""
    _expect("several solutions", _latest(sudokus), climber)


def _latest(sudokus: list[Puzzle]) -> Puzzle:
    return sudokus[-1] if sudokus else wrong_scenario("it needs a Given for the sudoku")


def _expect(expected: str, puzzle: Puzzle, climber: Climber) -> None:
    def difference(result: Result) -> str:
        found = _SOLUTIONS[result.status]
        return f"{_drawn(puzzle=puzzle)}\n\nexpected:   {expected}\nfound:      {found}"

    if _SOLUTIONS[(right := solve(puzzle)).status] != expected:
        wrong_scenario("the built-in solver disagrees.", difference(right))
    result = _ask(climber, puzzle, solve_with_own_code if climber.is_own else solve)
    if _SOLUTIONS[result.status] != expected:
        red(difference(result))


def _ask(climber: Climber, puzzle: Puzzle, function: Callable[[Puzzle, str], T]) -> T:
    try:
        return climber.call(function, puzzle, climber.name)
    except TooSlowError as error:
        red(f"{_drawn(puzzle=puzzle)}\n\n{error}\n\n{_WHY_SLOW}")
    except OwnCodeError as error:
        red(f"{_drawn(puzzle=puzzle)}\n\n{error}")


def _own_singles(puzzle: Puzzle, name: str) -> Puzzle:
    answer = load_named(beside(name, "singles"))(puzzle.rows)
    try:
        return Puzzle.from_rows(answer)
    except ValueError as error:
        hint = " Is a return missing?" * (answer is None)
        raise OwnCodeError(f"singles returned {shown(answer)}, but {error}.{hint}") from None


def _first_difference(expected: Puzzle, found: Puzzle) -> str:
    place = next(n for n in range(81) if expected.marks[n] != found.marks[n])
    right, wrong = (grid.marks[place].replace(".", "blank") for grid in (expected, found))
    return f"grid[{place // 9}][{place % 9}] should be {right}, but it is {wrong}."


def _drawn(**grids: Puzzle) -> str:
    """Grids side by side, each under its name."""
    columns = [[f"{name}:", *grid.drawn().split("\n")] for name, grid in grids.items()]
    lines = ["".join(f"{part:25}" for part in line).rstrip() for line in zip(*columns, strict=True)]
    return indent("\n".join(lines), "    ")
