"""Play: a round. The page keeps the clock and the words found; the library judges each word."""

from typing import Any

from flask import Blueprint, render_template

from ruzzle.game.checking import check
from ruzzle.web.game_form import GameForm, setup
from ruzzle.web.word_lists import is_common
from ruzzle.words.bundled import offensive_words

page = Blueprint("play", __name__)


@page.get("/play")
def show() -> str:
    """The HTML of the Play page."""
    return render_template("play.html")


@page.post("/api/play/round")
def start_round() -> dict[str, Any]:
    """The board to play, rolled if none was typed, and the time allowed."""
    game = GameForm()
    grid = game.board() if game.text("board").strip() else game.roll()
    return game.drawing(grid) | {"seconds": game.rules.round_seconds}


@page.post("/api/play/word")
def judge_word() -> dict[str, Any]:
    """A word's score on the given `path`, or else on its best, or the reason why it is refused."""
    game = GameForm()
    verdict = check(
        game.board(),
        game.text("word"),
        game.words,
        rules=game.rules,
        time_limit=setup().time_limit,
        max_length=setup().max_length,
        path=game.cells("path") if "path" in game else None,
    )
    may_be_filtered = not verdict.valid and (game.flag("family") or setup().family)
    if may_be_filtered and verdict.word in offensive_words(game.language, game.notes.append):
        verdict = verdict._replace(reason="not a family word")
    return verdict._asdict()


@page.post("/api/play/all")
def all_words() -> dict[str, Any]:
    """Every word on the board, best first, and whether each is `common`."""
    game = GameForm()
    solution = game.solution(game.board())
    for found in solution["words"]:
        found["common"] = is_common(found["word"], game.language)
    return solution
