"""What the two auditing plugins share: running chosen scenarios one at a time."""

from collections.abc import Generator

import pytest

from ruzzle.dojo.audit import Selection
from ruzzle.dojo.bdd.collector import Mistakes
from ruzzle.dojo.bdd.explaining import failure_of
from ruzzle.dojo.climb.recorder import describe
from ruzzle.dojo.climb.session import SessionPlugin
from ruzzle.dojo.gallery import wrong_solvers
from ruzzle.dojo.results import Audited, Failure, Test
from ruzzle.user_code.worker import child

_SECONDS_FOR_A_SCENARIO = 120.0


class Auditor(SessionPlugin):
    """Sends each scenario's Audited, with the share of the work that is done."""

    def __init__(self, selection: Selection) -> None:
        super().__init__()
        self.survivors = list(wrong_solvers())
        self._selection = selection
        self._failure: Failure | None = None

    def wants(self, item: pytest.Item) -> bool:
        """Whether a scenario's test is one that the wrong solvers can stand in for."""
        return True

    def audit(self, scenario: Audited, items: list[pytest.Item]) -> None:
        """Fill in what a scenario is worth, given its tests."""
        raise NotImplementedError

    def failure_in(self, item: pytest.Item) -> Failure | None:
        """Run a test, and return why it is red, if it is."""
        self._failure = None
        child.restart_clock(_SECONDS_FOR_A_SCENARIO)
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return self._failure

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        """Audit the chosen scenarios."""
        problems = [failure.message for failure in self.load_failures.values()]
        problems += [item.message for item in session.items if isinstance(item, Mistakes)]
        tests = {item: describe(item) for item in session.items}
        tags = {tag for test in tests.values() for tag in test.tags}
        problems += [f"no scenario is tagged @{t}" for t in self._selection.tags if t not in tags]
        if problems:
            pytest.exit(problems[0], returncode=2)
        scenarios: dict[str, list[pytest.Item]] = {}
        for item, test in tests.items():
            if self._is_chosen(test) and self.wants(item):
                scenarios.setdefault(test.place, []).append(item)
        for done, items in enumerate(self.in_order(list(scenarios.values())), 1):
            scenario = Audited(tests[items[0]])
            self.audit(scenario, items)
            self.survivors = [name for name in self.survivors if name not in scenario.caught]
            child.send((scenario, done / len(scenarios)))
        self.has_reported_a_failure = True
        return True

    def in_order(self, scenarios: list[list[pytest.Item]]) -> list[list[pytest.Item]]:
        """The order in which the scenarios get their chance."""
        return scenarios

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """Note the first thing that fails."""
        report = yield
        if report.failed and call.excinfo and not self._failure:
            self._failure = failure_of(item, call.excinfo.value)
        return report

    def _is_chosen(self, test: Test) -> bool:
        return bool(test.steps) and "skip" not in test.tags and self._selection.holds(test)
