"""Sudoku: read a puzzle, find its conflicts, and solve it."""

from typing import Any

from flask import Blueprint, render_template

from ruzzle.companions.sudoku import STRATEGIES, Puzzle, solve
from ruzzle.errors import RuzzleError
from ruzzle.web.form import Form, errors_in
from ruzzle.web.game_form import setup

page = Blueprint("sudoku", __name__)

# Singles fill in some of this one and then stall, so the choice of strategy shows.
FIRST_PUZZLE = "....195...72..4..88.13........9..3...19...47...4..2........52.32..4..68...326...."


@page.get("/sudoku")
def show() -> str:
    """The HTML of the Sudoku page."""
    return render_template("sudoku.html", puzzle=FIRST_PUZZLE, strategies=STRATEGIES)


@page.post("/api/sudoku/read")
def read() -> dict[str, Any]:
    """A puzzle's 81 marks, from any form that a file may have, and the givens that conflict."""
    form = Form()
    return _drawing(_read_puzzle(form), form)


@page.post("/api/sudoku/paste")
def paste() -> dict[str, Any]:
    """The marks of a whole puzzle, or of fewer than nine of its rows."""
    form = Form()
    try:
        return {"marks": str(_read_puzzle(form)), "notes": form.notes}
    except RuzzleError:
        rows = [line for line in form.text("puzzle").splitlines() if line.strip(" ")]
        if len(rows) >= 9 or any(len(row) >= 81 for row in rows):
            raise
    # The library reads only whole puzzles, so the rows are repeated until there are nine.
    repeated = Puzzle.parse("\n".join((rows * 9)[:9]), on_note=form.notes.append)
    return {"marks": str(repeated)[: 9 * len(rows)], "notes": []}


@page.post("/api/sudoku/solve")
def solve_puzzle() -> dict[str, Any]:
    """What a strategy makes of the puzzle, and the grid as far as it was filled."""
    form = Form()
    puzzle = _read_puzzle(form)
    strategy = form.choice("strategy", STRATEGIES)
    result = solve(puzzle, strategy, time_limit=setup().time_limit)
    outcome = {"status": result.status, "grid": str(result.grid), "complete": result.complete}
    return _drawing(puzzle, form) | outcome


def _read_puzzle(form: Form) -> Puzzle:
    with errors_in("puzzle"):
        return Puzzle.parse(form.text("puzzle"), on_note=form.notes.append)


def _drawing(puzzle: Puzzle, form: Form) -> dict[str, Any]:
    conflicts = [conflict._asdict() for conflict in puzzle.conflicts()]
    return {"givens": str(puzzle), "conflicts": conflicts, "notes": form.notes}
