"""Solve: a board's words by score, each with its path."""

from typing import Any

from flask import Blueprint, render_template

from ruzzle.board import Bonus, Grid
from ruzzle.web.form import Form, blaming
from ruzzle.web.game import Game

page = Blueprint("solve", __name__)


@page.get("/")
def show() -> str:
    """The page."""
    return render_template("solve.html", bonuses=list(Bonus))


@page.post("/api/solve")
def solve() -> dict[str, Any]:
    """The words of a board. Cells listed under a bonus's name replace the bonuses as typed."""
    form = Form()
    game = Game(form)
    grid = game.board()
    if any(bonus in form for bonus in Bonus):
        bonuses = {cell: bonus for bonus in Bonus for cell in form.cells(bonus)}
        with blaming("board"):
            grid = Grid(grid.rows, bonuses, language=grid.language)
    return game.drawing(grid) | game.solution(grid)


@page.post("/api/roll")
def roll() -> dict[str, Any]:
    """A random board."""
    return {"text": str(Game(Form()).roll())}
