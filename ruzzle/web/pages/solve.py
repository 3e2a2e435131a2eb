"""Solve: a board's words by score, each with its path."""

from typing import Any

from flask import Blueprint, render_template

from ruzzle.board import Bonus, Grid
from ruzzle.text.languages import language_for
from ruzzle.web.form import Form, errors_in
from ruzzle.web.game_form import GameForm, read_language

page = Blueprint("solve", __name__)


@page.get("/")
def show() -> str:
    """The HTML of the Solve page."""
    return render_template("solve.html", bonuses=list(Bonus))


@page.post("/api/solve")
def solve() -> dict[str, Any]:
    """The words of a board. Cells listed under a bonus's name replace the bonuses as typed."""
    game = GameForm()
    grid = game.board()
    if any(bonus in game for bonus in Bonus):
        bonuses = {cell: bonus for bonus in Bonus for cell in game.cells(bonus)}
        with errors_in("board"):
            grid = Grid(grid.rows, bonuses, language=grid.language)
    return game.drawing(grid) | game.solution(grid)


@page.post("/api/roll")
def roll() -> dict[str, Any]:
    """A random board."""
    return {"text": str(GameForm().roll())}


@page.post("/api/fold")
def fold() -> dict[str, Any]:
    """The text of the filter, as tiles would spell it."""
    form = Form()
    return {"letters": language_for(read_language(form)).fold(form.text("filter").strip())}
