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
    Wanted,
    advance,
    cross_off_all,
    empty_stack,
    flatten,
)
from ruzzle.strategies.interface import Observer
from ruzzle.words import WordSet

# About a millisecond of walking, between one look at the clock and the next.
_TRIES_AT_A_TIME = 50_000
# Tries for each word in the list, before asking which of them the grid could hold at all.
_PATIENCE = 200


class Compiled:
    """Builds the trie once, then walks each grid in machine code."""

    reports_steps = False
    """The observer hears only of the step at which each stretch of walking ended."""

    def __init__(self, words: WordSet) -> None:
        self._words = words.snapshot().all
        self._trie = build(self._words)
        # Compiling belongs to preparing, not to the first search and its time limit.
        list(self.search(Grid([[""]])))
        cross_off_all(self._trie, self._all_wanted(), np.empty(0, np.intp))

    def search(self, grid: Grid, observer: Observer | None = None) -> Iterator[str]:
        """Each word that lies on the grid, once."""
        trie, board, stack = self._trie, flatten(grid), empty_stack()
        wanted = self._all_wanted()
        found = np.empty(_TRIES_AT_A_TIME, np.int32)
        depth = 0
        for stretch in count():
            depth, how_many = advance(trie, board, wanted, stack, depth, found)
            yield from [self._words[number] for number in found[:how_many].tolist()]
            if depth == FINISHED:
                return
            row, column = divmod(int(stack.cell[depth]), grid.width + 2)
            step = Cell(max(row - 1, 0), max(column - 1, 0)), depth
            pause = partial(observer or Deadline(None), *step)
            pause()
            if stretch == _PATIENCE * len(self._words) // _TRIES_AT_A_TIME:
                self._cross_off_impossible(Tracer(grid), wanted, pause)

    def _all_wanted(self) -> Wanted:
        return Wanted(np.ones(len(self._words), bool), self._trie.words_below.copy())

    def _cross_off_impossible(
        self, tracer: Tracer, wanted: Wanted, pause: Callable[[], None]
    ) -> None:
        """Or a grid of nothing but A would be walked to its last path in the hope of AAAB."""
        nodes = np.flatnonzero(self._trie.word != NO_WORD)
        hopeless = np.zeros(len(nodes), bool)
        for at, number in enumerate(self._trie.word[nodes].tolist()):
            pause()
            hopeless[at] = wanted.word[number] and not tracer.could_hold(self._words[number])
        cross_off_all(self._trie, wanted, nodes[hopeless])
