"""Word-grid strategies of either kind, built in or a user's, behind the one interface."""

import os
from collections.abc import Callable, Generator
from functools import partial
from typing import Any

from ruzzle.board import Grid
from ruzzle.deadline import Deadline
from ruzzle.errors import RuzzleError
from ruzzle.strategies import BUILT_IN, Prepare, built_in, check_available, search_built_in
from ruzzle.user_code.names import check_names_code
from ruzzle.words import WordSet

StrategyLike = str | os.PathLike[str] | Callable[..., Any]
"""A built-in name, `file.py`, `package.module:name`, a function or a class."""


def check_strategy(name: str) -> None:
    """Refuse a name that cannot be a strategy, without running anyone's code."""
    if name in BUILT_IN:
        check_available(name)
    else:
        check_names_code(name, BUILT_IN)


def load_strategy(strategy: str | Callable[..., Any]) -> Prepare:
    """A strategy to run in this process, with no time limit but its observer's."""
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

    A user's may never call an observer, so it runs where it can be stopped from outside.
    """
    if isinstance(strategy, os.PathLike):
        strategy = os.fspath(strategy)
    if isinstance(strategy, str):
        check_strategy(strategy)
        if strategy in BUILT_IN:
            yield from search_built_in(strategy, grid, words, deadline)
            return
    elif not callable(strategy):
        raise RuzzleError(f"a strategy must be a name, a function or a class, not {strategy!r}")

    from ruzzle.user_code.stoppable import search_until

    yield from search_until(deadline, strategy, grid, words)
