"""The dojo's pytest plugin. pytest.ini names it with `-p`, or conftest.py in `pytest_plugins`.

It is not an entry point, or it would collect the feature files of every other project too.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from ruzzle.dojo.fixtures.under_test import UnderTest
    from ruzzle.dojo.format_1.climber import Climber

# Each comes before any that imports it, or pytest warns that it cannot rewrite its asserts.
pytest_plugins = [
    "ruzzle.dojo.bdd.step_modules",
    "ruzzle.dojo.bdd.explaining",
    "ruzzle.dojo.bdd.collector",
    "ruzzle.dojo.bdd.tidying",
    "ruzzle.dojo.bdd.dropped_answers",
    "ruzzle.dojo.bdd.choosing",
]


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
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
        help="The time limit of every rung. 0 means none, and runs your code in pytest's process.",
    )
    parser.addini("kata_solution", "The learner's file, in an exercise.")
    # `pythonpath = .` would let a learner's queue.py hide Python's own from our imports.
    sys.path.sort(key=lambda path: not path.startswith(sys.base_prefix) or "-packages" in path)
    if not hasattr(pluginmanager.hook, "pytest_bdd_apply_tag"):  # Autoloading is off, or is later.
        pluginmanager.register(import_module("pytest_bdd.plugin"), "pytest-bdd")


def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Let any conftest.py or test import the solution. Going last, its folder hides no library."""
    sys.path += [str(early_config.rootpath), str(early_config.rootpath / "tests")]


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


@pytest.fixture
def climber(under_test: "UnderTest") -> "Climber":
    """The strategy under test, as the steps of a format-1 exercise know it."""
    from ruzzle.dojo.format_1.climber import Climber

    return Climber(under_test)
