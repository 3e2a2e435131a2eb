"""The compiled walk, behind the interface that every strategy has."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

import numpy as np

from ruzzle.board import Cell, Grid
from ruzzle.board.tracer import Tracer
from ruzzle.deadline import Deadline
from ruzzle.strategies.compiled.trie import NO_WORD, build
from ruzzle.strategies.compiled.walk import (
    FINISHED,
    WordsLeft,
    advance,
    drop_words,
    empty_stack,
    flatten,
)
from ruzzle.strategies.interface import Observer
from ruzzle.words import WordSet

# About a millisecond of walking, between two calls of the observer.
_TRIES_AT_A_TIME = 50_000
# Tries for each word in the list, before asking which of them the grid could hold at all.
_TRIES_BEFORE_CHECK = 200


class Compiled:
    """Builds the trie once, then walks each grid in machine code."""

    reports_steps = False
    """The observer is called about once a millisecond, with the latest step."""

    def __init__(self, words: WordSet) -> None:
        self._words = words.snapshot().all
        self._trie = build(self._words)
        # Compiling belongs to preparing, not to the first search and its time limit.
        list(self.search(Grid([[""]])))
        drop_words(self._trie, self._all_words(), np.empty(0, np.intp))

    def search(self, grid: Grid, observer: Observer | None = None) -> Iterator[str]:
        """Each word that lies on the grid, once."""
        trie, board, stack = self._trie, flatten(grid), empty_stack()
        left = self._all_words()
        found = np.empty(_TRIES_AT_A_TIME, np.int32)
        depth = 0
        for stretch in count():
            depth, how_many = advance(trie, board, left, stack, depth, found)
            yield from [self._words[number] for number in found[:how_many].tolist()]
            if depth == FINISHED:
                return
            row, column = divmod(int(stack.cell[depth]), grid.width + 2)
            step = Cell(max(row - 1, 0), max(column - 1, 0)), depth
            pause = partial(observer or Deadline(None), *step)
            pause()
            if stretch == _TRIES_BEFORE_CHECK * len(self._words) // _TRIES_AT_A_TIME:
                self._drop_impossible_words(Tracer(grid), left, pause)

    def _all_words(self) -> WordsLeft:
        return WordsLeft(np.ones(len(self._words), bool), self._trie.words_below.copy())

    def _drop_impossible_words(
        self, tracer: Tracer, left: WordsLeft, pause: Callable[[], None]
    ) -> None:
        """Without this, the word AAAB would have every path walked on a grid of nothing but A."""
        nodes = np.flatnonzero(self._trie.word != NO_WORD)
        impossible = np.zeros(len(nodes), bool)
        for at, number in enumerate(self._trie.word[nodes].tolist()):
            pause()
            impossible[at] = left.word[number] and not tracer.could_hold(self._words[number])
        drop_words(self._trie, left, nodes[impossible])
