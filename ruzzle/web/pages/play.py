"""Play: a timed round. The page keeps the clock, and asks Solve for the words missed."""

from typing import Any

from flask import Blueprint, render_template

from ruzzle.game.checking import check
from ruzzle.game.json_data import verdict_data
from ruzzle.web.form import Form
from ruzzle.web.game import Game, setup

page = Blueprint("play", __name__)


@page.get("/play")
def show() -> str:
    """The page."""
    return render_template("play.html")


@page.post("/api/play/round")
def start_round() -> dict[str, Any]:
    """The board to play, rolled if none was typed, and the time allowed."""
    form = Form()
    game = Game(form)
    grid = game.board() if form.text("board").strip() else game.roll()
    return game.drawing(grid) | {"seconds": game.rules.round_seconds}


@page.post("/api/play/word")
def judge_word() -> dict[str, Any]:
    """A word's score and path, or the reason why it is refused."""
    form = Form()
    game = Game(form)
    verdict = check(
        game.board(),
        form.text("word"),
        game.words,
        rules=game.rules,
        time_limit=setup().time_limit,
        max_length=setup().max_length,
    )
    return verdict_data(verdict)
