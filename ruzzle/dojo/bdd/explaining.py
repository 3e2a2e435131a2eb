"""Say why a test is red, in a beginner's terms, and whose fault it is."""

import re
import traceback
from collections.abc import Callable, Generator
from typing import Any

import pytest
from pytest_bdd.parser import Feature, Scenario, Step

from ruzzle.board import Grid
from ruzzle.dojo.bdd import internals
from ruzzle.dojo.bdd.definitions import OUR_STEPS, Definitions
from ruzzle.dojo.bdd.undefined import definition_for, undefined_step
from ruzzle.dojo.fixtures.under_test import LAST_ASKED, FailedAssert, FunctionUnderTest
from ruzzle.dojo.verdict import Failure, Fault, explained_stop
from ruzzle.errors import RuzzleError
from ruzzle.game.small_boards import CounterexampleError
from ruzzle.user_code.failures import UserCodeError, explained, short_path, users_line

WRONG_SCENARIO = "The scenario itself is wrong"

_OUR_DEFAULTS = "words", "language", "found", "game", "clues"
_FAILURE = pytest.StashKey[Failure]()
_FAILED_ASSERT = pytest.StashKey[FailedAssert | None]()


def report_as(item: pytest.Item, failure: Failure) -> None:
    """Have a red test reported by this, with no traceback."""
    item.stash[_FAILURE] = failure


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
    """Note the two sides of a failed `assert found == expected`."""
    config.stash[_FAILED_ASSERT] = FailedAssert(left, op, right)


def pytest_bdd_before_step(request: pytest.FixtureRequest) -> None:
    """Forget any comparison that an earlier step made."""
    request.config.stash[_FAILED_ASSERT] = None


def pytest_bdd_step_func_lookup_error(
    request: pytest.FixtureRequest, feature: Feature, step: Step
) -> None:
    """Offer the nearest phrase, and a definition to paste."""
    file, home = "steps/mine.py", "a file in steps/"
    if not request.config.pluginmanager.has_plugin("ruzzle.dojo.bdd.step_modules"):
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
    """Explain one of our steps. A user's own step keeps pytest's report, as in any project."""
    definitions = Definitions.seen_by(request.node)
    definition = definitions.of(step)
    asked = request.node.stash.get(LAST_ASKED, None)
    only_ours = all((d := definitions.of(each)) and d.is_ours for each in scenario.steps)
    # The built-in solver is no judge of a built-in strategy, nor of a rule that a user has added.
    clash = _clashing_fixture(request.node) if only_ours else None
    may_blame_scenario = only_ours and not clash and request.getfixturevalue("under_test").is_users

    if isinstance(exception, CounterexampleError):
        report_as(request.node, _counterexample(exception, scenario, step))
        return
    if isinstance(exception, UserCodeError):
        fault = Fault.CODE
        message = asked.explain_error(exception) if asked else explained_stop(exception)
        if asked and may_blame_scenario and (refusal := asked.refusal(exception)):
            fault, message = Fault.SCENARIO, f"{WRONG_SCENARIO}: {refusal}"
    elif not (definition and definition.is_ours):
        return
    elif isinstance(exception, RuzzleError):
        fault = Fault.SCENARIO if may_blame_scenario else Fault.CODE
        message = f"{WRONG_SCENARIO}: {exception}" if may_blame_scenario else str(exception)
    elif isinstance(exception, pytest.fail.Exception):
        fault, message = Fault.CODE, str(exception)
    elif isinstance(exception, AssertionError) and asked:
        fault, message = Fault.CODE, asked.explain_answer(_compared(request, exception))
        if may_blame_scenario and (why := _second_opinion(request, step_func, step_func_args)):
            fault, message = Fault.SCENARIO, why
    elif clash:
        fault, message = Fault.CODE, f"{type(exception).__name__}: {exception}"
    else:
        return
    if clash:
        message += f"\n\nYour fixture `{clash}` replaces one that these steps use. Rename it."
    tiles = asked.puzzle[0].rows if asked and isinstance(asked.puzzle[0], Grid) else ()
    does_not_load = isinstance(exception, UserCodeError) and exception.while_loading
    heading = heading_of(scenario, step)
    report_as(request.node, Failure(fault, message, heading, tiles, does_not_load=does_not_load))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """Put the explanation in place of the traceback."""
    report = yield
    if report.failed and report.when == "call" and (failure := item.stash.get(_FAILURE, None)):
        report.longrepr = f"{failure.step}\n\n{failure.message}".lstrip("\n")
    return report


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
    scenario, remarks = internals.scenario_of(item), ""
    for step in scenario.steps if scenario else ():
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
        if (
            modules & {f"steps.{ours}" for ours in OUR_STEPS}
            and len(modules - {"pytest_bdd.compat"}) > 1
        ):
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


def _compared(request: pytest.FixtureRequest, error: AssertionError) -> FailedAssert | str:
    """What a failed assert compared; or its message, if it was given one."""
    first_line = str(error).partition("\n")[0]
    comparison = request.config.stash.get(_FAILED_ASSERT, None)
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
