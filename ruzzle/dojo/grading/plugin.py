"""The pytest plugin that a submission is graded with.

Each rung runs just as it does under `next`. If it is green, what it asked of a word-grid solver is
asked again in disguise, so that stored answers earn nothing. A disguise counts against a solver
only if a solution that passes the whole ladder gets it right.
"""

import sys
from collections.abc import Callable, Generator
from copy import copy
from pathlib import Path
from random import Random
from typing import Any

import pytest

from ruzzle.board import Grid
from ruzzle.dojo.bdd.explaining import report_as
from ruzzle.dojo.bdd.session import TestRun
from ruzzle.dojo.fixtures.ladder import WordGridSolver
from ruzzle.dojo.fixtures.under_test import UnderTest, shared_runner
from ruzzle.dojo.grading.disguises import Search, Sitting, disguises_of, is_answered
from ruzzle.dojo.grading.orders import read_orders
from ruzzle.dojo.grading.showing import difference, failure_in_disguise
from ruzzle.dojo.verdict import Failure
from ruzzle.user_code.failures import UserCodeError
from ruzzle.words import WordSet

# Other letters may suit a solver less well, and the rung has already judged its speed.
_TIME_IN_DISGUISE = 2
_SEED = pytest.StashKey[str]()
_RIGHT_SOLUTION = pytest.StashKey[str]()
_IGNORED = pytest.StashKey[set[Path]]()
_WITNESS = pytest.StashKey["_Witness"]()


def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Follow the grader's orders, before a conftest.py can import the solution."""
    orders = read_orders()
    root = early_config.rootpath
    early_config.stash[_SEED] = orders.seed
    early_config.stash[_RIGHT_SOLUTION] = orders.right_solution
    early_config.stash[_IGNORED] = {root / name for name in orders.only_importable}
    if orders.import_folders:
        # Going last, they hide no module of the ladder's.
        sys.path += [str(root / folder) for folder in orders.import_folders]
        # The solution's process has started already. The next one gets this path.
        shared_runner(False).stop()


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """A student's own tests and steps have no say in the grade of a ladder."""
    return collection_path in config.stash[_IGNORED] or None


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(request: pytest.FixtureRequest) -> Generator[None, Any, Any]:
    """Watch a word-grid solver, whichever steps call it."""
    value = yield
    right_solution = request.config.stash[_RIGHT_SOLUTION]
    if isinstance(value, WordGridSolver) and right_solution:
        right = WordGridSolver(request, UnderTest(right_solution, request.config))
        request.node.stash[_WITNESS] = _Witness(value, right)
    return value


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    """Turn a green rung red if the solver fails it in every disguise."""
    yield
    if witness := item.stash.get(_WITNESS, None):
        for plugin in item.config.pluginmanager.get_plugins():
            if isinstance(plugin, TestRun):
                plugin.allow(None)  # Each search has a time limit of its own.
        if failure := witness.cross_examine(Random(item.config.stash[_SEED] + item.name)):
            report_as(item, failure)
            pytest.fail(failure.message, pytrace=False)


class _Witness:
    """Notes what a scenario asks of its solver, and what the solver answers."""

    def __init__(self, solver: WordGridSolver, right: WordGridSolver) -> None:
        self._solver = solver
        self._right = right
        self._solve = solver.function
        self._sittings: list[list[Search]] = []
        solver.function = self._noting

    def cross_examine(self, random: Random) -> Failure | None:
        """The first fair case of a sitting that the solver gets right in no disguise."""
        for sitting in self._sittings:
            failures = []
            for disguised in disguises_of(sitting, random):
                self._solver.start_afresh()
                if not (failure := _failure_in(disguised, self._solve)):
                    break
                failures.append((disguised, failure))
            else:
                for disguised, failure in failures:
                    if self._is_fair(disguised):
                        return failure
        return None

    def _is_fair(self, disguised: Sitting) -> bool:
        self._right.start_afresh()
        return not _failure_in(disguised, self._right.function)

    def _noting(self, grid: Grid, words: WordSet, seconds: float | None = None) -> list[str]:
        is_afresh = self._solver.prepared_for is None
        found: list[str] = self._solve(grid, words, seconds)
        if is_afresh:
            self._sittings.append([])
        limit = seconds or self._solver.time_limit()
        longer = limit and limit * _TIME_IN_DISGUISE
        self._sittings[-1].append(Search(grid, copy(words), longer, sorted(found)))
        return found


def _failure_in(sitting: Sitting, solve: Callable[..., list[str]]) -> Failure | None:
    for number, search in enumerate(sitting, 1):
        try:
            found = sorted(solve(search.grid, search.words, search.seconds))
        except UserCodeError as error:
            return failure_in_disguise(sitting[:number], f"it fails: {error}")
        if not is_answered(search, found):
            return failure_in_disguise(sitting[:number], difference(search.expected, found))
    return None
