"""The pytest plugin of a ladder exercise, whose pytest.ini names it with `-p`.

It is not an entry point, or it would collect the feature files of every other project too.
"""

import sys
from importlib import import_module
from pathlib import Path

import pytest

from ruzzle.dojo.bdd.name_clashes import refuse_clashing_imports
from ruzzle.dojo.exercise.folder import SOLUTION, Exercise
from ruzzle.dojo.exercise.listing import is_no_part_of
from ruzzle.dojo.migration import migrate
from ruzzle.errors import RuzzleError

pytest_plugins = ["ruzzle.dojo.bdd.plugins"]
_remarks: list[str] = []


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
    parser.addini("kata_solution", "The learner's file, in an exercise.", default=SOLUTION)
    _migrate(pluginmanager)
    # `pythonpath = .` would let a learner's queue.py hide Python's own from our imports.
    sys.path.sort(key=lambda path: not path.startswith(sys.base_prefix) or "-packages" in path)
    if not hasattr(pluginmanager.hook, "pytest_bdd_apply_tag"):  # Autoloading is off, or is later.
        pluginmanager.register(import_module("pytest_bdd.plugin"), "pytest-bdd")


def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Let any conftest.py or test import the solution. Going last, its folder hides no library."""
    sys.path += [str(early_config.rootpath), str(early_config.rootpath / "tests")]
    refuse_clashing_imports(early_config)


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """Pass over our hidden folders, another exercise, and pip's tests in a virtual environment."""
    root = config.rootpath
    if not collection_path.is_relative_to(root):
        return None
    return is_no_part_of(root, collection_path.relative_to(root).as_posix()) or None


def pytest_configure() -> None:
    """Say what was done while pytest was holding back all output."""
    while _remarks:
        print(_remarks.pop(), file=sys.stderr)


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    """Point from a screen full of red to the one rung that matters."""
    failed = [
        r for r in terminalreporter.stats.get("failed", ()) if r.nodeid.startswith("features")
    ]
    if failed:
        terminalreporter.write_line(f"\nStart with the lowest red: {failed[0].nodeid}")
        terminalreporter.write_line("`ruzzle kata next` or `pytest -x` shows that one alone.")


def _migrate(plugins: pytest.PytestPluginManager) -> None:
    """Migrate an exercise of format 1, before its conftest.py goes on to load its old steps."""
    for conftest in plugins.get_plugins():
        if __name__ in (listed := getattr(conftest, "pytest_plugins", ())):
            try:
                exercise = Exercise.around(Path(getattr(conftest, "__file__", "")).parent)
                said = migrate(exercise) if exercise else ""
            except RuzzleError as error:
                raise pytest.UsageError(str(error)) from None
            if said:
                _remarks.append(said)
                for name in listed[1:]:
                    plugins.set_blocked(name)
