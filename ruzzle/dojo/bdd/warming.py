"""Do before a save all that needs none of the learner's code, so that the verdict comes sooner."""

import io
from contextlib import redirect_stdout, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from ruzzle.dojo.bdd import internals
from ruzzle.dojo.bdd.choosing import fixture_modules
from ruzzle.dojo.bdd.collector import read_feature
from ruzzle.dojo.bdd.plugins import PLUGINS
from ruzzle.dojo.bdd.session import QUIET
from ruzzle.dojo.fixtures.under_test import shared_runner

_FOR_THE_SOLUTION = (
    "import ruzzle.dojo.fixtures.prepared, ruzzle.dojo.exercise.solution, ruzzle.user_code.adapter"
)


def warm_up(in_process: bool) -> None:
    """Import and parse what a run in the current folder will need."""
    code_runner = shared_runner(in_process)
    needs_code_runner = _names_our_plugin()
    if needs_code_runner:
        code_runner.start()
        for module in "ruzzle.dojo.plugin", *PLUGINS:
            import_module(module)
        fixture_modules(Path())
    with TemporaryDirectory() as empty, redirect_stdout(io.StringIO()):
        Path(empty, "pytest.ini").touch()
        pytest.main([*QUIET, "-pno:cacheprovider", empty])
    for path in Path().glob("features/**/*.feature"):
        with suppress(Exception):  # The run itself will say what is wrong with it.
            internals.gherkin_of(read_feature(path))
    if needs_code_runner:
        code_runner.call(exec, _FOR_THE_SOLUTION, {}, seconds=None)


def _names_our_plugin() -> bool:
    try:
        return b"ruzzle.dojo.plugin" in Path("pytest.ini").read_bytes()
    except OSError:
        return False
