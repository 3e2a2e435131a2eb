"""Race: three searches on one board, recorded step by step for the page to replay."""

from typing import Any, NamedTuple

from flask import Blueprint, render_template

from ruzzle.board import Cell, Grid
from ruzzle.deadline import Deadline, OutOfTime
from ruzzle.game.json_data import grid_data
from ruzzle.strategies import built_in
from ruzzle.web.form import FieldError, Form
from ruzzle.web.game import read_board, read_language, setup, word_list
from ruzzle.words import WordSet

page = Blueprint("race", __name__)

MOST_STEPS = 20_000
# No request chooses among these: `load` would take a file's name as readily.
RUNNERS = {
    "path-generation": "Spells out every path, shortest first, and looks each one up.",
    "word-search": "Takes each word in turn, and looks for it on the board.",
    "prefix-pruning": "Walks the board once, and leaves a path that no word continues.",
}


class Example(NamedTuple):
    """A race that makes one point. With no words, it takes the whole word list."""

    title: str
    board: str
    words: str
    lesson: str


_SHORT_WORDS = (
    "ape art dim dime pea pear rat rate red rest sat spa star step tap tape tar tea team term trap"
)
EXAMPLES = (
    Example(
        "A few short words",
        "sta/epr/dim",
        _SHORT_WORDS,
        "Word search starts afresh for each word. Prefix pruning walks a shared beginning once. "
        "Path generation tries everything, however hopeless.",
    ),
    Example(
        "One long word more",
        "sta/epr/dim",
        f"{_SHORT_WORDS} stampeded",
        "The new word is not even on the board, yet path generation must now try every path of "
        "up to nine tiles. The other two hardly notice.",
    ),
    Example(
        "A whole dictionary",
        "te/sa",
        "",
        "Few paths and many words turn the tables: now word search comes last. "
        "Prefix pruning wins either way.",
    ),
)


class _TraceFull(Exception):  # noqa: N818
    """The search has taken as many steps as a page is given."""


@page.get("/race")
def show() -> str:
    """The page."""
    return render_template("race.html", runners=RUNNERS, examples=EXAMPLES)


@page.post("/api/race")
def race() -> dict[str, Any]:
    """Each search's trace."""
    form = Form()
    language = read_language(form)
    grid, words = read_board(form, language), _read_words(form, language)
    seconds_each = setup().time_limit / len(RUNNERS)
    runs = [record(name, grid, words, Deadline(seconds_each)) for name in RUNNERS]
    return grid_data(grid) | {"listed": len(words), "runs": runs, "notes": form.notes}


def record(strategy: str, grid: Grid, words: WordSet, deadline: Deadline) -> dict[str, Any]:
    """A search's steps as [row, column, depth], and the step at which it found each word."""
    steps: list[tuple[int, int, int]] = []
    found: list[dict[str, Any]] = []

    def observer(cell: Cell, depth: int) -> None:
        deadline()
        if len(steps) == MOST_STEPS:
            raise _TraceFull
        steps.append((cell.row, cell.column, depth))

    complete = True
    try:
        for word in built_in(strategy)(words).search(grid, observer):
            found.append({"word": word, "step": len(steps)})
    except (_TraceFull, OutOfTime):
        complete = False
    return {"strategy": strategy, "steps": steps, "found": found, "complete": complete}


def _read_words(form: Form, language: str) -> WordSet:
    typed = form.text("words").replace(",", " ").split()
    if not typed:
        return word_list(language)
    words = WordSet(typed, language=language, on_note=form.notes.append)
    if not words:
        raise FieldError("words", "none of these is a word that tiles could spell")
    return words
