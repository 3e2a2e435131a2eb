"""What runs inside a strategy's own process. That keeps its state from one request to the next."""

import gc
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter
from typing import Any

from ruzzle.board import Grid
from ruzzle.deadline import Deadline, OutOfTime
from ruzzle.errors import RuzzleError
from ruzzle.strategies import Prepare
from ruzzle.user_code.failures import UserCodeError, explained
from ruzzle.user_code.strategies import load_strategy
from ruzzle.words import WordSet


@dataclass
class Measurement:
    """One run, in seconds. `found_at` has each word's moment, counted from before preparing."""

    prepare: float | None = None
    search: float | None = None
    found_at: dict[str, float] = field(default_factory=dict)
    queued: float = 0.0
    """How much of the time it waited for a processor that other programs had."""

    @property
    def seconds(self) -> float:
        """The time to prepare and to search, together."""
        return (self.prepare or 0) + (self.search or 0)


class Prepared:
    """The grid and words as they were sent, and fresh copies of them for the next run."""

    sent: tuple[Grid, WordSet]
    prepare: Prepare
    grid: Grid
    words: WordSet


PREPARED = Prepared()


def receive(grid: Grid, words: WordSet) -> None:
    """Keep the problem for the runs to come."""
    PREPARED.sent = grid, words
    PREPARED.words = copy(words)


def reset(name: str) -> None:
    """Load the strategy, and undo whatever the last run did to the grid and the words."""
    try:
        PREPARED.prepare = load_strategy(name)
    except (UserCodeError, SyntaxError, ImportError) as error:
        # There is nothing to measure: that is bad input, and no crash.
        raise RuzzleError(str(explained(error))) from None
    grid, words = PREPARED.sent
    PREPARED.grid = Grid(grid.rows, grid.bonuses, language=grid.language)
    if PREPARED.words.snapshot() is not words.snapshot():
        PREPARED.words = copy(words)
    # A word set does its splitting and hashing at the first look-up, which nobody should pay for.
    _ = "a" in PREPARED.words
    gc.collect()


def warm_up() -> None:
    """Solve a tiny problem, so that whatever is imported or compiled at first use now is."""
    list(PREPARED.prepare(WordSet(["ab", "bad", "cab"])).search(Grid.parse("ab/cd")))
    # The garbage collector should not search the imported modules during a timed run.
    gc.freeze()


def timed_run() -> Measurement:
    """Prepare and search, with no observer and nothing sent until the end."""
    queued_before = _seconds_queued()
    start = perf_counter()
    searcher = PREPARED.prepare(PREPARED.words)
    ready = perf_counter()
    moments = [(word, perf_counter()) for word in searcher.search(PREPARED.grid)]
    end = perf_counter()
    queued = _seconds_queued() - queued_before
    found_at = {word: at - start for word, at in reversed(moments)}
    return Measurement(ready - start, end - ready, found_at, queued)


def watched_run(seconds: float, counting: bool) -> Iterator[tuple[str, Any]]:
    """Prepare and search, sending each thing as it is known, since the process may not last.

    Yields `prepared` with the seconds taken, `found` with each new word and its moment, then
    `steps` if they were counted. Raises OutOfTime after so many seconds.
    """
    start = perf_counter()
    deadline = Deadline(seconds)
    steps = 0
    found = set()

    def count(*_step: object) -> None:
        nonlocal steps
        steps += 1
        deadline()

    searcher = PREPARED.prepare(PREPARED.words)
    counting = counting and getattr(searcher, "reports_steps", True)
    deadline()
    yield "prepared", perf_counter() - start
    try:
        for word in searcher.search(PREPARED.grid, count if counting else None):
            deadline()
            if word not in found:
                found.add(word)
                yield "found", {word: perf_counter() - start}
        deadline()
    except OutOfTime:
        yield "steps", steps or None
        raise
    # Words with no steps mean that the strategy takes an observer and never calls it.
    yield "steps", steps if counting and (steps or not found) else None


def _seconds_queued() -> float:
    """How long this thread has waited for a processor in all. Only Linux tells."""
    statistics = Path("/proc/thread-self/schedstat")
    return int(statistics.read_bytes().split()[1]) / 1e9 if statistics.exists() else 0.0
