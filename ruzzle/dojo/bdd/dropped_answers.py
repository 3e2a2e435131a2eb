"""Fail a When whose answer would be dropped, since our Then would pass on a search of its own."""

import ast
from collections.abc import Callable, Iterator
from inspect import getsource
from textwrap import dedent

import pytest
from pytest_bdd.parser import Scenario, Step

from ruzzle.dojo.bdd.definitions import Definitions
from ruzzle.dojo.bdd.explaining import heading_of, report_as
from ruzzle.dojo.results import Failure, Fault

_MESSAGE = (
    "Nothing receives what this step returns, so the Then would not check it. "
    'Add target_fixture="found" to its @when.'
)


def pytest_bdd_before_step(request: pytest.FixtureRequest, scenario: Scenario, step: Step) -> None:
    """Look at a user's When that comes just before one of our Thens."""
    if step.type != "when":
        return
    definitions = Definitions.seen_by(request.node)
    when = definitions.of(step)
    if not when or when.is_ours or when.target or "found" in when.parameters:
        return
    following = scenario.steps[scenario.steps.index(step) + 1 :]
    then = definitions.of(following[0]) if following else None
    checks_found = then and then.is_ours and then.kind == "then" and "found" in then.parameters
    if checks_found and _returns_a_value(when.function):
        report_as(request.node, Failure(Fault.CODE, _MESSAGE, heading_of(scenario, step)))
        pytest.fail(_MESSAGE, pytrace=False)


def _returns_a_value(function: Callable[..., object]) -> bool:
    try:
        [definition] = ast.parse(dedent(getsource(function))).body
    except (OSError, SyntaxError, TypeError, ValueError):
        return False
    return any(ast.unparse(node) not in ("return", "return None") for node in _returns(definition))


def _returns(node: ast.AST) -> Iterator[ast.Return]:
    """Those of a function, but not of the functions inside it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return):
            yield child
        elif not isinstance(child, ast.FunctionDef):
            yield from _returns(child)
