"""Audit scenarios, by putting a right solver and then each wrong one behind `solve`."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from inspect import signature
from types import FunctionType, ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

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
    """What the audit found out about one scenario."""

    test: Test
    uses: set[str]
    """Which of "a When", "an outline", "a table" and "a 4x4 grid" it has."""
    caught: list[str] = field(default_factory=list)
    """The wrong solvers that it is the first to catch."""
    missed: list[str] = field(default_factory=list)
    """The wrong solvers that answer it wrongly, and yet pass: its Then is too loose."""
    right_solver_fails: str = ""
    """Why a right solver fails it, if one does. It then catches nothing."""
    checks_result: bool = False
    """Whether it notices any change to the answers. If not, it catches nothing."""
    not_in_gherkin: str = ""
    """A word or a row that reaches the solver, but is in no step. It then catches nothing."""
    changed_rules: set[str] = field(default_factory=set)
    """The course's change requests that it uses."""
    calls: set[str] = field(default_factory=set)
    """The names, among EXPORTED, of the functions that it calls."""

    @property
    def strategies(self) -> set[str]:
        """The names of the functions that the scenario searches with."""
        return self.calls - {"score"}

    @property
    def worth(self) -> str:
        """The slips that the scenario is the first to catch, a line each; or why it has none."""
        if self.caught:
            return "\n".join(map(slip_of, self.caught))
        if self.changed_rules:
            return "(nothing: it is about a change request)"
        if self.right_solver_fails:
            return "(nothing: a right solver fails it)"
        if not self.calls:
            return "(nothing: it never calls solve)"
        if not self.checks_result:
            return "(nothing: no step checks the words found)"
        if self.not_in_gherkin:
            return f"(nothing: {self.not_in_gherkin} is not in the Gherkin)"
        return "(nothing new)"


class Call(NamedTuple):
    """A test's call to one of the exported functions, and what the stand-in answered."""

    function: str
    question: Question
    answer: Answer


class Survivor(NamedTuple):
    """A wrong solver that no scenario catches, in words. No lesson asks for an optional one."""

    text: str
    is_optional: bool = False

    @property
    def marked(self) -> str:
        """The text, and whether it is optional."""
        return f"{self.text} (optional)" if self.is_optional else self.text


def survivors(scenarios: Sequence[Audited]) -> list[str]:
    """The names of the gallery's wrong solvers that no scenario catches."""
    caught = {name for scenario in scenarios for name in scenario.caught}
    return [name for name in wrong_solvers() if name not in caught]


class Auditor:
    """Audits the scenarios of a run. None of the learner's searches is run."""

    def __init__(self, run: "TestRun", slips: Sequence[str] = ()) -> None:
        """`slips` names solvers in `changed_rules`, to be tried after those of the gallery."""
        self._run = run
        self._survivors = [*wrong_solvers(), *slips]
        self.exported = _exported_by(stand_in if run.has_dojo_plugin else import_module("solution"))
        """The functions that the stand-in goes behind, each under the first of its names."""
        self._caches = caches()
        self._stand_in = StandIn(RIGHT)
        self._calls: list[Call] = []

    def audit(
        self, is_chosen: Callable[[Test], bool] = lambda _test: True
    ) -> Iterator[tuple[Audited, float]]:
        """Audit each chosen scenario. Yield the result, with the share of the work that is done."""
        scenarios = self._tests_by_scenario(is_chosen)
        with self._standing_in():
            for done, items in enumerate(scenarios, 1):
                if scenario := self._audited(items):
                    yield scenario, done / len(scenarios)

    def calls_of(self, item: "pytest.Item") -> list[Call]:
        """The calls that one test makes, when a right solver answers them."""
        with self._standing_in():
            self._outcome(item, RIGHT)
        return self._calls

    def _tests_by_scenario(self, is_chosen: Callable[[Test], bool]) -> list[list["pytest.Item"]]:
        """A scenario has a test for each row of its examples, with each strategy."""
        tests = self._run.tests
        items = [item for item, test in tests.items() if test.steps and is_chosen(test)]
        if not self._run.has_dojo_plugin:
            # The course's first lesson is about what the five original scenarios catch.
            items.sort(key=lambda item: "original" not in tests[item].tags)
        by_place: dict[str, list[pytest.Item]] = {}
        for item in items:
            by_place.setdefault(tests[item].place, []).append(item)
        return list(by_place.values())

    @contextmanager
    def _standing_in(self) -> Iterator[None]:
        """Inside the `with`, each call to an exported function goes to the stand-in."""
        functions = {function_behind(code)[0] for code in self.exported.values()}
        with ExitStack() as undo:
            undo.callback(clear, self._caches)
            for function in filter(None, functions):
                undo.enter_context(swapped(function, partial(self._answer, function)))
            yield

    def _audited(self, items: Sequence["pytest.Item"]) -> Audited | None:
        """Audit the tests of one scenario. It gives None if they are all skipped."""
        scenario = Audited(self._run.tests[items[0]], self._run.gherkin_used(items[0]))
        trials = self._try_a_right_solver(scenario, items)
        if not trials:
            return None
        if scenario.right_solver_fails:
            return scenario
        trials = [trial for trial in trials if trial.calls_the_solver]
        if not scenario.not_in_gherkin:
            self._try_the_survivors(scenario, trials)
        scenario.checks_result = bool(scenario.caught) or any(t.checks_result() for t in trials)
        return scenario

    def _try_a_right_solver(self, scenario: Audited, items: Sequence["pytest.Item"]) -> list[Trial]:
        """Run each test, and note what it asks. Return a trial for each different example."""
        trials = {}
        for item in items:
            outcome = self._outcome(item, RIGHT)
            scenario.calls.update(call.function for call in self._calls)
            if outcome.state == "skipped":
                continue
            if outcome.failure and not scenario.right_solver_fails:
                why = f"{outcome.failure.step}\n\n{outcome.failure.message}"
                scenario.right_solver_fails = why.strip()
            steps = self._run.tests[item].steps
            questions = tuple(call.question for call in self._calls)
            for question in questions:
                self._note_question(scenario, question, steps)
            # Two strategies are asked the same questions, so one of their tests will do.
            trials[steps, questions] = Trial(partial(self._attempt, item), self._asked())
        return list(trials.values())

    def _note_question(self, scenario: Audited, question: Question, steps: Sequence[str]) -> None:
        scenario.changed_rules |= question.changed_rules
        if len(question.rows) >= 4 and len(question.rows[0]) >= 4:
            scenario.uses.add("a 4x4 grid")
        # The scenarios that ruzzle sets may take their words from a file, or leave a tile unsaid.
        is_the_learners = not self._run.has_dojo_plugin and "original" not in scenario.test.tags
        if is_the_learners and not scenario.not_in_gherkin:
            scenario.not_in_gherkin = _unwritten(question, steps)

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
        return Attempt(is_red, self._asked(), self._stand_in.has_raised)

    def _outcome(self, item: "pytest.Item", solver: str) -> "Outcome":
        """Run a test with the named solver as the stand-in. Its calls are left in `_calls`."""
        clear(self._caches)
        self._stand_in = StandIn(solver)
        self._calls = []
        return self._run.run_again(item)

    def _asked(self) -> list[tuple[Question, Answer]]:
        return [(call.question, call.answer) for call in self._calls]

    def _answer(
        self, function: FunctionType, original: FunctionType, *arguments: Any, **keywords: Any
    ) -> Answer:
        """Have the stand-in answer a call that was meant for one of the learner's functions."""
        name = max(self.exported, key=lambda name: _fit(self.exported[name], function, arguments))
        added = len(function_behind(self.exported[name])[1])
        parameters = list(signature(original).parameters)[added:]
        question = _question_from(name, parameters, arguments[added:], keywords)
        answer = self._stand_in.answer(question)
        self._calls.append(Call(name, question, copy(answer)))
        return answer


def _exported_by(module: ModuleType) -> dict[str, Callable[..., Any]]:
    """A module's EXPORTED functions. One that has two of those names comes only once."""
    exported: dict[str, Callable[..., Any]] = {}
    for name in EXPORTED:
        code = getattr(module, name, None)
        if callable(code) and code not in exported.values():
            exported[name] = code
    return exported


def _fit(
    exported: object, function: FunctionType, arguments: Sequence[object]
) -> tuple[bool, int, int]:
    """How well a call fits an exported callable; the greatest fits best.

    `A().solve` and `B().solve` may be one inherited function. Then only `self` tells them apart.
    """
    behind, added = function_behind(exported)
    pairs = list(zip(added, arguments, strict=False))
    equal = sum(one == other for one, other in pairs)
    alike = sum(type(one) is type(other) for one, other in pairs)
    return behind is function, equal, alike


def _question_from(
    name: str, parameters: Sequence[str], arguments: Sequence[Any], keywords: dict[str, Any]
) -> Question:
    """A call's arguments as plain data.

    They are not bound to the signature, which may not have a change request's parameter yet.
    """
    in_order = [*arguments, *(keywords[each] for each in parameters if each in keywords)]
    if name == "score":
        return Question(rows=(), words=(str(in_order[0]),))
    by_name = dict(zip(parameters, arguments, strict=False)) | keywords
    grid, words, *_ = in_order
    return Question(
        rows=tuple(map(tuple, getattr(grid, "rows", grid))),
        words=tuple(dict.fromkeys(words)),
        min_length=by_name.get("min_length") or 1,
        wrap=bool(by_name.get("wrap")),
        language=getattr(grid, "language", "en"),
    )


def _unwritten(question: Question, steps: Sequence[str]) -> str:
    """The first word or row of a question that is in none of the steps; or else nothing."""
    text = " ".join(steps).lower()
    written = set(re.findall(r"\w+|\?", text))
    run_together = re.sub(r"[^\w?]", "", text)
    for word in question.words:
        if word and word.lower() not in written:
            return f"the word {word!r}"
    for row in question.rows:
        tiles = [tile.lower() for tile in row]
        if "".join(tiles) not in run_together and not written.issuperset(tiles):
            return f"the row {''.join(tiles)!r}"
    return ""
