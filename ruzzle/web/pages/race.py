"""Race: three searches on one board, recorded step by step for the page to replay."""

import re
from typing import Any, NamedTuple

from flask import Blueprint, render_template

from ruzzle.board import Cell, Grid
from ruzzle.deadline import Deadline, OutOfTime
from ruzzle.game.json_data import grid_data
from ruzzle.strategies import built_in
from ruzzle.web.form import FieldError, Form
from ruzzle.web.game_form import read_board, read_language, setup, word_lists
from ruzzle.words import WordSet

page = Blueprint("race", __name__)

# Every example finishes within this.
MOST_STEPS = 50_000
# No request chooses among these: `load` would take a file's name as readily.
SEARCHES = {
    "path-generation": "Spells out every path, shortest first, and looks each one up.",
    "word-search": "Takes each word in turn, and looks for it on the board.",
    "prefix-pruning": "Walks the board once, and leaves a path that no word continues.",
}
_PUNCTUATION = ".:!?…¡¿„'\"`‘’“”«»()[]{}"


class Example(NamedTuple):
    """A race that makes one point. With no words, it takes the whole word list.

    The lesson is shown only if the searches finish in the given `order`.
    """

    title: str
    board: str
    words: str
    lesson: str
    order: tuple[str, ...] = ("prefix-pruning", "word-search", "path-generation")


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
        "With few paths and many words, word search comes last. Prefix pruning wins either way.",
        ("prefix-pruning", "path-generation", "word-search"),
    ),
)


class _TraceFull(Exception):  # noqa: N818
    """The search has taken as many steps as a page is given."""


@page.get("/race")
def show() -> str:
    """The HTML of the Race page."""
    return render_template("race.html", searches=SEARCHES, examples=EXAMPLES)


@page.post("/api/race")
def race() -> dict[str, Any]:
    """Each search's trace."""
    form = Form()
    language = read_language(form)
    grid = read_board(form, language)
    words = _read_words(form, language)
    seconds_each = setup().time_limit / len(SEARCHES)
    runs = [record(name, grid, words, seconds_each) for name in SEARCHES]
    about_words = {"listed": len(words), "longest": min(words.longest, len(grid.cells))}
    return grid_data(grid) | about_words | {"runs": runs, "notes": form.notes}


def record(strategy: str, grid: Grid, words: WordSet, seconds: float) -> dict[str, Any]:
    """A search's steps as [row, column, depth], and the step at which it found each word.

    One that is not `complete` was `stopped_by` the limit on "time" or on "steps".
    """
    deadline = Deadline(seconds)
    steps: list[tuple[int, int, int]] = []
    found: list[dict[str, Any]] = []

    def observer(cell: Cell, depth: int) -> None:
        deadline()
        if len(steps) == MOST_STEPS:
            raise _TraceFull
        steps.append((cell.row, cell.column, depth))

    stopped_by = None
    try:
        for word in built_in(strategy)(words).search(grid, observer):
            found.append({"word": word, "step": len(steps)})
    except _TraceFull:
        stopped_by = "steps"
    except OutOfTime:
        stopped_by = "time"
    ending = {"complete": stopped_by is None, "stopped_by": stopped_by}
    return {"strategy": strategy, "steps": steps, "found": found} | ending


def _read_words(form: Form, language: str) -> WordSet:
    """Words with spaces or punctuation between them, as in a sentence or a line of code."""
    entries = re.findall(r"[^\s,;|]+", form.text("words"))
    typed = [entry.strip(_PUNCTUATION) for entry in entries]
    if not typed:
        return word_lists().get(language).words
    words = WordSet(typed, language=language, on_note=form.notes.append)
    if not words:
        raise FieldError("words", "none of these is a word that tiles could spell")
    return words
