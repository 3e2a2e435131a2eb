"""Search for the highest-scoring board, by hill climbing.

A climb keeps a pool of boards. In each round it scores every board one change away from the pool
(a tile replaced, or two swapped) and keeps the best, until the pool stops changing. A larger pool
is slower and gets stuck less often, so each climb starts afresh with a larger one.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from ruzzle.batch.engine import Engine
from ruzzle.board import Grid
from ruzzle.board.size import Size
from ruzzle.deadline import Deadline, OutOfTime
from ruzzle.errors import OnNote, RuzzleError
from ruzzle.game.rules import Rules
from ruzzle.words import WordSet

_POOLS = (1, 4, 16, 32, 64, 128, 256)
# The search ends early when this many climbs with the largest pool reach the same total.
_AGREEING_CLIMBS = 3
# A board with more changes than this to try gets a random choice of them.
_MOST_CHANGES = 1200


class Best(NamedTuple):
    """The best board found. It is `complete` if the search was not cut short."""

    grid: Grid
    total: int
    boards_scored: int
    complete: bool


class HillClimber:
    """One search. Boards are strings here, a letter a cell."""

    def __init__(
        self, words: WordSet, rules: Rules, size: Size, seed: int | None, on_note: OnNote
    ) -> None:
        if not words:
            raise RuzzleError("the word list is empty, so every board scores 0")
        if not (rules.length_points or rules.letter_values or rules.points_per_extra_letter):
            raise RuzzleError(f"{rules.name} rules give no points, so no board is best")
        self._engine = Engine(words, rules, size, on_note)
        self._rules, self._size, self._language = rules, size, words.language
        self._random = Random(seed)
        frequencies = Counter("".join(words))
        self._letters, self._weights = [*frequencies], [*frequencies.values()]
        self._symmetries = _symmetries(size)
        self._best, self._scored = (-1, ""), 0

    def search(
        self, deadline: Deadline, threads: int | None, on_progress: Callable[[int], None]
    ) -> Best:
        """Climb again and again, until the climbs agree, the time is up or Ctrl-C is pressed."""

        def totals(boards: list[str], deadline: Deadline | None = deadline) -> dict[str, int]:
            scored: dict[str, int] = {}
            for batch in self._engine.batches(boards, threads, deadline):
                scored.update(zip(batch.boards, batch.totals, strict=True))
                self._best = max(self._best, max(zip(batch.totals, batch.boards, strict=True)))
                self._scored += len(batch.boards)
                on_progress(self._best[0])
                if deadline:
                    deadline()
            return scored

        totals([self._roll()], None)
        pools, final_totals = iter(_POOLS), list[int]()
        complete = True
        try:
            while final_totals.count(self._best[0]) < _AGREEING_CLIMBS:
                pool = next(pools, _POOLS[-1])
                total = self._climb(pool, totals)
                if pool == _POOLS[-1]:
                    final_totals.append(total)
        except (OutOfTime, KeyboardInterrupt):
            complete = False
        total, board = self._best
        width = self._size.width
        rows = [board[start : start + width] for start in range(0, len(board), width)]
        grid = self._rules.as_played(Grid(rows, language=self._language), self._language)
        return Best(grid, total, self._scored, complete)

    def _climb(self, pool_size: int, totals: Callable[[list[str]], dict[str, int]]) -> int:
        pool = totals([self._roll() for _ in range(pool_size)])
        explored: set[str] = set()
        while unexplored := [board for board in pool if board not in explored]:
            explored.update(unexplored)
            changed = dict.fromkeys(new for board in unexplored for new in self._changes(board))
            # On a tie the old boards stay, so that a plateau does not go on for ever.
            pool = self._keep_best(pool | totals(list(changed)), pool_size)
        return max(pool.values())

    def _keep_best(self, totals: dict[str, int], pool_size: int) -> dict[str, int]:
        """The best boards, counting a board and its rotations and mirror images as one."""
        pool: dict[str, int] = {}
        for board in sorted(totals, key=totals.__getitem__, reverse=True):
            turned = min("".join([board[cell] for cell in order]) for order in self._symmetries)
            pool[turned] = totals[board]
            if len(pool) == pool_size:
                break
        return pool

    def _roll(self) -> str:
        cells = self._size.width * self._size.height
        return "".join(self._random.choices(self._letters, self._weights, k=cells))

    def _changes(self, board: str) -> Iterator[str]:
        cells = range(len(board))
        replacements: Iterable[tuple[int, str]] = ((c, x) for c in cells for x in self._letters)
        swaps: Iterable[Iterable[int]] = combinations(cells, 2)
        if len(board) * (len(self._letters) + len(board) // 2) > _MOST_CHANGES:
            random, half = self._random, range(_MOST_CHANGES // 2)
            replacements = [(random.choice(cells), random.choice(self._letters)) for _ in half]
            swaps = [sorted(random.sample(cells, 2)) for _ in half if len(cells) > 1]
        for cell, letter in replacements:
            yield board[:cell] + letter + board[cell + 1 :]
        for a, b in swaps:
            yield board[:a] + board[b] + board[a + 1 : b] + board[a] + board[b + 1 :]


def _symmetries(size: Size) -> list[list[int]]:
    """The orders in which to read the cells to get the same board, turned or mirrored."""
    rows = [list(range(r * size.width, (r + 1) * size.width)) for r in range(size.height)]
    views = [rows, [list(column) for column in zip(*rows, strict=True)]]
    return [
        [cell for row in view[::down] for cell in row[::across]]
        for view in (views if size.width == size.height else views[:1])
        for down in (1, -1)
        for across in (1, -1)
    ]
