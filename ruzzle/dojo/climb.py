"""Run a folder's scenarios with pytest, and bring back the outcome as data."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from ruzzle.dojo.collector import scenario_of
from ruzzle.dojo.phrases import WRONG_SCENARIO, definitions, example_of
from ruzzle.errors import RuzzleError
from ruzzle.user_code.failures import explained


class Rung(NamedTuple):
    """A scenario, with an outline's steps filled in from one row. `place` is its file and line."""

    name: str
    place: str
    hint: str
    steps: list[str]
    tags: set[str]
    steps_module: str


class Fall(NamedTuple):
    """A strategy's first red rung: how many are below it, why it is red, what the code printed."""

    rung: Rung
    green: int
    message: str
    printed: str
    scenario_is_wrong: bool


class Climb(NamedTuple):
    """The rungs in order, and where each strategy fell. One that is absent reached the top."""

    rungs: list[Rung]
    falls: dict[str, Fall]
    skipped: set[str]
    """The places of the scenarios that are tagged @skip, and so are no rungs."""


def climb(
    folder: Path,
    strategies: Sequence[str] = (),
    wanted: Callable[[Path, Rung], bool] = lambda _path, _rung: True,
    on_rung: Callable[[int, int], None] = lambda _done, _total: None,
    rung_limit: float | None = None,
) -> Climb:
    """Send each strategy up the `wanted` rungs, from the bottom, until its first red one.

    With no strategies, an exercise's own solution climbs. pytest runs in this process, and keeps
    what it has imported, so do this once in a process.
    """
    recorder = _Recorder(wanted, on_rung)
    limit = [f"--rung-limit={rung_limit}"] if rung_limit else []
    _run_pytest(folder, recorder, [*limit, *(f"--strategy={name}" for name in strategies)])
    return Climb(list(recorder.rungs.values()), recorder.falls, recorder.skipped)


def list_steps(folder: Path) -> list[tuple[str, str, str]]:
    """Each phrase that the folder's scenarios can use: its module, an example, its meaning."""

    class Lister:
        @pytest.hookimpl(tryfirst=True)
        def pytest_cmdline_main(self) -> int:
            return 0

    _run_pytest(folder, Lister(), [])
    return [
        (step.step_func.__module__, example_of(step), step.step_func.__doc__ or "")
        for step in definitions()
        if step.parser.name != "trace"
    ]


def _run_pytest(folder: Path, plugin: object, arguments: list[str]) -> None:
    if not (folder / "features").is_dir():
        raise RuzzleError(f"{folder} has no features folder")
    sys.dont_write_bytecode = True
    os.environ.pop("PYTEST_ADDOPTS", None)
    os.chdir(folder)
    arguments = ["features", "-p", "no:cacheprovider", "--tb=short", *arguments]
    chatter = io.StringIO()
    try:
        with redirect_stdout(chatter), redirect_stderr(chatter):
            status = pytest.main(arguments, plugins=[plugin])
    except Exception as error:
        raise explained(error) from None
    if problems := getattr(plugin, "problems", []):
        raise RuzzleError("\n".join(problems))
    if getattr(plugin, "interrupted", False):
        raise KeyboardInterrupt
    codes = pytest.ExitCode
    if status not in (codes.OK, codes.TESTS_FAILED, codes.NO_TESTS_COLLECTED):
        raise RuzzleError(chatter.getvalue().partition("\n!!!")[0].strip().removeprefix("Exit: "))


class _Attempt(NamedTuple):
    strategy: str
    rung: Rung
    rungs_below: int


class _Recorder:
    """A pytest plugin that notes what happens."""

    def __init__(
        self, wanted: Callable[[Path, Rung], bool], on_rung: Callable[[int, int], None]
    ) -> None:
        self.rungs: dict[str, Rung] = {}
        self.skipped: set[str] = set()
        self.falls: dict[str, Fall] = {}
        self.problems: list[str] = []
        self.interrupted = False
        self._wanted, self._on_rung = wanted, on_rung
        self._attempts: dict[str, _Attempt] = {}

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.problems.append(report.longreprtext)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        for item in items:
            rung = _rung(item)
            if rung is None or not self._wanted(item.path, rung):
                continue
            if "skip" in rung.tags:
                self.skipped.add(rung.place)
                continue
            self.rungs.setdefault(rung.place, rung)
            strategy = _parameters(item)["strategy"]
            self._attempts[item.nodeid] = _Attempt(strategy, rung, len(self.rungs) - 1)
        items[:] = [item for item in items if item.nodeid in self._attempts]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        for item in session.items:
            attempt = self._attempts[item.nodeid]
            if attempt.strategy not in self.falls and not self.problems:
                self._on_rung(attempt.rungs_below, len(self.rungs))
                # Naming the session as what comes next keeps the one worker process alive.
                item.ihook.pytest_runtest_protocol(item=item, nextitem=session)
        return True

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            strategy, rung, below = self._attempts[report.nodeid]
            message, printed = report.longreprtext, report.capstdout + report.capstderr
            self.falls[strategy] = Fall(rung, below, message, printed, WRONG_SCENARIO in message)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.interrupted = excinfo.type is KeyboardInterrupt


def _parameters(item: pytest.Item) -> dict[str, Any]:
    return dict(item.callspec.params) if isinstance(item, pytest.Function) else {}


def _rung(item: pytest.Item) -> Rung | None:
    if not (found := scenario_of(item)):
        return None
    template, kata = found
    scenario = template.render(_parameters(item).get("_pytest_bdd_example", {}))
    steps = []
    for step in scenario.steps:
        steps.append(f"{step.keyword} {step.name}")
        table = step.datatable.raw() if step.datatable else []
        steps += [f"  | {' | '.join(map(str, cells))} |" for cells in table]
        steps += [f"  {line}" for line in (step.docstring or "").splitlines()]
    place = f"{item.nodeid.partition('::')[0]}:{template.line_number}"
    tags = {mark.name for mark in item.iter_markers()}
    return Rung(scenario.name, place, template.description.strip(), steps, tags, kata.steps)
