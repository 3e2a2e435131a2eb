"""Fail a user's step or test that pytest would pass without its having checked anything."""

import ast
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from inspect import isasyncgenfunction, iscoroutinefunction, isgeneratorfunction
from types import CodeType
from typing import Any, NoReturn

import pytest
from pytest_bdd.parser import Scenario, Step

from ruzzle.dojo.bdd import internals
from ruzzle.dojo.bdd.definitions import Definitions, is_our_step
from ruzzle.dojo.bdd.explaining import heading_of, report_as
from ruzzle.dojo.bdd.sources import source_of
from ruzzle.dojo.verdict import Failure, Fault
from ruzzle.user_code.failures import is_users_file

_COROUTINE = "This step is an `async def`, and pytest-bdd never awaits one. Remove the `async`."
_NEEDS_ASSERT = "This {} {}, so it could never fail. It needs `assert` before the comparison alone."
_DROPPED = (
    "Nothing receives what this step returns, so the Then would not check it. "
    'Add target_fixture="found" to its @when.'
)


def pytest_runtest_setup(item: pytest.Item) -> None:
    """Fail a unit test that checks nothing, or that is really a step named `test...`."""
    function = getattr(item, "function", None)
    if any(step.function is function for step in Definitions.seen_by(item)):
        advice = f"`{item.name}` is a step, but its name makes pytest run it as a test. Rename it."
        pytest.fail(advice, pytrace=False)
    if comparison := _unused_comparison(getattr(function, "__code__", None)):
        pytest.fail(_NEEDS_ASSERT.format("test", f"never checks `{comparison}`"), pytrace=False)


def pytest_bdd_before_step_call(
    request: pytest.FixtureRequest, scenario: Scenario, step: Step, step_func: Callable[..., Any]
) -> None:
    """Fail a user's step that checks nothing, or whose result nothing receives."""
    if is_our_step(step_func):
        return
    definitions = Definitions.seen_by(request.node)
    patterns = [each for each in definitions if each.function is step_func]

    def fail(message: str) -> NoReturn:
        report_as(request.node, Failure(Fault.CODE, message, heading_of(scenario, step)))
        pytest.fail(message, pytrace=False)

    def check(returned: object) -> None:
        if returned is None or any(each.target for each in patterns):
            return
        if step.type == "then" and isinstance(returned, bool):
            fail(_NEEDS_ASSERT.format("Then", f"only returns {returned}"))
        following = scenario.steps[scenario.steps.index(step) + 1 :]
        if step.type != "when" or not following:
            return
        then = definitions.of(following[0])
        checks_found = then and then.is_ours and then.kind == "then" and "found" in then.parameters
        if checks_found and "found" not in patterns[0].parameters:
            fail(_DROPPED)

    if iscoroutinefunction(step_func) or isasyncgenfunction(step_func):
        fail(_COROUTINE)
    code = getattr(step_func, "__code__", None)
    if step.type == "then" and (comparison := _unused_comparison(code)):
        fail(_NEEDS_ASSERT.format("Then", f"never checks `{comparison}`"))
    if patterns and not isgeneratorfunction(step_func):
        internals.see_next_result([each.context for each in patterns], check)


@lru_cache(maxsize=256)
def _unused_comparison(code: CodeType | None) -> str:
    """The source of a function's first comparison that no assert checks, or nothing."""
    if not code or not is_users_file(code.co_filename):
        return ""
    with suppress(SyntaxError, TypeError, ValueError):
        nodes = list(ast.walk(ast.parse(source_of(code))))
        expects_an_error = any(isinstance(node, ast.With | ast.Try) for node in nodes)
        if expects_an_error:
            return ""
        for node in nodes:
            match node:
                case ast.Expr(
                    ast.Compare() | ast.UnaryOp() | ast.BoolOp(values=[*_, ast.Compare()])
                ):
                    return ast.unparse(node)
                case ast.Expr(ast.Call(ast.Name("all" | "any"))) | ast.Assert(ast.Tuple([_, _])):
                    return ast.unparse(node)
    return ""
