"""One quiet run of pytest, in which a job chooses the tests to run."""

import io
import os
import pdb  # noqa: F401  pytest would import it later, when a learner's cmd.py can hide Python's.
import re
import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import walk_tb
from typing import NamedTuple

import pytest
from pytest_bdd.parser import Step

from ruzzle.dojo.bdd import internals, shortcuts
from ruzzle.dojo.bdd.collector import Mistakes
from ruzzle.dojo.bdd.definitions import Definition, Definitions
from ruzzle.dojo.bdd.describing import describe, gherkin_used, unbound_scenarios
from ruzzle.dojo.bdd.explaining import failure_of, heading_of
from ruzzle.dojo.bdd.name_clashes import refuse_clashing_imports
from ruzzle.dojo.bdd.uncollected import uncollected_tests
from ruzzle.dojo.exercise.listing import is_no_part_of
from ruzzle.dojo.exercise.solution import Outline
from ruzzle.dojo.fixtures.under_test import OUTLINE, RUNG_SECONDS, shared_runner
from ruzzle.dojo.verdict import Failure, Fault, Group, Progress, Test
from ruzzle.errors import RuzzleError
from ruzzle.user_code.alarm import Alarm
from ruzzle.user_code.failures import UserCodeError, explained, is_users_file, short_path
from ruzzle.user_code.open_files import flushed_afterwards
from ruzzle.user_code.own_work import unobserved
from ruzzle.user_code.runner import Sink, out_of_time, time_to_load
from ruzzle.user_code.slowness import slowness
from ruzzle.user_code.streams import UsersStreams

TEST_SECONDS = 5.0
_LONGEST_REPORT = 4000
QUIET = [
    "--capture=no",  # The runner keeps the two ends of what is printed, however much that is.
    "--tb=no",
    "--no-header",
    "--color=no",
    "--continue-on-collection-errors",
    "-pno:lfplugin",  # With `--lf` in the learner's settings, it would leave tests out.
    "-pno:nfplugin",
    "-pno:randomly",
    "-pno:xdist",
    "-pno:xdist.looponfail",
    "-pno:faulthandler",
    "-Wignore::pytest.PytestAssertRewriteWarning",
    "-Werror::pytest.PytestReturnNotNoneWarning",
]
_PARALLEL_OPTION = re.compile(r"(?:^|\0)(?:-n|--numprocesses|--dist)[=\0]?[^\0]*")


class Outcome(NamedTuple):
    """How a test went: green, red or skipped. `is_asserted` if it was an assert that failed."""

    state: str
    failure: Failure | None = None
    is_asserted: bool = False


class TestRun:
    """A pytest plugin that hands the collected tests to a job, which runs them through it."""

    def __init__(
        self, sink: Sink, work: Callable[["TestRun"], None], rung_limit: float | None
    ) -> None:
        self.send = sink.send
        self.seconds = rung_limit or TEST_SECONDS
        """The time limit of a unit test, and of a step of the learner's own."""
        self.has_dojo_plugin = False
        """Whether the folder's settings load our plugin. If not, it is plain pytest-bdd."""
        self.code_runner = shared_runner(sink.in_process)
        """Where that plugin's fixtures run the learner's solution."""
        self.tests: dict[pytest.Item, Test] = {}
        self.load_failures: list[tuple[Test, Failure]] = []
        self._sink = sink
        self._work = work
        self._rung_limit = rung_limit
        self._outcome = Outcome("green")
        self._announced: Progress | None = None
        self._error: BaseException | None = None
        self._is_done = False
        self._allowed: float | None = None
        self._starting = ExitStack()
        """Holds what must end before any of the learner's code is read."""
        self._streams = sys.stdout, sys.stderr

    def main(self, arguments: Sequence[str]) -> None:
        """Run pytest and the job. Raise what stopped either."""
        said = io.StringIO()
        internals.forget_earlier_runs()
        self.code_runner.forget_writes()
        with (
            _scratch_folder() as cache,
            redirect_stdout(said),
            redirect_stderr(said),
            shortcuts.for_a_run(),
            # A conftest.py or a step may import the solution.
            UsersStreams().in_force(),
            flushed_afterwards(),
            self._starting,
        ):
            self._starting.enter_context(shortcuts.quick_plugin_search())
            pytest.main([*QUIET, f"-ocache_dir={cache}", *arguments], plugins=[self])
        if isinstance(self._error, Alarm):
            raise out_of_time(self._error, self._allowed, slowness())
        if self._error:
            raise self._error
        if not self._is_done:
            raise RuzzleError(said.getvalue().strip()[-_LONGEST_REPORT:])

    def allow(self, seconds: float | None) -> None:
        """Stop everything after so many seconds from now."""
        if seconds is not None or self._allowed is not None:
            self._sink.restart_clock(seconds)
        self._allowed = seconds

    def run(self, item: pytest.Item, following: pytest.Item | None = None) -> Outcome:
        """Run a test. It shares what fixtures it can with the one `following`."""
        self._outcome = Outcome("green")
        internals.tear_down_for(item)
        self.allow(self.seconds)
        item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
        if self._error:
            raise self._error
        return self._outcome

    def run_again(self, item: pytest.Item) -> Outcome:
        """Run a test that may have run before."""
        return self.run(internals.fresh_copy(item))

    def announce(self, progress: Progress) -> None:
        """Send word of the test that is about to run, with its time limit."""
        is_searching = self.has_dojo_plugin and progress.running and progress.running.steps
        seconds = self._rung_limit or (RUNG_SECONDS if is_searching else self.seconds)
        self._announced = replace(progress, seconds=seconds)
        self.send(self._announced)

    def cannot_run(self) -> list[tuple[Test, Failure]]:
        """The files that cannot be loaded, and the scenarios that pytest would pass over."""
        if self.has_dojo_plugin:
            return self.load_failures
        settings = self._session.config.inipath
        unbound = unbound_scenarios(self.tests, Definitions(self.definitions()), settings)
        return [*self.load_failures, *unbound]

    @property
    def outline(self) -> Outline | None:
        """What the solution defines, if our plugin has loaded it to find that out."""
        return self._session.config.stash.get(OUTLINE, None)

    def uncollected_tests(self) -> list[str]:
        """A remark on each file of unit tests that pytest passes over, or over some of."""
        return uncollected_tests(self.tests, [test.place for test, _ in self.load_failures])

    def undefined_steps(self, item: pytest.Item) -> list[str]:
        """The place and text of each step of a test that no definition fits."""
        scenario = internals.scenario_of(item)
        if scenario is None:
            return []
        definitions = Definitions.seen_by(item)
        return [heading_of(scenario, step) for step in scenario.steps if not definitions.of(step)]

    def gherkin_used(self, item: pytest.Item) -> set[str]:
        """Which of "a When", "an outline" and "a table" a scenario has."""
        return gherkin_used(item)

    def definitions(self) -> Iterable[Definition]:
        """Each step definition that some test can see."""
        nodes: list[pytest.Item | pytest.Collector] = [self._session, *self.tests]
        return dict.fromkeys(step for node in nodes for step in Definitions.seen_by(node))

    def pytest_plugin_registered(self, plugin_name: str) -> None:
        """As soon as our plugin is seen, start the process that its fixtures will need."""
        if plugin_name == "ruzzle.dojo.bdd.plugins":
            self.has_dojo_plugin = True
            self.code_runner.start()

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_load_initial_conftests(
        self, early_config: pytest.Config, args: list[str]
    ) -> Generator[None]:
        """Get ready for the learner's code, of which a conftest.py is the first to be read."""
        self._starting.close()
        args[:] = filter(None, _PARALLEL_OPTION.sub("", "\0".join(args)).split("\0"))
        # The solution can be imported whatever the learner's own settings leave out.
        sys.path.append(str(early_config.rootpath))
        if not self.has_dojo_plugin:
            refuse_clashing_imports(early_config)
        sys.dont_write_bytecode = True
        # Our plugin loads the solution now too, which should meet its own limit first.
        self.allow(time_to_load(self.seconds * (5 if self.has_dojo_plugin else 1)))
        try:
            yield
        except (Exception, SystemExit) as error:
            raise UserCodeError(_load_failure(error).message) from None

    def pytest_configure(self, config: pytest.Config) -> None:
        """Pass on the settings, and explain reds even in a folder without the dojo's plugin."""
        if self._rung_limit:
            config.option.rung_limit = self._rung_limit
        config.option.in_process = self._sink.in_process
        for plugin in "explaining", "silent_steps":
            config.pluginmanager.import_plugin(f"ruzzle.dojo.bdd.{plugin}")

    @pytest.hookimpl(trylast=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        """pytest keeps the streams that it has. What the tests print goes to the runner."""
        self._session = session
        sys.stdout, sys.stderr = self._streams
        self.allow(time_to_load(self.seconds))

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """Pass over what holds no work of this exercise's, and any folder that is locked."""
        is_locked = collection_path.is_dir() and not os.access(collection_path, os.R_OK)
        return is_locked or is_no_part_of(Path(), short_path(collection_path)) or None

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        """A file that calls `sys.exit` as it loads is red too. pytest itself would crash."""
        try:
            return (yield)
        except SystemExit as error:
            self._note_load_failure(collector, error)
            return pytest.CollectReport(collector.nodeid, "failed", repr(error), [])

    def pytest_exception_interact(self, node: object, call: pytest.CallInfo[object]) -> None:
        """Note a file of tests that cannot be loaded."""
        if isinstance(node, pytest.Collector) and call.excinfo:
            self._note_load_failure(node, call.excinfo.value)
            self._stop_at_an_alarm(call.excinfo.value)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        """pytest calls this for `pytest.exit` too."""
        if isinstance(excinfo.value, pytest.exit.Exception):
            cause = excinfo.value.__cause__
            is_code = isinstance(cause, UserCodeError)
            self._error = cause if is_code else RuzzleError(excinfo.value.msg)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        """Refuse feature files with mistakes, or else do the job."""
        try:
            if mistakes := [item.message for item in session.items if isinstance(item, Mistakes)]:
                raise RuzzleError("\n".join(mistakes))
            self.tests = {item: describe(item) for item in session.items}
            if not self._error:
                with shortcuts.quick_step_lookup():
                    self._work(self)
        except (Exception, Alarm, SystemExit) as error:
            self._error = RuzzleError(error.msg) if type(error) is pytest.exit.Exception else error
        self._is_done = True
        self._sink.restart_clock(None)
        return True

    def pytest_bdd_before_step(self, request: pytest.FixtureRequest, step: Step) -> None:
        """Give each step its own time. Where the code's runner times it, this is a backstop."""
        if not self.has_dojo_plugin:
            return self.allow(self.seconds)
        definition = Definitions.seen_by(request.node).of(step)
        stated = internals.fixtures_named("time_limit", request.node)
        search = (stated and request.getfixturevalue("time_limit")) or RUNG_SECONDS
        if self._announced and not self._rung_limit and search != RUNG_SECONDS:
            self.send(replace(self._announced, seconds=search))
        solvers = internals.fixtures_named("solver", request.node)
        if definition and definition.is_ours and len(solvers) <= 1:
            return self.allow(None)
        return self.allow(self._rung_limit or self.seconds + search)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """Note how the set-up, the test and the tear-down went."""
        if call.excinfo:
            self._stop_at_an_alarm(call.excinfo.value)
        report = yield
        if report.failed and call.excinfo and not self._outcome.failure:
            error = call.excinfo.value
            is_asserted = isinstance(error, AssertionError | pytest.fail.Exception)
            self._outcome = Outcome("red", failure_of(item, error), is_asserted)
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """A subtest can fail in a test that passes."""
        if report.failed and not self._outcome.failure:
            self._outcome = Outcome("red", Failure(Fault.CODE, report.longreprtext), True)
        elif report.skipped and not self._outcome.failure:
            self._outcome = Outcome("skipped")

    def _note_load_failure(self, file: pytest.Collector, error: BaseException) -> None:
        test = Test(Group.UNIT_TESTS, f"Loading {file.name}", file.nodeid)
        self.load_failures.append((test, _load_failure(error, file.path)))

    def _stop_at_an_alarm(self, error: BaseException) -> None:
        """A worker would be killed here, and the verdict must be the same without one."""
        if isinstance(error, Alarm):
            self._error = error
            self._sink.restart_clock(None)


@contextmanager
def _scratch_folder() -> Iterator[str]:
    """A temporary folder. Making and deleting it is not put down to the learner's code."""
    with unobserved():
        folder = TemporaryDirectory()
    try:
        yield folder.name
    finally:
        with unobserved():
            folder.cleanup()


def _load_failure(error: BaseException, file: Path | None = None) -> Failure:
    """Why a file could not be collected. pytest wraps the error from a module or a conftest.py."""
    if type(error).__module__.startswith("_pytest"):
        error = error.__cause__ or error
    files = [frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__)]
    users_files = list(filter(is_users_file, files))
    is_unwritten = isinstance(error, ImportError) and users_files[-1:] == [str(file)]
    return Failure(Fault.CODE, str(explained(error)), does_not_load=True, is_unwritten=is_unwritten)
