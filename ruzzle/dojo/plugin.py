"""The pytest plugin that runs feature files. A conftest.py names it in `pytest_plugins`.

It is not an entry point, or it would collect the feature files of every other project too.
"""

from collections.abc import Generator, Iterator
from pathlib import Path

import pytest
from pytest_bdd.parser import Step

from ruzzle.dojo.climber import Climber
from ruzzle.dojo.collector import (
    FeatureFile,
    chosen_strategies,
    scenario_of,
    strategies_named_by_steps,
)
from ruzzle.dojo.phrases import WRONG_SCENARIO
from ruzzle.errors import RuzzleError
from ruzzle.strategies import BUILT_IN
from ruzzle.user_code.failures import UserCodeError
from ruzzle.user_code.names import check_names_code, names_code
from ruzzle.user_code.runner import Runner
from ruzzle.user_code.strategies import check_strategy

RED_STEP = pytest.StashKey[Step]()


def pytest_addoption(parser: pytest.Parser) -> None:
    """Add `--strategy` and `--rung-limit`."""
    group = parser.getgroup("ruzzle")
    group.addoption(
        "--strategy",
        action="append",
        metavar="NAME",
        help="Run the ladder with this strategy alone: a built-in name, FILE.py or MODULE:NAME. "
        "Write it with an equals sign. Repeatable.",
    )
    group.addoption(
        "--rung-limit",
        type=float,
        metavar="SECONDS",
        help="The time limit of every rung. 0 means none, and lets breakpoint() and --pdb work.",
    )
    parser.addini("kata_solution", "The learner's file, in an exercise.")


def pytest_sessionstart(session: pytest.Session) -> None:
    """Refuse a strategy or a limit that makes no sense, before anything runs."""
    built_in = strategies_named_by_steps()
    try:
        if not (session.config.getoption("rung_limit") or 0) >= 0:
            raise RuzzleError("--rung-limit must be 0 or more")
        for name in chosen_strategies(session.config):
            if name in BUILT_IN:
                check_strategy(name)
            elif name not in built_in:
                check_names_code(name, built_in)
    except RuzzleError as error:
        pytest.exit(str(error), returncode=2)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> FeatureFile | None:
    """Collect every feature file."""
    if file_path.suffix.lower() != ".feature":
        return None
    return FeatureFile.from_parent(parent, path=file_path)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """Climb the ladder before anything else. A user's own code is for one kata: the first."""
    items.sort(key=lambda item: item.path.parent.name != "ladder")
    katas = {item: found[1].steps for item in items if (found := scenario_of(item))}
    if katas and any(map(names_code, chosen_strategies(config))):
        first = next(iter(katas.values()))
        config.hook.pytest_deselected(items=[item for item in katas if katas[item] != first])
        items[:] = [item for item in items if katas.get(item, first) == first]


def pytest_bdd_step_error(request: pytest.FixtureRequest, step: Step) -> None:
    """Remember which step went red."""
    request.node.stash[RED_STEP] = step


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """Report a red scenario by its file and line, with the message and no traceback."""
    report = yield
    step, error = item.stash.get(RED_STEP, None), call.excinfo and call.excinfo.value
    if step and report.failed and isinstance(error, RuzzleError | pytest.fail.Exception):
        refused = isinstance(error, RuzzleError) and not isinstance(error, UserCodeError)
        message = f"{WRONG_SCENARIO}: {error}" if refused else str(error)
        place = f"{item.nodeid.partition('::')[0] or item.path}:{step.line_number}"
        report.longrepr = f"{place}: {step.keyword} {step.name}\n\n{message}"
    return report


def pytest_terminal_summary(
    terminalreporter: pytest.TerminalReporter, config: pytest.Config
) -> None:
    """In an exercise, point from a screen full of red to the one rung that matters."""
    failed = [
        r for r in terminalreporter.stats.get("failed", ()) if r.nodeid.startswith("features")
    ]
    if config.getini("kata_solution") and failed:
        terminalreporter.write_line(f"\nStart with the lowest red: {failed[0].nodeid}")
        terminalreporter.write_line("`ruzzle kata next` or `pytest -x` shows that one alone.")


@pytest.fixture(scope="session")
def own_code_worker() -> Iterator[Runner]:
    """The one process in which users' strategies run."""
    with Runner() as worker:
        yield worker


@pytest.fixture
def climber(strategy: str, own_code_worker: Runner, pytestconfig: pytest.Config) -> Climber:
    """The strategy under test."""
    return Climber(strategy, own_code_worker, pytestconfig.getoption("rung_limit"))
