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

RIGHT, TOO_LITTLE, TOO_MUCH = "right", "too little", "too much"
"""The last two are always wrong, to show whether a scenario looks at the answer at all."""
STRATEGY = f"{__name__}:solve"


def solve(grid: Grid, words: Iterable[str]) -> list[str]:
    """The strategy of a ladder that is being audited. Each StandIn is put behind it in turn."""
    raise NotImplementedError


class StandIn:
    """One solver for one scenario: a name above, one in the gallery, or a changed rule's slip."""

    def __init__(self, name: str) -> None:
        self._name, self._extras = name, count(100)
        self._prepared: dict[tuple[str, ...], Right] = {}
        self.has_raised = False
        """Whether it has met a question with an error, in place of an answer."""

    def answer(self, question: Question) -> Answer:
        """A score; or the words found, in the order and the case in which they were given."""
        try:
            return self._answer(question)
        except Exception:
            self.has_raised = True
            raise

    def _answer(self, question: Question) -> Answer:
        if self._name == TOO_LITTLE:
            return [] if question.rows else 0
        if self._name == TOO_MUCH:  # No two answers are alike, for a scenario that compares two.
            extra = next(self._extras)
            return [*question.words, *question.words, "z" * extra] if question.rows else extra
        if not question.rows:
            return changed_rules.score(question.words[0].lower(), self._name)
        if self._name in WRONG_SOLVERS and not question.changed_rules:
            return self._from_the_gallery(WRONG_SOLVERS[self._name], question)
        return changed_rules.search(question, self._name)

    def differs_on(self, asked: Iterable[tuple[Question, Answer]]) -> bool:
        """Whether it would give any other answer to these questions, asked in this order."""
        try:
            return any(self.answer(question) != answer for question, answer in asked)
        except (TimeoutError, NotImplementedError):
            return True
        except RuzzleError:  # The gallery cannot play on tiles that are not letters.
            return False

    def _from_the_gallery(self, kind: type[Right], question: Question) -> list[str]:
        """It keeps its state while the words are the same."""
        given = {word.lower(): word for word in question.words}
        solver = self._prepared.setdefault(question.words, kind(given))
        grid = _grid_of(question)
        if kind in (WalksEveryPath, NeverPrunes):
            # These two are right but slow, so only their time needs working out.
            longest = grid.width * grid.height
            if kind is NeverPrunes:
                longest = max(map(len, given), default=0)
            if is_too_much_to_walk(grid.width, grid.height, longest):
                raise TimeoutError("the search is still running")
            solver = Right(given)
        order = {word: number for number, word in enumerate(given)}
        found = sorted(solver.search(grid), key=lambda word: (order.get(word, -1), word))
        return [given.get(word, word) for word in found]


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
