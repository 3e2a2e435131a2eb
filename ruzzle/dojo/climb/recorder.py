"""The pytest plugin behind a climb: it orders the tests, times them, and reports each."""

from collections.abc import Generator, Iterator
from pathlib import Path

import pytest
from pytest_bdd.parser import Scenario, Step

from ruzzle.dojo.bdd import internals
from ruzzle.dojo.bdd.choosing import use_of
from ruzzle.dojo.bdd.collector import Mistakes, read_feature
from ruzzle.dojo.bdd.definitions import Definitions
from ruzzle.dojo.bdd.explaining import failure_of
from ruzzle.dojo.bdd.proofreading import lost_scenarios, proofread
from ruzzle.dojo.climb import State, Update
from ruzzle.dojo.climb.session import SessionPlugin
from ruzzle.dojo.fixtures.under_test import RUNG_SECONDS
from ruzzle.dojo.results import Failure, Fault, Group, Test
from ruzzle.user_code.failures import short_path
from ruzzle.user_code.worker import child


class Recorder(SessionPlugin):
    """Sends the list of tests, and then an Update as each starts and ends."""

    def __init__(self, rung_limit: float | None) -> None:
        super().__init__(rung_limit)
        self._tests: dict[pytest.Item, Test] = {}
        self._numbers: dict[pytest.Item, int] = {}
        self._red_groups: set[Group] = set()
        self._is_ladder = True
        self._outcome = State.GREEN
        self._failure: Failure | None = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        """Refuse feature files with mistakes, or else send the tests in the order they will run."""
        if mistakes := [item.message for item in session.items if isinstance(item, Mistakes)]:
            pytest.exit("\n".join(mistakes), returncode=2)
        self._tests = {item: describe(item) for item in session.items}
        self._is_ladder = session.config.pluginmanager.has_plugin("ruzzle.dojo.bdd.collector")
        cannot_run = [
            (Test(Group.UNIT_TESTS, f"Loading {file.name}", file.nodeid), failure)
            for file, failure in self.load_failures.items()
        ]
        if not self._is_ladder:
            cannot_run += _not_run(self._tests)
        session.items.sort(key=lambda item: self._tests[item].group is Group.UNIT_TESTS)
        self._numbers = {item: number for number, item in enumerate(session.items)}
        child.send([*map(self._tests.get, session.items), *(test for test, _ in cannot_run)])
        for item, test in self._tests.items():
            if "skip" in test.tags:
                child.send(Update(self._numbers[item], State.SKIPPED))
        for number, (test, failure) in enumerate(cannot_run[:1], len(session.items)):
            self._report(number, test, State.RED, failure)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        """Run a test under the time limit. On a ladder, a red one ends its group."""
        test, number = self._tests[item], self._numbers[item]
        if test.group in self._red_groups and self._is_ladder:
            item.add_marker("skip")
            return (yield)
        self._outcome, self._failure = State.GREEN, None
        child.send(Update(number, State.RUNNING))
        child.restart_clock(self.seconds)
        result = yield
        self._report(number, test, self._outcome, self._failure)
        later = item.session.items[number + 1 :]
        if self._is_ladder and later and {self._tests[i].group for i in later} <= self._red_groups:
            item.session.shouldfail = "nothing is left to run"
        return result

    def pytest_bdd_before_step(self, request: pytest.FixtureRequest, step: Step) -> None:
        """Give each step its own time. Where the runner times the code, this is only a backstop."""
        seconds, use = self.seconds, use_of(request.node)
        if use and len(internals.fixtures_named("solver", request.node)) <= 1:
            definition = Definitions.seen_by(request.node).of(step)
            if definition and definition.is_ours:
                return child.restart_clock(None)
            stated = internals.fixtures_named("time_limit", request.node)
            seconds += (stated and request.getfixturevalue("time_limit")) or RUNG_SECONDS
        return child.restart_clock(seconds)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """Note how the set-up, the test and the tear-down went."""
        report = yield
        if report.failed and not self._failure:
            self._outcome = State.RED
            other = Failure(Fault.CODE, report.longreprtext)
            self._failure = failure_of(item, call.excinfo.value) if call.excinfo else other
        elif report.skipped and not self._failure:
            self._outcome = State.SKIPPED
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """A subtest can fail in a test that passes."""
        if report.failed and not self._failure:
            self._outcome, self._failure = State.RED, Failure(Fault.CODE, report.longreprtext)

    def pytest_sessionfinish(self) -> None:
        """What is left is pytest's own tidying up."""
        child.restart_clock(None)

    def _report(self, number: int, test: Test, state: State, failure: Failure | None) -> None:
        child.send(Update(number, state, failure))
        if failure:
            self._red_groups.add(test.group)
            self.has_reported_a_failure = True


def _not_run(tests: dict[pytest.Item, Test]) -> Iterator[tuple[Test, Failure]]:
    """Without the dojo's collector, pytest passes over a scenario that is unbound or mistyped."""
    places = {test.place for test in tests.values()}
    steps = Definitions({step for item in tests for step in Definitions.seen_by(item)})
    for path in sorted(Path("features").glob("**/[!.]*.feature")):
        text = read_feature(path)
        feature, mistakes = proofread(path, text, Definitions())
        mistakes += lost_scenarios(text, steps) if feature else []
        for line, mistake in mistakes:
            test = Test(Group.SCENARIOS, f"Reading {path.name}", f"{path.as_posix()}:{line}")
            yield test, Failure(Fault.CODE, mistake)
        for scenario in feature.scenarios.values() if feature else ():
            if (place := f"{path.as_posix()}:{scenario.line_number}") not in places:
                advice = (
                    'No test runs it. In steps/test_*.py, `scenarios("../features")` binds all.'
                )
                yield Test(Group.SCENARIOS, scenario.name, place), Failure(Fault.CODE, advice)


def describe(item: pytest.Item) -> Test:
    """A test as plain data."""
    scenario = internals.scenario_of(item)
    if scenario is None:
        return Test(Group.UNIT_TESTS, item.name, item.nodeid)
    marks = item.iter_markers()
    tags = frozenset(mark.name for mark in marks if not mark.args and not mark.kwargs)
    return Test(
        Group.WORK_IN_PROGRESS if "wip" in tags else Group.SCENARIOS,
        scenario.name,
        f"{short_path(scenario.feature.filename)}:{scenario.line_number}",
        tuple(_lines(scenario)),
        scenario.description.strip(),
        tags,
        str(internals.parameters_of(item).get("strategy", "")) if use_of(item) else "",
    )


def _lines(scenario: Scenario) -> list[str]:
    lines = []
    for step in scenario.steps:
        lines.append(f"{step.keyword} {step.name}")
        table = step.datatable.raw() if step.datatable else []
        lines += [f"  | {' | '.join(map(str, cells))} |" for cells in table]
        lines += [f"  {line}" for line in (step.docstring or "").splitlines()]
    return lines
