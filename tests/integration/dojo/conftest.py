import sys

import pytest
from pytest_bdd.steps import step_function_context_registry

from ruzzle.dojo.exercise.writing import write_all
from ruzzle.dojo.katas import create
from tests.exercises import right_solution
from tests.integration.dojo.learners_files import start_of


@pytest.fixture
def dojo(tmp_path):
    """A new exercise of the ruzzle kata, in the folder where the `ruzzle` fixture runs."""
    return create(tmp_path).folder


@pytest.fixture
def solved(dojo):
    """The same with a right solution, and only the first three rungs, which are quick."""
    (dojo / "solution.py").write_text(right_solution("ruzzle"))
    for path in dojo.glob("features/ladder/0[2-9]*.feature"):
        path.unlink()
    hints = dojo / "features/ladder/hints.toml"
    hints.write_text(hints.read_text("utf-8").partition('["A word need not fill')[0], "utf-8")
    return dojo


@pytest.fixture
def no_steps_loaded(monkeypatch):
    """Hide the project's own `steps`, so that an exercise can be judged in this process."""
    for name in list(sys.modules):
        if name.partition(".")[0] == "steps":
            monkeypatch.delitem(sys.modules, name)
    # The judge forgets the steps of modules that are not loaded, and features/ needs them later.
    definitions = dict(step_function_context_registry)
    yield
    step_function_context_registry.update(definitions)


@pytest.fixture
def course(tmp_path):
    """Lay out the start of a lesson, with some replacements in its files."""

    def at(lesson, *edits):
        if not any(tmp_path.iterdir()):
            create(tmp_path, "bdd")
        write_all(tmp_path, start_of(lesson))
        for name, old, new in edits:
            assert old in (tmp_path / name).read_text()
            (tmp_path / name).write_text((tmp_path / name).read_text().replace(old, new))
        return tmp_path

    return at
