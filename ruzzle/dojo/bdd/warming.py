"""Do before a save all that needs none of the learner's code, so that the verdict comes sooner."""

import io
import warnings
from contextlib import redirect_stdout, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from ruzzle.board import Grid
from ruzzle.dojo.bdd import internals, shortcuts
from ruzzle.dojo.bdd.choosing import fixture_modules
from ruzzle.dojo.bdd.collector import read_feature
from ruzzle.dojo.bdd.plugins import PLUGINS
from ruzzle.dojo.bdd.session import QUIET
from ruzzle.dojo.exercise.rungs import HINTS, parse_rungs
from ruzzle.dojo.fixtures import prepared
from ruzzle.dojo.fixtures.under_test import shared_runner
from ruzzle.strategies import DEFAULT, built_in
from ruzzle.text.step_text import tidied
from ruzzle.user_code.runner import Runner
from ruzzle.words import WordSet

_FOR_THE_SOLUTION = "import ruzzle.dojo.exercise.solution"
_A_STRATEGY_OF_OURS = "ruzzle.dojo.gallery:Right"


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
        with shortcuts.for_a_run(), shortcuts.quick_plugin_search():
            pytest.main([*QUIET, f"-ocache_dir={empty}", empty])
    _parse_the_files()
    if needs_code_runner:
        code_runner.call(exec, _FOR_THE_SOLUTION, {}, seconds=None)
        _search_a_grid(code_runner)


def _search_a_grid(code_runner: Runner) -> None:
    """The first load and the first search each work out much that later ones need."""
    grid = Grid.parse(tidied("ab/cd"), size="2x2")
    words = WordSet(["ab"])
    list(built_in(DEFAULT)(words).search(grid))
    code_runner.load(_A_STRATEGY_OF_OURS, seconds=None)
    code_runner.call(prepared.prepare, _A_STRATEGY_OF_OURS, words, seconds=None)
    code_runner.call(prepared.search, grid, seconds=None)


def _parse_the_files() -> None:
    """Parse the features, steps and hints. Each is kept under its text, so no edit is missed."""
    # If a file has a mistake, the run itself will say so.
    for path in Path().glob("features/**/*.feature"):
        with suppress(Exception):
            internals.gherkin_of(read_feature(path))
    for path in Path.cwd().glob("steps/*.py"):
        with suppress(Exception), warnings.catch_warnings(action="error"):
            shortcuts.rewrite_ahead(path)
    with suppress(Exception):
        parse_rungs(Path(HINTS).read_bytes())


def _names_our_plugin() -> bool:
    try:
        return b"ruzzle.dojo.plugin" in Path("pytest.ini").read_bytes()
    except OSError:
        return False
