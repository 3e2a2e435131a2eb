"""Run a folder's scenarios with pytest, and bring back the outcome as data."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest

from ruzzle.dojo.phrases import WRONG_SCENARIO, definitions, example_of
from ruzzle.errors import RuzzleError
from ruzzle.own_code import explained


class Rung(NamedTuple):
    """A scenario, with an outline's steps filled in from one row. `place` is its file and line."""

    name: str
    place: str
    hint: str
    steps: list[str]
    tags: set[str]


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


def climb(
    folder: Path,
    strategies: Sequence[str] = (),
    wanted: Callable[[Path, Rung], bool] = lambda _path, _rung: True,
    on_rung: Callable[[int, int], None] = lambda _done, _total: None,
) -> Climb:
    """Send each strategy up the `wanted` rungs, from the bottom, until its first red one.

    With no strategies, an exercise's own solution climbs. pytest runs in this process, and keeps
    what it has imported, so do this once in a process.
    """
    recorder = _Recorder(wanted, on_rung)
    _run_pytest(folder, recorder, [f"--strategy={name}" for name in strategies])
    return Climb(recorder.rungs, recorder.falls)


def list_steps(folder: Path) -> list[tuple[str, str]]:
    """An example of each phrase that the folder's scenarios can use, with what it means."""

    class Lister:
        @pytest.hookimpl(tryfirst=True)
        def pytest_cmdline_main(self) -> int:
            return 0

    _run_pytest(folder, Lister(), [])
    return [
        (example_of(step), step.step_func.__doc__ or "")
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
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        none = status == pytest.ExitCode.NO_TESTS_COLLECTED
        said = chatter.getvalue().strip().removeprefix("Exit: ")
        raise RuzzleError("there are no scenarios to run" if none else said)


class _Recorder:
    """A pytest plugin that notes what happens."""

    def __init__(
        self, wanted: Callable[[Path, Rung], bool], on_rung: Callable[[int, int], None]
    ) -> None:
        self.rungs: list[Rung] = []
        self.falls: dict[str, Fall] = {}
        self.problems: list[str] = []
        self.interrupted = False
        self._wanted, self._on_rung = wanted, on_rung
        self._tests: dict[str, tuple[int, str, Rung]] = {}

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.problems.append(report.longreprtext)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        indexes: dict[str, int] = {}
        for item in items:
            parameters = getattr(getattr(item, "callspec", None), "params", {})
            if "strategy" not in parameters:
                continue
            row = parameters.get("_pytest_bdd_example", {})
            rung = _rung(item, row)
            if self._wanted(item.path, rung):
                index = indexes.setdefault(rung.place, len(indexes))
                self.rungs += [rung] if index == len(self.rungs) else []
                self._tests[item.nodeid] = index, parameters["strategy"], rung
        items[:] = [item for item in items if item.nodeid in self._tests]
        items.sort(key=lambda item: self._tests[item.nodeid][0])

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        for item in [] if self.problems else session.items:
            index, strategy, _ = self._tests[item.nodeid]
            if strategy not in self.falls:
                self._on_rung(index, len(self.rungs))
                # Naming the session as what comes next keeps the one worker process alive.
                item.ihook.pytest_runtest_protocol(item=item, nextitem=session)
        return True

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            index, strategy, rung = self._tests[report.nodeid]
            message, printed = report.longreprtext, report.capstdout + report.capstderr
            self.falls[strategy] = Fall(rung, index, message, printed, WRONG_SCENARIO in message)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.interrupted = excinfo.type is KeyboardInterrupt


def _rung(item: pytest.Item, row: dict[str, str]) -> Rung:
    template = item.parent.scenarios[item.originalname]  # type: ignore[union-attr, attr-defined]
    scenario = template.render(row)
    steps = []
    for step in scenario.steps:
        steps.append(f"{step.keyword} {step.name}")
        table = step.datatable.raw() if step.datatable else []
        steps += [f"  | {' | '.join(cells)} |" for cells in table]
        steps += [f"  {line}" for line in (step.docstring or "").splitlines()]
    place = f"{item.nodeid.partition('::')[0]}:{template.line_number}"
    tags = {mark.name for mark in item.iter_markers()}
    return Rung(scenario.name, place, template.description.strip(), steps, tags)
