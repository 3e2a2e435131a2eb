"""pytest's tests as plain data, and the scenarios that have no test."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import pytest
from pytest_bdd.parser import Scenario

from ruzzle.dojo.bdd import internals
from ruzzle.dojo.bdd.collector import read_feature
from ruzzle.dojo.bdd.definitions import Definitions
from ruzzle.dojo.bdd.proofreading import lost_scenarios, proofread
from ruzzle.dojo.verdict import Failure, Fault, Group, Test
from ruzzle.user_code.failures import short_path
from ruzzle.user_code.names import split_name

_UNBOUND = 'No test runs it. In steps/test_*.py, `scenarios("../features")` binds all.'


def describe(item: pytest.Item) -> Test:
    """Describe one of pytest's tests as plain data, which can be sent to another process."""
    scenario = internals.scenario_of(item)
    if scenario is None:
        return Test(Group.UNIT_TESTS, item.name, item.nodeid)
    tags = {mark.name for mark in item.iter_markers() if not mark.args and not mark.kwargs}
    return Test(
        Group.WORK_IN_PROGRESS if "wip" in tags else Group.SCENARIOS,
        scenario.name,
        f"{short_path(scenario.feature.filename)}:{scenario.line_number}",
        tuple(_lines(scenario)),
        scenario.description.strip(),
        tuple(sorted(tags)),
        split_name(internals.parameters_of(item).get("under_test", ""), "")[1],
        item.nodeid,
    )


def gherkin_used(item: pytest.Item) -> set[str]:
    """Which of "a When", "an outline" and "a table" a scenario has."""
    scenario = internals.scenario_of(item)
    steps = scenario.steps if scenario else []
    parts = {
        "a When": any(step.type == "when" for step in steps),
        "an outline": bool(internals.scenario_row(item)),
        "a table": any(step.datatable for step in steps),
    }
    return {part for part, is_used in parts.items() if is_used}


def unbound_scenarios(
    tests: Mapping[pytest.Item, Test], steps: Definitions
) -> Iterator[tuple[Test, Failure]]:
    """A red test for each scenario that no test runs, and for each mistake in a feature file.

    Without the dojo's collector, pytest would pass over both in silence.
    """
    places = {test.place for test in tests.values()}
    for path in sorted(Path("features").glob("**/[!.]*.feature")):
        text = read_feature(path)
        feature, mistakes = proofread(path, text, Definitions())
        if feature:
            mistakes += lost_scenarios(text, steps)
        for line, mistake in mistakes:
            test = Test(Group.SCENARIOS, f"Reading {path.name}", f"{path.as_posix()}:{line}")
            yield test, Failure(Fault.CODE, mistake)
        if feature is None:
            continue
        for scenario in feature.scenarios.values():
            if (place := f"{path.as_posix()}:{scenario.line_number}") not in places:
                yield Test(Group.SCENARIOS, scenario.name, place), Failure(Fault.CODE, _UNBOUND)


def _lines(scenario: Scenario) -> list[str]:
    """A scenario's steps as text, with their tables and doc strings."""
    lines = []
    for step in scenario.steps:
        lines.append(f"{step.keyword} {step.name}")
        table = step.datatable.raw() if step.datatable else []
        lines += [f"  | {' | '.join(map(str, cells))} |" for cells in table]
        lines += [f"  {line}" for line in (step.docstring or "").splitlines()]
    return lines
