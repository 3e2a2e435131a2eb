"""The library's way to total many boards."""

import pickle
from collections.abc import Iterable
from copy import copy
from functools import lru_cache

from ruzzle.batch.engine import Engine
from ruzzle.board import Grid
from ruzzle.board.size import SizeLike, size_of
from ruzzle.errors import RuzzleError, warn
from ruzzle.game.rules import Rules, rules_for
from ruzzle.words import WordSet


class BatchScorer:
    """Totals many boards for one word set and one game.

    Making one takes a moment, so keep it. It can be pickled, for a process pool or a cluster.
    `size` is the shape of boards that are written with no `/` and are not square.
    """

    def __init__(
        self,
        words: WordSet | Iterable[str],
        rules: str | Rules = "ruzzle",
        *,
        size: SizeLike | None = None,
    ) -> None:
        words = copy(words) if isinstance(words, WordSet) else WordSet(words)
        self._arguments = words, rules_for(rules), None if size is None else size_of(size)
        self._engine = Engine(*self._arguments, warn)

    def totals(self, boards: Iterable[str | Grid], threads: int | None = None) -> list[int]:
        """Each board's total, as `solve` would give it. By default it uses every core."""
        if isinstance(boards, str):
            raise RuzzleError("expected a list of boards, not one string")
        totals: list[int] = []
        for batch in self._engine.batches(boards, threads):
            if batch.errors:
                place = min(batch.errors)
                raise RuzzleError(f"board {len(totals) + place + 1}: {batch.errors[place]}")
            totals += batch.totals
        return totals

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (pickle.dumps(self._arguments),)


@lru_cache(maxsize=1)
def _unpickled(arguments: bytes) -> BatchScorer:
    """A pool sends the scorer with every task; its process builds the trie only for the first."""
    words, rules, size = pickle.loads(arguments)
    return BatchScorer(words, rules, size=size)
