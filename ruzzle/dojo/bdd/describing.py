"""pytest's tests as plain data, and the scenarios that have no test."""

from collections.abc import Iterator, Mapping
from inspect import unwrap
from pathlib import Path
from zlib import crc32

import pytest
from pytest_bdd.parser import Scenario, ScenarioTemplate

from ruzzle.dojo.bdd import internals
from ruzzle.dojo.bdd.collector import read_feature
from ruzzle.dojo.bdd.definitions import Definitions
from ruzzle.dojo.bdd.proofreading import lost_scenarios, proofread
from ruzzle.dojo.bdd.sources import source_of
from ruzzle.dojo.exercise.folder import LADDER
from ruzzle.dojo.verdict import Failure, Fault, Group, Test
from ruzzle.user_code.failures import short_path
from ruzzle.user_code.names import split_name

_UNBOUND = 'No test runs it. In steps/test_*.py, `scenarios("../features")` binds all.'
_NO_RUNG_IS_RUN = (
    "No test runs it, or any other rung. pytest takes its settings from {}, and needs all those "
    "that are in a new exercise's pytest.ini. A ladder in plain pytest-bdd also needs "
    '`scenarios("../features")` in steps/test_*.py.'
)


def describe(item: pytest.Item) -> Test:
    """Describe one of pytest's tests as plain data, which can be sent to another process."""
    scenario = internals.scenario_of(item)
    function = getattr(item, "function", None)
    template = internals.template_of(function)
    if scenario is None or template is None:
        code = getattr(function and unwrap(function), "__code__", None)
        version = _digest(source_of(code)) if code else ""
        return Test(Group.UNIT_TESTS, item.name, item.nodeid, version=version)
    file = short_path(scenario.feature.filename)
    tags = {mark.name for mark in item.iter_markers() if not mark.args and not mark.kwargs}
    return Test(
        Group.WORK_IN_PROGRESS if "wip" in tags else Group.SCENARIOS,
        template.name,  # An outline is one scenario, even if each row fills in its name.
        f"{file}:{scenario.line_number}",
        tuple(_lines(scenario)),
        scenario.description.strip(),
        tuple(sorted(tags)),
        split_name(internals.parameters_of(item).get("under_test", ""), "")[1],
        item.nodeid,
        "" if file.startswith(f"{LADDER}/") else _version_of(template),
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
    tests: Mapping[pytest.Item, Test], steps: Definitions, settings: Path | None
) -> Iterator[tuple[Test, Failure]]:
    """A red test for each scenario that no test runs, and for each mistake in a feature file.

    Without the dojo's collector, pytest would pass over both in silence.
    """
    places = {test.place for test in tests.values()}
    why = _UNBOUND
    if Path(LADDER).is_dir() and not any(test.steps for test in tests.values()):
        why = _NO_RUNG_IS_RUN.format(short_path(settings) if settings else "no file")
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
                yield Test(Group.SCENARIOS, scenario.name, place), Failure(Fault.CODE, why)


def _version_of(template: ScenarioTemplate) -> str:
    """A digest of a scenario's steps and of all its examples."""
    rows = [row for examples in template.examples for row in examples.as_contexts()]
    return _digest(repr([_lines(template.render({})), rows]))


def _digest(text: str) -> str:
    return f"{crc32(ascii(text).encode()):x}"


def _lines(scenario: Scenario) -> list[str]:
    """A scenario's steps as text, with their tables and doc strings."""
    lines = []
    for step in scenario.steps:
        lines.append(f"{step.keyword} {step.name}")
        table = step.datatable.raw() if step.datatable else []
        lines += [f"  | {' | '.join(map(str, cells))} |" for cells in table]
        lines += [f"  {line}" for line in (step.docstring or "").splitlines()]
    return lines
