"""Audit a learner's own steps and scenarios, by putting each wrong solver behind `solve`."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from inspect import signature
from itertools import chain, repeat
from pathlib import Path
from typing import Any

import pytest

from ruzzle.dojo.audit import Selection
from ruzzle.dojo.audit.auditor import Auditor
from ruzzle.dojo.audit.stand_in import Search, StandIn
from ruzzle.dojo.audit.swapping import swap
from ruzzle.dojo.bdd import internals
from ruzzle.dojo.exercise.folder import NAMED_STRATEGIES
from ruzzle.dojo.gallery import FindsNothing, Right
from ruzzle.dojo.results import Audited, Failure

WILDCARD = "?"
_USUAL_RULES = {"min_length": 1, "wrap": False}


class _FindsTooMuch(Right):
    """With FindsNothing, this shows whether a scenario looks at the words found at all."""

    def search(self, grid: Any) -> Iterable[str]:
        return [*self.words, *self.words, "zzz"]


class OwnStepsAuditor(Auditor):
    """The auditor for the BDD course. None of the learner's searches is run."""

    def __init__(self, selection: Selection) -> None:
        super().__init__(selection)
        self._originals: dict[str, Callable[..., Any]] = {}
        self._stand_in = StandIn(Right)
        self._searches: list[tuple[Search, list[str]]] = []
        self._scenario: Audited | None = None

    def pytest_load_initial_conftests(self) -> None:
        """Make the swap before any of the learner's tests can import the solution."""
        sys.path.append(str(Path.cwd()))
        solution = import_module("solution")
        names = [name for name in (*NAMED_STRATEGIES, "solve") if hasattr(solution, name)]
        for name in {id(getattr(solution, name)): name for name in reversed(names)}.values():
            self._originals[name] = swap(solution, name, partial(self._solve, name))
        if callable(getattr(solution, "score", None)):
            self._originals["score"] = swap(solution, "score", self._score)

    def in_order(self, scenarios: list[list[pytest.Item]]) -> list[list[pytest.Item]]:
        """The original five go first, since the first lesson is about what they catch."""
        return sorted(scenarios, key=lambda items: not items[0].get_closest_marker("original"))

    def audit(self, scenario: Audited, items: list[pytest.Item]) -> None:
        """Run each test with a right solver, and again only where a wrong one would differ."""
        self._scenario = scenario
        scenario.uses = _gherkin_used(items[0])
        tests = {}
        for item in items:
            failure = self._run(item, StandIn(Right))
            if failure and not scenario.right_solver_fails:
                scenario.right_solver_fails = failure.message
            # Two strategies make the same searches, so one of their tests will do.
            tests[repr(self._searches), repr(internals.scenario_row(item))] = item, self._searches
        if scenario.right_solver_fails:
            return
        probes = FindsNothing, _FindsTooMuch
        checking = [
            (item, searches)
            for item, searches in tests.values()
            if searches and any(self._run(item, StandIn(probe)) for probe in probes)
        ]
        scenario.checks_result = bool(checking)
        for name in self.survivors:
            wrong = [
                item for item, searches in checking if StandIn.named(name).differs_on(searches)
            ]
            if any(self._run(item, StandIn.named(name)) for item in wrong):
                scenario.caught.append(name)
            elif wrong:
                scenario.missed.append(name)

    def _run(self, item: pytest.Item, stand_in: StandIn) -> Failure | None:
        self._stand_in, self._searches = stand_in, []
        return self.failure_in(internals.fresh_copy(item))

    def _solve(self, name: str, *arguments: Any, **keywords: Any) -> list[str]:
        # The learner's function may not take a change request's argument yet.
        names = chain(signature(self._originals[name]).parameters, repeat(""))
        options = dict(zip(names, arguments, strict=False)) | keywords
        grid, words, *_ = *arguments, *(keywords[n] for n in ("grid", "words") if n in keywords)
        rows = tuple(map(tuple, getattr(grid, "rows", grid)))
        changed = {
            rule for rule, usual in _USUAL_RULES.items() if options.get(rule, usual) != usual
        }
        changed |= {"wildcard" for row in rows if WILDCARD in row}
        if self._scenario:
            self._scenario.changed_rules |= changed
            self._scenario.strategies.add(name)
            if len(rows) >= 4 and len(rows[0]) >= 4:
                self._scenario.uses.add("a 4x4 grid")
        if changed:
            pytest.fail("It is about a changed rule, and the solvers here play the usual game.")
        search = Search(rows, tuple(words))
        answer = self._stand_in.answer(search)
        self._searches.append((search, list(answer)))
        return answer

    def _score(self, *arguments: Any, **keywords: Any) -> Any:
        if self._scenario:
            self._scenario.changed_rules.add("score")
        return self._originals["score"](*arguments, **keywords)


def _gherkin_used(item: pytest.Item) -> set[str]:
    scenario = internals.scenario_of(item)
    steps = scenario.steps if scenario else []
    parts = {
        "a When": any(step.type == "when" for step in steps),
        "an outline": bool(internals.scenario_row(item)),
        "a table": any(step.datatable for step in steps),
    }
    return {part for part, is_used in parts.items() if is_used}
