"""Solve a board: a strategy finds the words, and the solver traces and scores them."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass

from ruzzle.board import Grid
from ruzzle.deadline import TIME_LIMIT, Deadline, OutOfTime
from ruzzle.errors import RuzzleError, excerpt
from ruzzle.game.rules import Rules, rules_for
from ruzzle.game.scoring import ScoredWord, Scorer
from ruzzle.strategies import DEFAULT
from ruzzle.user_code.strategies import StrategyLike, search
from ruzzle.words import WordSet

# A word with very many paths gets this long at first, and the time left after the other words.
_FIRST_TRY_SECONDS = 0.02


@dataclass(frozen=True)
class Result:
    """The words of a board, best first. It is not `complete` if the search was cut short."""

    grid: Grid
    words: tuple[ScoredWord, ...]
    complete: bool

    @property
    def total(self) -> int:
        """The points of all the words."""
        return sum(word.score for word in self.words)


def solve(
    grid: Grid | str,
    words: WordSet | Iterable[str],
    *,
    rules: str | Rules = "ruzzle",
    strategy: StrategyLike = DEFAULT,
    time_limit: float | None = TIME_LIMIT,
    min_length: int | None = None,
    max_length: int | None = None,
) -> Result:
    """Find every word on the grid, each with its best path and score.

    At the time limit, or on Ctrl-C, the result holds the words found so far.
    """
    deadline = Deadline(time_limit)
    rules = rules_for(rules, min_length)
    rules.check_max_length(max_length)
    grid, words = in_play(grid, words, rules)
    if max_length is not None:
        words = words.up_to(max_length)
    scoresheet = Scoresheet(grid, rules, deadline)
    try:
        with closing(search(strategy, grid, words, deadline)) as found:
            scoresheet.fill(found)
    except (OutOfTime, KeyboardInterrupt):
        return scoresheet.result(complete=False)
    return scoresheet.result(complete=True)


def in_play(grid: Grid | str, words: WordSet | Iterable[str], rules: Rules) -> tuple[Grid, WordSet]:
    """The grid and the words as a game under these rules sees them, in one language."""
    if not isinstance(words, WordSet):
        words = WordSet(words, language=language_of_game(grid, words))
    if isinstance(grid, str):
        grid = Grid.parse(grid, language=words.language)
    elif not isinstance(grid, Grid):
        raise RuzzleError("a board must be a Grid or text; Grid(rows) makes one from rows of tiles")
    return rules.as_played(grid, words.language), words


def language_of_game(grid: Grid | str, words: WordSet | Iterable[str]) -> str:
    """The language of the WordSet, or else of the Grid. Plain words on plain text are English."""
    if isinstance(words, WordSet):
        return words.language
    return grid.language if isinstance(grid, Grid) else "en"


class Scoresheet:
    """The words of one board, scored as they arrive, so that a search cut short keeps them."""

    def __init__(self, grid: Grid, rules: Rules, deadline: Deadline) -> None:
        self._grid, self._rules, self._deadline = grid, rules, deadline
        self._scorer = Scorer(grid, rules)
        self._best: dict[str, ScoredWord] = {}

    def fill(self, words: Iterable[str]) -> None:
        """Score every word that is long enough. Raises OutOfTime at the deadline."""
        slow_to_trace = []
        for word in words:
            if len(word) >= self._rules.min_length and word not in self._best:
                try:
                    self._trace(word, Deadline(_FIRST_TRY_SECONDS))
                except OutOfTime:
                    slow_to_trace.append(word)
            self._deadline()
        for word in slow_to_trace:
            self._trace(word, self._deadline)

    def result(self, complete: bool) -> Result:
        """The words so far, best first."""
        ranked = sorted(self._best.values(), key=lambda w: (-w.score, -len(w.word), w.word))
        return Result(self._grid, tuple(ranked), complete)

    def _trace(self, word: str, deadline: Deadline) -> None:
        for scored in self._scorer.improving(word, deadline):
            if word not in self._best or scored.score > self._best[word].score:
                self._best[word] = scored
        if word not in self._best:
            raise RuzzleError(f"the strategy gave {excerpt(word)}, which is not on the board")
