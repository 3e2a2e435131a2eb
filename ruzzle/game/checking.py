"""Judge a word that a player offers, and say why it fails."""

from collections.abc import Iterable, Sequence
from operator import index
from typing import NamedTuple

from ruzzle.board import Cell, Grid
from ruzzle.board.tracer import Path
from ruzzle.deadline import TIME_LIMIT, Deadline, OutOfTime
from ruzzle.errors import RuzzleError
from ruzzle.game.rules import Rules, rules_for
from ruzzle.game.scoring import Scorer
from ruzzle.game.solver import in_play
from ruzzle.text.languages import language_for
from ruzzle.words import WordSet


class Verdict(NamedTuple):
    """A valid word with its path and score, or the reason why it is refused.

    It is not `complete` if time ran out first: there may be a path, or a better one.
    """

    word: str
    valid: bool
    reason: str | None = None
    score: int = 0
    path: Path | None = None
    complete: bool = True

    def __bool__(self) -> bool:
        return self.valid


def check(
    grid: Grid | str,
    word: str,
    words: WordSet | Iterable[str],
    *,
    rules: str | Rules = "ruzzle",
    time_limit: float | None = TIME_LIMIT,
    min_length: int | None = None,
    max_length: int | None = None,
    path: Iterable[Sequence[int]] | None = None,
) -> Verdict:
    """Judge one word on a grid: along `path`, a list of (row, column), or else on its best path."""
    deadline = Deadline(time_limit)
    rules = rules_for(rules, min_length)
    rules.check_max_length(max_length)
    grid, words = in_play(grid, words, rules)
    if not isinstance(word, str):
        raise RuzzleError(f"a word must be text, not {type(word).__name__}")
    word = language_for(words.language).fold(word.strip())
    cells = None if path is None else _cells_of(path)
    if cells is not None and (reason := _why_illegal(cells, word, grid)):
        return Verdict(word, False, reason)
    if len(word) < rules.min_length:
        return Verdict(word, False, f"too short: the minimum is {rules.min_length} letters")
    if max_length is not None and len(word) > max_length:
        return Verdict(word, False, f"too long: the maximum is {max_length} letters")
    if word not in words:
        return Verdict(word, False, "not in the word list")
    if cells is None:
        return _on_best_path(word, grid, rules, deadline)
    letters, factor = rules.tally(grid, cells)
    return Verdict(word, True, None, letters * factor + rules.points_for_length(len(word)), cells)


def _cells_of(path: Iterable[Sequence[int]]) -> Path:
    try:
        return tuple(Cell(*map(index, cell)) for cell in path)
    except TypeError:
        raise RuzzleError("a path must be a list of (row, column), in whole numbers") from None


def _why_illegal(path: Path, word: str, grid: Grid) -> str | None:
    """The first thing that is wrong with the path, if anything is."""
    if not path:
        return "the path is empty"
    for step, cell in enumerate(path):
        if cell not in grid.cells:
            return f"there is no tile at {list(cell)}"
        if cell in path[:step]:
            return f"the path uses {list(cell)} twice"
        if step and not cell.touches(path[step - 1]):
            return f"{list(cell)} does not touch {list(path[step - 1])}"
    if (spelt := grid.spell(path)) != word:
        return f"the path spells {language_for(grid.language).upper(spelt)}"
    return None


def _on_best_path(word: str, grid: Grid, rules: Rules, deadline: Deadline) -> Verdict:
    scorer = Scorer(grid, rules)
    if not scorer.tracer.holds_reusing_cells(word):
        return Verdict(word, False, f"not on the board: {_where_it_breaks(word, grid, scorer)}")
    verdict = Verdict(word, False, "needs a cell twice")
    try:
        if scorer.tracer.could_hold(word):
            for scored in scorer.improving(word, deadline):
                verdict = Verdict(word, True, None, scored.score, scored.path)
    except OutOfTime:
        reason = None if verdict.valid else "no path was found within the time limit"
        return verdict._replace(reason=reason, complete=False)
    return verdict


def _where_it_breaks(word: str, grid: Grid, scorer: Scorer) -> str:
    letters, upper = grid.spell(grid.cells), language_for(grid.language).upper
    if absent := [letter for letter in word if letter not in letters]:
        return f"there is no {upper(absent[0])}"
    for length in reversed(range(1, len(word))):
        if scorer.tracer.holds_reusing_cells(word[:length]):
            return f"no path goes on from {upper(word[:length])} to {upper(word[length])}"
    return f"no tile starts {upper(word)}"
