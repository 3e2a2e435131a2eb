"""Audit scenarios, by putting a right solver and then each wrong one behind `solve`."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from inspect import signature
from types import FunctionType
from typing import TYPE_CHECKING, Any

from ruzzle.dojo.audit import stand_in
from ruzzle.dojo.audit.changed_rules import Question
from ruzzle.dojo.audit.loaded import caches, clear
from ruzzle.dojo.audit.stand_in import RIGHT, Answer, StandIn
from ruzzle.dojo.audit.swapping import function_behind, swapped
from ruzzle.dojo.audit.trials import Attempt, Trial
from ruzzle.dojo.exercise.solution import NAMED_STRATEGIES
from ruzzle.dojo.gallery import slip_of, wrong_solvers
from ruzzle.dojo.verdict import Test

if TYPE_CHECKING:
    import pytest

    from ruzzle.dojo.bdd.session import Outcome, TestRun

EXPORTED = *NAMED_STRATEGIES, "solve", "score"
"""The functions of solution.py whose calls the audit can see."""


@dataclass
class Audited:
    """What one scenario is worth."""

    test: Test
    uses: set[str]
    """Which of "a When", "an outline", "a table" and "a 4x4 grid" it has."""
    caught: list[str] = field(default_factory=list)
    """The wrong solvers that it is the first to catch."""
    missed: list[str] = field(default_factory=list)
    """Those that answer it wrongly, and yet pass: its Then is too loose."""
    right_solver_fails: str = ""
    """Why a right solver fails it, if one does. It then catches nothing."""
    checks_result: bool = False
    """Whether it notices any change to the answers. If not, it catches nothing."""
    not_in_gherkin: str = ""
    """A word or a row that reaches the solver, but is in no step. It then catches nothing."""
    changed_rules: set[str] = field(default_factory=set)
    """The course's change requests that it uses."""
    calls: set[str] = field(default_factory=set)
    """The exported functions that it calls."""

    @property
    def strategies(self) -> set[str]:
        """The exported functions that it searches with."""
        return self.calls - {"score"}

    @property
    def worth(self) -> str:
        """The slips that it is the first to catch, a line each; or else why there are none."""
        reasons = {
            "nothing: it is about a change request": self.changed_rules,
            "nothing: a right solver fails it": self.right_solver_fails,
            "nothing: it never calls solve": not self.calls,
            "nothing: no step checks the words found": not self.checks_result,
            f"nothing: {self.not_in_gherkin} is not in the Gherkin": self.not_in_gherkin,
        }
        why = next((reason for reason, holds in reasons.items() if holds), "nothing new")
        return "\n".join(map(slip_of, self.caught)) or f"({why})"


def survivors(scenarios: Sequence[Audited]) -> list[str]:
    """The names of the gallery's wrong solvers that no scenario catches."""
    caught = {name for scenario in scenarios for name in scenario.caught}
    return [name for name in wrong_solvers() if name not in caught]


class Auditor:
    """Audits the scenarios of a run. None of the learner's searches is run."""

    def __init__(self, run: "TestRun", slips: Sequence[str] = ()) -> None:
        self._run, self._survivors = run, [*wrong_solvers(), *slips]
        solution = stand_in if run.has_dojo_plugin else import_module("solution")
        self.exported: dict[str, Callable[..., Any]] = {}
        """Each function once, under the first of its names."""
        for name in EXPORTED:
            if (
                callable(code := getattr(solution, name, None))
                and code not in self.exported.values()
            ):
                self.exported[name] = code
        self._stand_in, self._caches = StandIn(RIGHT), caches()
        self._asked: list[tuple[Question, Answer]] = []
        self._calls: set[str] = set()

    def audit(self, is_chosen: Callable[[Test], bool] = bool) -> Iterator[tuple[Audited, float]]:
        """Each scenario's worth, with the share of the work that is done."""
        scenarios: dict[str, list[pytest.Item]] = {}
        # In the course the original five go first, since the first lesson is about what they catch.
        tests = self._run.tests
        for item in sorted(
            tests, key=lambda i: self._run.has_dojo_plugin or "original" not in tests[i].tags
        ):
            if tests[item].steps and is_chosen(tests[item]):
                scenarios.setdefault(tests[item].place, []).append(item)
        with ExitStack() as undo:
            undo.callback(clear, self._caches)
            for function in {function_behind(code)[0] for code in self.exported.values()}:
                if function:
                    undo.enter_context(swapped(function, partial(self._answer, function)))
            for done, items in enumerate(scenarios.values(), 1):
                if scenario := self._audited(items):
                    yield scenario, done / len(scenarios)

    def _audited(self, items: Sequence["pytest.Item"]) -> Audited | None:
        """Run each test with a right solver, and again only where a wrong one would differ."""
        scenario = Audited(self._run.tests[items[0]], self._run.gherkin_used(items[0]))
        self._calls, distinct = scenario.calls, {}
        for item in items:
            (state, failure, _), steps = self._outcome(item, RIGHT), self._run.tests[item].steps
            if state == "skipped":
                continue
            if failure and not scenario.right_solver_fails:
                scenario.right_solver_fails = f"{failure.step}\n\n{failure.message}".strip()
            # Two strategies are asked the same questions, so one of their tests will do.
            distinct[steps, tuple(question for question, _ in self._asked)] = item, self._asked
        for steps, questions in distinct:
            for question in questions:
                scenario.changed_rules |= question.changed_rules
                if len(question.rows) >= 4 and len(question.rows[0]) >= 4:
                    scenario.uses.add("a 4x4 grid")
                if not self._run.has_dojo_plugin and "original" not in scenario.test.tags:
                    scenario.not_in_gherkin = scenario.not_in_gherkin or _unwritten(question, steps)
        if scenario.right_solver_fails or not distinct:
            return scenario if distinct else None
        trials = [
            Trial(partial(self._attempt, item), asked) for item, asked in distinct.values() if asked
        ]
        if not scenario.not_in_gherkin:
            self._try_the_survivors(scenario, trials)
        scenario.checks_result = bool(scenario.caught) or any(t.checks_result() for t in trials)
        return scenario

    def _try_the_survivors(self, scenario: Audited, trials: Sequence[Trial]) -> None:
        """Note which of the remaining wrong solvers the scenario catches, and which it misses."""
        for name in list(self._survivors):
            exposing = [trial for trial in trials if trial.is_answered_wrongly_by(name)]
            if any(trial.catches(name) for trial in exposing):
                scenario.caught.append(name)
                self._survivors.remove(name)
            elif any(trial.checks_result() for trial in exposing):
                scenario.missed.append(name)

    def _attempt(self, item: "pytest.Item", solver: str) -> Attempt:
        is_red = self._outcome(item, solver).failure is not None
        return Attempt(is_red, self._asked, self._stand_in.has_raised)

    def _outcome(self, item: "pytest.Item", solver: str) -> "Outcome":
        clear(self._caches)
        self._stand_in, self._asked = StandIn(solver), []
        return self._run.run_again(item)

    def _answer(
        self, function: FunctionType, original: FunctionType, *arguments: Any, **keywords: Any
    ) -> Answer:
        name = max(self.exported, key=lambda name: _fit(self.exported[name], function, arguments))
        first = len(function_behind(self.exported[name])[1])
        # The learner's function may not take a change request's argument yet.
        names = list(signature(original).parameters)[first:]
        options = dict(zip(names, arguments[first:], strict=False)) | keywords
        given = [*arguments[first:], *(keywords[n] for n in names if n in keywords)]
        if name == "score":
            question = Question((), (str(given[0]),))
        else:
            grid, words, *_ = given
            rules = options.get("min_length") or 1, bool(options.get("wrap"))
            rows = tuple(map(tuple, getattr(grid, "rows", grid)))
            question = Question(
                rows, tuple(dict.fromkeys(words)), *rules, getattr(grid, "language", "en")
            )
        self._calls.add(name)
        answer = self._stand_in.answer(question)
        self._asked.append((question, copy(answer)))
        return answer


def _fit(exported: object, function: FunctionType, arguments: Sequence[object]) -> list[int]:
    """How well a call fits an exported name. Methods of two objects may share one function."""
    behind, first = function_behind(exported)
    pairs = list(zip(first, arguments, strict=False))
    return [
        behind is function,
        sum(a == b for a, b in pairs),
        sum(type(a) is type(b) for a, b in pairs),
    ]


def _unwritten(question: Question, steps: Sequence[str]) -> str:
    """A word or a row of a question that stands in none of the steps."""
    text = " ".join(steps).lower()
    written, run_together = set(re.findall(r"\w+|\?", text)), re.sub(r"[^\w?]", "", text)
    for word in question.words:
        if word and word.lower() not in written:
            return f"the word {word!r}"
    for row in (list(map(str.lower, row)) for row in question.rows):
        if "".join(row) not in run_together and not written.issuperset(row):
            return f"the row {''.join(row)!r}"
    return ""
