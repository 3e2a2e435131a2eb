"""A solver of ours, right or wrong, that answers in place of a learner's."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import count

from ruzzle.board import Grid
from ruzzle.dojo.audit import changed_rules
from ruzzle.dojo.audit.changed_rules import Question
from ruzzle.dojo.gallery import (
    WRONG_SOLVERS,
    NeverPrunes,
    Right,
    WalksEveryPath,
    longest_walkable,
)
from ruzzle.errors import RuzzleError

Answer = list[str] | int

RIGHT = "right"
"""The name of the solver that is never wrong."""
TOO_LITTLE = "too little"
"""The name of a solver that finds no word, and scores every word 0."""
TOO_MUCH = "too much"
"""The name of a solver that finds every word twice, and one more. It scores too high."""
STRATEGY = f"{__name__}:solve"
"""`solve`, below, as a value for pytest's `--strategy`."""


def solve(grid: Grid, words: Iterable[str]) -> list[str]:
    """What a ladder calls while it is being audited. Each StandIn is put behind it in turn."""
    raise NotImplementedError


class StandIn:
    """A named solver, for one run of one test.

    The name is RIGHT, TOO_LITTLE or TOO_MUCH, a wrong solver's in the gallery, or a slip's in
    `changed_rules`.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._extras = count(100)
        self._prepared: dict[tuple[str, ...], Right] = {}
        self.has_raised = False
        """Whether it has met a question with an error, in place of an answer."""

    def answer(self, question: Question) -> Answer:
        """A word's score; or the words found, in the order and case in which they were given."""
        try:
            return self._search(question) if question.rows else self._score(question.words[0])
        except Exception:
            self.has_raised = True
            raise

    def differs_on(self, asked: Iterable[tuple[Question, Answer]]) -> bool:
        """Whether it would give another answer to any of these questions, asked in this order."""
        try:
            return any(self.answer(question) != answer for question, answer in asked)
        except (TimeoutError, NotImplementedError):
            return True
        except RuzzleError:  # The gallery cannot play on tiles that are not letters.
            return False

    def _score(self, word: str) -> int:
        if self._name == TOO_LITTLE:
            return 0
        if self._name == TOO_MUCH:
            return next(self._extras)
        return changed_rules.score(word.lower(), self._name)

    def _search(self, question: Question) -> list[str]:
        if self._name == TOO_LITTLE:
            return []
        if self._name == TOO_MUCH:
            # No two of its answers are alike, so that a test that compares two of them goes red.
            return [*question.words, *question.words, "z" * next(self._extras)]
        if self._name in WRONG_SOLVERS and not question.changed_rules:
            return self._from_the_gallery(WRONG_SOLVERS[self._name], question)
        return changed_rules.search(question, self._name)

    def _from_the_gallery(self, kind: type[Right], question: Question) -> list[str]:
        """Ask a wrong solver. The same object answers while the words are the same."""
        as_given = {word.lower(): word for word in question.words}
        solver = self._prepared.setdefault(question.words, kind(as_given))
        grid = _grid_of(question)
        if kind in (WalksEveryPath, NeverPrunes):
            # These two are right but slow, so only their time needs working out.
            longest = grid.width * grid.height
            if kind is NeverPrunes:
                longest = max(map(len, as_given), default=0)
            if is_too_much_to_walk(grid.width, grid.height, longest):
                raise TimeoutError("the search is still running")
            solver = Right(as_given)
        order = {word: number for number, word in enumerate(as_given)}
        found = sorted(solver.search(grid), key=lambda word: (order.get(word, -1), word))
        return [as_given.get(word, word) for word in found]


def is_too_much_to_walk(width: int, height: int, longest: int) -> bool:
    """Whether a grid of this size has too many paths of up to `longest` cells to try them all."""
    return longest > _longest_walkable(width, height)


@cache
def _longest_walkable(width: int, height: int) -> float:
    return longest_walkable(Grid(["a" * width] * height))


@lru_cache(maxsize=256)
def _grid_of(question: Question) -> Grid:
    """The grid of a question. Every wrong solver is asked the same, so they share one."""
    return Grid(question.rows, language=question.language)
