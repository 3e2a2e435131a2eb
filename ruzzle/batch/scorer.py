"""The library's way to total many boards."""

import pickle
from collections.abc import Collection, Iterable
from copy import copy
from functools import lru_cache
from itertools import groupby

from ruzzle.batch.engine import Engine
from ruzzle.board import Grid
from ruzzle.board.size import SizeLike, size_of
from ruzzle.errors import RuzzleError, warn
from ruzzle.game.rules import Rules, rules_for
from ruzzle.game.solver import language_of_game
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
        if isinstance(words, str):
            raise RuzzleError("expected a list of words, not one string")
        self._words = copy(words) if isinstance(words, WordSet) else tuple(words)
        self._rules, self._size = rules_for(rules), None if size is None else size_of(size)
        self._engines: dict[str, Engine] = {}
        self._engine_for(self._language_of(""))

    def totals(self, boards: Iterable[str | Grid], threads: int | None = None) -> list[int]:
        """Each board's total, as `solve` would give it. By default it uses every core."""
        if isinstance(boards, str):
            raise RuzzleError("expected a list of boards, not one string")
        totals: list[int] = []
        for language, run in self._by_language(boards):
            for batch in self._engine_for(language).batches(run, threads):
                if batch.errors:
                    place = min(batch.errors)
                    raise RuzzleError(f"board {len(totals) + place + 1}: {batch.errors[place]}")
                totals += batch.totals
        return totals

    def _by_language(
        self, boards: Iterable[str | Grid]
    ) -> Iterable[tuple[str, Iterable[str | Grid]]]:
        """The boards in order, as runs that are played in one language."""
        if isinstance(self._words, WordSet) or (
            isinstance(boards, Collection) and set(map(type, boards)) <= {str}
        ):
            return [(self._language_of(""), boards)]
        return groupby(boards, self._language_of)

    def _language_of(self, board: str | Grid) -> str:
        return language_of_game(board, self._words)

    def _engine_for(self, language: str) -> Engine:
        if language not in self._engines:
            words = self._words
            if not isinstance(words, WordSet):
                words = WordSet(words, language=language)
            self._engines[language] = Engine(words, self._rules, self._size, warn)
        return self._engines[language]

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (pickle.dumps((self._words, self._rules, self._size)),)


@lru_cache(maxsize=1)
def _unpickled(arguments: bytes) -> BatchScorer:
    """A pool sends the scorer with every task; its process builds the trie only for the first."""
    words, rules, size = pickle.loads(arguments)
    return BatchScorer(words, rules, size=size)
