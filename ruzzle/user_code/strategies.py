"""Word-grid strategies of either kind, built in or a user's, behind the one interface."""

import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from copy import copy
from functools import partial
from typing import Any

from ruzzle.board import Grid
from ruzzle.deadline import Deadline, OutOfTime
from ruzzle.errors import RuzzleError, excerpt
from ruzzle.strategies import BUILT_IN, Prepare, available, built_in, how_to_get_numba
from ruzzle.strategies.timed import in_thread
from ruzzle.user_code.names import check_names_code
from ruzzle.words import WordSet

StrategyLike = str | os.PathLike[str] | Callable[..., Any]
"""A built-in name, `file.py`, `package.module:name`, a function or a class."""

_SHORTEST_LIMIT = 1e-3


def check_strategy(name: str) -> None:
    """Refuse a name that cannot be a strategy, without running anyone's code."""
    if name not in BUILT_IN:
        check_names_code(name, BUILT_IN)
    elif name not in available():
        raise RuzzleError(f"the {name} strategy needs Numba: {how_to_get_numba()}")


def load_strategy(strategy: str | Callable[..., Any]) -> Prepare:
    """Load a strategy into this process. Nothing but its observer can stop it there."""
    if isinstance(strategy, str) and strategy in BUILT_IN:
        return built_in(strategy)

    # Solving with a built-in strategy should not pay for these imports.
    from ruzzle.user_code.adapter import Adapted
    from ruzzle.user_code.loading import load_named

    return partial(Adapted, load_named(strategy) if isinstance(strategy, str) else strategy)


def search(
    strategy: StrategyLike, grid: Grid, words: WordSet, deadline: Deadline
) -> Generator[str, None, None]:
    """The words that a strategy finds, until OutOfTime is raised at the deadline.

    A user's strategy runs in a worker process if it is given by name. A function or a class may not
    pickle, so that runs in a thread.
    """
    if isinstance(strategy, os.PathLike):
        strategy = os.fspath(strategy)
    if isinstance(strategy, str):
        check_strategy(strategy)
        searcher = _search_built_in if strategy in BUILT_IN else _search_in_worker
        yield from searcher(strategy, grid, words, deadline)
    elif callable(strategy):
        yield from in_thread(partial(_checked_words, strategy, grid, words), deadline)
    else:
        raise RuzzleError(f"a strategy must be a name, a function or a class, not {strategy!r}")


def _search_built_in(name: str, grid: Grid, words: WordSet, deadline: Deadline) -> Iterable[str]:
    """Search with a built-in strategy. The deadline covers its preparation too."""
    # Prefix pruning prepares nothing and calls its observer all along; a browser has no threads.
    if name == "prefix-pruning" or deadline.seconds is None or sys.platform == "emscripten":
        return built_in(name)(words).search(grid, deadline)
    return in_thread(lambda: built_in(name)(words).search(grid), deadline, name == "compiled")


def _search_in_worker(name: str, grid: Grid, words: WordSet, deadline: Deadline) -> Iterator[str]:
    from ruzzle.user_code.failures import TimeLimitError
    from ruzzle.user_code.runner import Runner

    seconds = max(deadline.seconds_left, _SHORTEST_LIMIT)
    try:
        with Runner() as runner:
            yield from runner.stream(_checked_words, name, grid, words, seconds=seconds)
    except TimeLimitError:
        raise OutOfTime from None


def _checked_words(code: str | Callable[..., Any], grid: Grid, words: WordSet) -> Iterator[str]:
    """Yield each word that a user's strategy finds, once: endless repeats must fill no memory."""
    found = set()
    listed = copy(words)  # The strategy may change the set that it is given.
    for word in load_strategy(code)(words).search(grid):
        if word != word.lower():
            raise RuzzleError(f"the strategy gave {excerpt(word)}; words are lower case")
        if word not in listed:
            raise RuzzleError(f"the strategy gave {excerpt(word)}, which is not in the word list")
        if word not in found:
            found.add(word)
            yield word
