"""Say why a test is red, in a beginner's terms, and whose fault it is."""

import re
import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import pytest
from pytest_bdd.parser import Feature, Scenario, Step

from ruzzle.board import Grid
from ruzzle.dojo.bdd import internals
from ruzzle.dojo.bdd.definitions import OUR_STEPS, Definitions
from ruzzle.dojo.bdd.undefined import definition_for, undefined_step
from ruzzle.dojo.fixtures.under_test import LAST_ASKED, Comparison, FunctionUnderTest
from ruzzle.dojo.verdict import Failure, Fault, explained_stop
from ruzzle.errors import RuzzleError
from ruzzle.game.small_boards import CounterexampleError
from ruzzle.user_code.failures import UserCodeError, explained, short_path, users_line

WRONG_SCENARIO = "The scenario itself is wrong"

_OUR_DEFAULTS = "words", "language", "found", "game", "clues"
_FAILURE = pytest.StashKey[Failure]()
_COMPARISON = pytest.StashKey[Comparison | None]()


def report_as(item: pytest.Item, failure: Failure) -> None:
    """Have this failure shown for a red test, in place of pytest's traceback."""
    item.stash[_FAILURE] = failure
    internals.replace_traceback(item, f"{failure.step}\n\n{failure.message}".lstrip("\n"))


def heading_of(scenario: Scenario, step: Step) -> str:
    """A step with its file and line."""
    return f"{_place(scenario.feature, step)}: {step.keyword} {step.name}"


def failure_of(item: pytest.Item, error: BaseException) -> Failure:
    """Why a test is red, in a few lines, whoever wrote it."""
    if _FAILURE in item.stash:
        return item.stash[_FAILURE]
    if isinstance(error, pytest.FixtureLookupError):
        return Failure(Fault.CODE, _no_such_fixture(error))
    if isinstance(error, AssertionError | pytest.fail.Exception):
        line = users_line(traceback.walk_tb(error.__traceback__))
        why = re.sub(r"\n *(Use -v to get more diff)?$", "", str(error)[:2000], flags=re.MULTILINE)
        return Failure(Fault.CODE, f"{line}\n{why}{_overlapping_patterns(item)}".strip())
    return Failure(Fault.CODE, str(explained(error)))


def pytest_assertrepr_compare(config: pytest.Config, op: str, left: Any, right: Any) -> None:
    """Note the two sides of the comparison in a failed assert."""
    config.stash[_COMPARISON] = Comparison(left, op, right)


def pytest_bdd_before_step(request: pytest.FixtureRequest) -> None:
    """Forget any comparison that an earlier step made."""
    request.config.stash[_COMPARISON] = None


def pytest_bdd_step_func_lookup_error(
    request: pytest.FixtureRequest, feature: Feature, step: Step
) -> None:
    """Explain an undefined step: offer the nearest phrase, and a definition to paste."""
    if request.config.pluginmanager.has_plugin("ruzzle.dojo.bdd.step_modules"):
        file = "steps/mine.py"
        home = "a file in steps/"
    else:
        file = short_path(request.path)
        home = f"{file}, which sees only its own steps and conftest.py's"
    message = (
        f"{_place(feature, step)}: {undefined_step(step, Definitions.seen_by(request.node), home)}"
    )
    report_as(
        request.node,
        Failure(Fault.UNDEFINED_STEP, message, paste=definition_for(step), paste_into=file),
    )


def pytest_bdd_step_error(
    request: pytest.FixtureRequest,
    scenario: Scenario,
    step: Step,
    step_func: Callable[..., object],
    step_func_args: dict[str, object],
    exception: BaseException,
) -> None:
    """Explain a failed step. If there is nothing to add, it keeps pytest's own report."""
    failure = _FailedStep(request, scenario, step, step_func, step_func_args).explain(exception)
    if failure:
        report_as(request.node, failure)


class _FailedStep:
    """A step that has raised an exception, with what is known of its scenario."""

    def __init__(
        self,
        request: pytest.FixtureRequest,
        scenario: Scenario,
        step: Step,
        function: Callable[..., object],
        arguments: dict[str, object],
    ) -> None:
        self._request = request
        self._scenario = scenario
        self._step = step
        self._function = function
        self._arguments = arguments
        self._asked = request.node.stash.get(LAST_ASKED, None)
        self._has_only_our_steps = all(map(self._is_ours, scenario.steps))
        self._clash = _clashing_fixture(request.node) if self._has_only_our_steps else None

    def explain(self, error: BaseException) -> Failure | None:
        """Why the step failed, or None if pytest's report says all that is known."""
        if isinstance(error, CounterexampleError):
            return _counterexample(error, self._scenario, self._step)
        if isinstance(error, UserCodeError):
            failure: Failure | None = self._error_in_the_solution(error)
        elif self._is_ours(self._step):
            failure = self._error_in_our_step(error)
        else:
            failure = self._error_in_a_users_step(error)
        if failure is None:
            return None
        message = failure.message
        if self._clash:
            message += (
                f"\n\nYour fixture `{self._clash}` replaces one that these steps use. Rename it."
            )
        heading = heading_of(self._scenario, self._step)
        return replace(failure, message=message, step=heading, grid=self._tiles())

    def _error_in_the_solution(self, error: UserCodeError) -> Failure:
        if self._asked is None:
            return Failure(Fault.CODE, explained_stop(error), does_not_load=error.while_loading)
        if self._may_blame_scenario() and (refusal := self._asked.refusal(error)):
            return Failure(Fault.SCENARIO, f"{WRONG_SCENARIO}: {refusal}")
        message = self._asked.explain_error(error)
        return Failure(Fault.CODE, message, does_not_load=error.while_loading)

    def _error_in_our_step(self, error: BaseException) -> Failure | None:
        if isinstance(error, RuzzleError) and self._may_blame_scenario():
            return Failure(Fault.SCENARIO, f"{WRONG_SCENARIO}: {error}")
        if isinstance(error, RuzzleError | pytest.fail.Exception):
            return Failure(Fault.CODE, str(error))
        if isinstance(error, AssertionError) and self._asked:
            return self._wrong_answer(self._asked, _compared(self._request, error))
        if self._clash:
            return Failure(Fault.CODE, f"{type(error).__name__}: {error}")
        return None

    def _wrong_answer(self, asked: FunctionUnderTest, compared: Comparison | str) -> Failure:
        if self._may_blame_scenario():
            why = _second_opinion(self._request, self._function, self._arguments)
            if why:
                return Failure(Fault.SCENARIO, why)
        evidence = "" if isinstance(compared, str) else self._qualified(asked.evidence(compared))
        message = _paragraphs(asked.explain_answer(compared), evidence)
        return Failure(Fault.CODE, message, evidence=evidence)

    def _error_in_a_users_step(self, error: BaseException) -> Failure | None:
        if self._asked is None or not isinstance(error, AssertionError | pytest.fail.Exception):
            return None
        explanation = self._asked.explain_any_assert(self._request.config.stash[_COMPARISON])
        if explanation is None:
            return None
        evidence = self._qualified(explanation.evidence)
        own_report = failure_of(self._request.node, error).message
        message = _paragraphs(explanation.text, evidence, own_report)
        return Failure(Fault.CODE, message, evidence=evidence)

    def _qualified(self, evidence: str) -> str:
        """Evidence that stays true if a user's step has changed the rules."""
        if evidence and not self._has_only_our_steps:
            return f"By the usual rules, {evidence}"
        return evidence

    def _may_blame_scenario(self) -> bool:
        """The built-in solver is no judge of a built-in strategy, nor of a user's own rule."""
        if self._clash or not self._has_only_our_steps:
            return False
        return bool(self._request.getfixturevalue("under_test").is_users)

    def _is_ours(self, step: Step) -> bool:
        definition = Definitions.seen_by(self._request.node).of(step)
        return definition is not None and definition.is_ours

    def _tiles(self) -> Sequence[Sequence[str]]:
        """The rows of the word grid that was last searched, if one was."""
        if self._asked and isinstance(self._asked.puzzle[0], Grid):
            return self._asked.puzzle[0].rows
        return ()


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def _counterexample(error: CounterexampleError, scenario: Scenario, step: Step) -> Failure:
    file = short_path(scenario.feature.filename)
    advice = f"Paste it at the end of {file}, and it is the next rung."
    stop = f"\n\n{explained_stop(error.stop)}" if error.stop else ""
    message = f"{error.reason}{stop}\n\n{error.scenario}\n\n{advice}"
    return Failure(
        Fault.CODE, message, heading_of(scenario, step), error.tiles, error.scenario, file
    )


def _overlapping_patterns(item: pytest.Item) -> str:
    """Remarks on the steps that a pattern of the user's took, though another fits them too."""
    scenario = internals.scenario_of(item)
    if scenario is None:
        return ""
    remarks = ""
    for step in scenario.steps:
        fitting = list(Definitions.seen_by(item).all_fitting(step.name, step.type))
        others = [each for each in fitting if each.function is not fitting[0].function]
        if others and not fitting[0].is_ours:
            taken = fitting[0].parser.parse_arguments(step.name) or {}
            captured = ", ".join(f"{name} = {value!r}" for name, value in taken.items())
            remarks += (
                f"\n\nTwo patterns fit line {step.line_number}. The pattern "
                f'"{fitting[0].parser.name}", took it from "{others[0].parser.name}", '
                f"and captured {captured or 'nothing'}."
            )
    return remarks


def _clashing_fixture(test: pytest.Item) -> str | None:
    """A fixture of the user's, perhaps meant for a unit test, with the name of one of ours."""
    for name in _OUR_DEFAULTS:
        modules = {fixture.__module__ for fixture in internals.fixtures_named(name, test)}
        modules.discard("pytest_bdd.compat")  # That is where a step's target fixture comes from.
        is_ours = any(f"steps.{ours}" in modules for ours in OUR_STEPS)
        if is_ours and len(modules) > 1:
            return name
    return None


def _second_opinion(
    request: pytest.FixtureRequest, step_func: Callable[..., object], arguments: dict[str, object]
) -> str | None:
    """Why the scenario is wrong, if its step fails with the built-in solver's answer too."""
    asked: FunctionUnderTest = request.node.stash[LAST_ASKED]
    for built_in in asked.built_in:
        try:
            step_func(**asked.answered_by(built_in, arguments))
            return None
        except RuzzleError as error:
            return f"{WRONG_SCENARIO}: {error}"
        except AssertionError as error:
            evidence = asked.explain_answer(_compared(request, error), "built-in:")
    return f"{evidence}\n\n{WRONG_SCENARIO}: the built-in solver fails it too."


def _compared(request: pytest.FixtureRequest, error: AssertionError) -> Comparison | str:
    """What a failed assert compared; or its message, if it was given one."""
    first_line = str(error).partition("\n")[0]
    comparison = request.config.stash.get(_COMPARISON, None)
    return comparison if comparison and first_line.startswith("assert ") else first_line


def _no_such_fixture(error: pytest.FixtureLookupError) -> str:
    if error.msg:
        return error.msg
    return (
        f"There is no fixture called {error.argname!r}. Each argument of a step or a test is a "
        "fixture, unless the step's pattern has a part of that name. An earlier step can supply "
        f'one, with target_fixture="{error.argname}".'
    )


def _place(feature: Feature, step: Step) -> str:
    return f"{short_path(feature.filename)}:{step.line_number}"
