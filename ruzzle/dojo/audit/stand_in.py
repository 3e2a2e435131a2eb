"""A solver of ours that answers in place of a learner's `solve(grid, words)`."""

from collections.abc import Iterable
from functools import cache
from pkgutil import resolve_name
from typing import NamedTuple

from ruzzle.board import Grid
from ruzzle.deadline import OutOfTime
from ruzzle.dojo.gallery import NeverPrunes, Right, WalksEveryPath

Rows = tuple[tuple[str, ...], ...]


class Search(NamedTuple):
    """The plain data of one call to `solve`."""

    rows: Rows
    words: tuple[str, ...]


class StandIn:
    """One solver for one scenario. It keeps its state while the words are the same."""

    def __init__(self, solver: type[Right]) -> None:
        self._solver = solver
        self._prepared: dict[tuple[str, ...], Right] = {}

    @classmethod
    def named(cls, name: str) -> "StandIn":
        """A wrong solver, by its name in the gallery."""
        return cls(resolve_name(name))

    def answer(self, search: Search) -> list[str]:
        """The words found, in the order and the case in which they were given."""
        given = {word.lower(): word for word in search.words}
        if search.words not in self._prepared:
            self._prepared[search.words] = self._solver(given)
        solver, grid = self._prepared[search.words], Grid(search.rows)
        if self._solver in (WalksEveryPath, NeverPrunes):
            longest = max(map(len, given), default=0) if self._solver is NeverPrunes else 0
            if _runs_out_of_time(self._solver, grid.width, grid.height, longest):
                raise TimeoutError("the search is still running")
            solver = Right(given)
        order = {word: number for number, word in enumerate(given)}
        found = sorted(solver.search(grid), key=lambda word: (order.get(word, -1), word))
        return [given.get(word, word) for word in found]

    def differs_on(self, searches: Iterable[tuple[Search, list[str]]]) -> bool:
        """Whether it would give any other answer to these searches, made in this order."""
        try:
            return any(self.answer(search) != answer for search, answer in searches)
        except (TimeoutError, NotImplementedError):
            return True


@cache
def _runs_out_of_time(solver: type[Right], width: int, height: int, longest: int) -> bool:
    """These two are right but slow, and their time does not depend on the letters."""
    try:
        solver(["a" * longest]).search(Grid(["a" * width] * height))
    except OutOfTime:
        return True
    return False
