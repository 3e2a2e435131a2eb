"""One quiet run of pytest, in the worker."""

import gc
import io
import sys
from collections.abc import Generator
from contextlib import redirect_stderr, redirect_stdout, suppress
from importlib import import_module
from pathlib import Path

import pytest

from ruzzle.dojo.bdd import internals
from ruzzle.dojo.bdd.collector import read_feature
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.fixtures.under_test import shared_runner
from ruzzle.dojo.plugin import pytest_plugins as dojo_plugins
from ruzzle.dojo.results import READY, Failure, Fault
from ruzzle.errors import RuzzleError
from ruzzle.user_code.failures import UserCodeError, explained
from ruzzle.user_code.runner import time_to_load
from ruzzle.user_code.worker import child

TEST_SECONDS = 5.0
_LONGEST_REPORT = 4000
_FRESH_CACHE = ["--cache-clear", "-ocache_dir=.kata/pytest"]
_QUIET = [
    "--capture=no",  # The parent keeps the two ends of what is printed, however much that is.
    "--tb=no",
    "--color=no",
    "--continue-on-collection-errors",
    "-pno:randomly",
    "-Wignore::pytest.PytestAssertRewriteWarning",
]


class SessionPlugin:
    """The base of a plugin that `run_session` takes. It sends what it finds to the parent."""

    def __init__(self, rung_limit: float | None = None) -> None:
        self.rung_limit = rung_limit
        self.seconds = rung_limit or TEST_SECONDS
        self.has_reported_a_failure = False
        self.load_failures: dict[pytest.Collector, Failure] = {}

    def arguments(self) -> list[str]:
        """More for pytest's command line."""
        return []

    def pytest_configure(self, config: pytest.Config) -> None:
        """Pass on the time limit, and explain reds even in a folder without the dojo's plugin."""
        if self.rung_limit:
            config.option.rung_limit = self.rung_limit
        config.pluginmanager.import_plugin("ruzzle.dojo.bdd.explaining")

    def pytest_exception_interact(self, node: object, call: pytest.CallInfo[object]) -> None:
        """Note a file of tests that cannot be loaded."""
        if isinstance(node, pytest.Collector) and call.excinfo:
            self.load_failures[node] = _load_failure(call.excinfo.value)


def _load_failure(error: BaseException) -> Failure:
    """Why a file could not be collected. pytest wraps the error from a module or a conftest.py."""
    if type(error).__module__.startswith("_pytest"):
        error = error.__cause__ or error
    return Failure(Fault.CODE, str(explained(error)))


def run_session(plugin: SessionPlugin, wait: bool) -> None:
    """Run pytest here. Raise what it says if it fails in a way that the plugin has not reported.

    Outside an exercise this is the project, whose scenarios alone are wanted.
    """
    arguments, said = [*_QUIET, *plugin.arguments()], io.StringIO()
    # An empty cache of its own, so that `--lf` in the learner's settings leaves nothing out.
    arguments += _FRESH_CACHE if Exercise.around(Path.cwd()) else ["features", "-pno:cacheprovider"]
    stages = _Stages(wait, plugin.seconds)
    with redirect_stdout(said), redirect_stderr(said):
        status = pytest.main(arguments, plugins=[stages, plugin])
    if stages.exit_message:
        raise RuzzleError(stages.exit_message)
    if status not in (0, pytest.ExitCode.NO_TESTS_COLLECTED) and not plugin.has_reported_a_failure:
        raise RuzzleError(said.getvalue().strip()[-_LONGEST_REPORT:])


class _Stages:
    def __init__(self, wait: bool, seconds: float) -> None:
        self._wait, self._seconds = wait, seconds
        self.exit_message = ""

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_load_initial_conftests(self) -> Generator[None]:
        """The last moment at which none of the learner's code has been read."""
        _get_ready(thoroughly=self._wait)
        if self._wait:
            child.send(READY)
            child.receive()
        sys.dont_write_bytecode = True
        child.restart_clock(time_to_load(self._seconds))
        try:
            yield
        except Exception as error:
            raise UserCodeError(_load_failure(error).message) from None

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        """pytest calls this for `pytest.exit` too."""
        if isinstance(excinfo.value, pytest.exit.Exception):
            self.exit_message = excinfo.value.msg

    @pytest.hookimpl(trylast=True)
    def pytest_sessionstart(self) -> None:
        """pytest keeps the streams that it has. What the tests print goes to the parent."""
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__


def _get_ready(thoroughly: bool) -> None:
    exercise = Exercise.around(Path.cwd())
    if not exercise or exercise.is_course:
        return
    # A format-1 worker imports the steps, so it must inherit the path that pytest gives them.
    if exercise.format == 1:
        return
    runner = shared_runner(False)
    runner.start()
    if thoroughly:
        for module in *dojo_plugins, f"ruzzle.dojo.fixtures.{exercise.steps_name}":
            import_module(module)
        for path in exercise.folder.glob("features/**/*.feature"):
            with suppress(Exception):
                internals.gherkin_of(read_feature(path))
        runner.call(
            exec, "import ruzzle.dojo.fixtures.prepared, ruzzle.user_code.adapter", seconds=None
        )
        gc.freeze()
