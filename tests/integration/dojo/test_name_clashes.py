"""A learner's file may have the name of one of Python's modules, or of a library's."""

import subprocess
import sys

import pytest

from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.history import read_log
from ruzzle.dojo.katas import create
from tests.exercises import write

NOTHING = "def solve(grid, words):\n    return []\n"
WRONG_QUEUE = """
    class Queue:
        def empty(self):
            return False
"""
TEST_OF_IT = """
    from queue import Queue

    def test_a_new_queue_is_empty():
        assert Queue().empty()
"""


def said_by_next(ruzzle):
    return " ".join(ruzzle("kata", "next").stdout.split())


def test_a_learner_s_files_may_have_the_names_of_python_s_own(ruzzle, solved):
    solution = "from queue import MINE\n" + (solved / "solution.py").read_text()
    write(solved, {"solution.py": solution, "queue.py": "MINE = 1", "copy.py": "1 / 0"})
    run = ruzzle("kata", "next")
    assert run.returncode == 0, run.stdout + run.stderr
    assert (
        "1 word" in ruzzle("solve", "at/", "--words=-", "--strategy=solution.py", stdin="at").stdout
    )
    command = [sys.executable, "-P", "-m", "pytest"]
    assert subprocess.run(command, cwd=solved, capture_output=True).returncode == 0


def test_a_test_does_not_pass_on_python_s_class_in_place_of_the_learner_s(ruzzle, dojo):
    write(dojo, {"solution.py": NOTHING, "queue.py": WRONG_QUEUE, "tests/test_q.py": TEST_OF_IT})
    assert "Rename your queue.py: Python or a library has" in said_by_next(ruzzle)
    command = [sys.executable, "-P", "-m", "pytest", "tests"]
    plain = subprocess.run(command, cwd=dojo, capture_output=True, text=True)
    assert "Rename your queue.py" in plain.stdout


@pytest.mark.warm
@pytest.mark.parametrize(
    ("file", "importer", "name", "named"),
    [
        pytest.param("queue.py", "solution.py", "queue", "queue.py", id="through the solution"),
        pytest.param("queue.py", "tests/conftest.py", "queue", "queue.py", id="for a fixture"),
        pytest.param("colorsys.py", "solution.py", "colorsys", "colorsys.py", id="not yet loaded"),
        pytest.param("parse.py", "solution.py", "parse", "parse.py", id="a library's name"),
        pytest.param("code/__init__.py", "solution.py", "code.cell", "code/", id="a package"),
    ],
)
def test_the_file_to_rename_is_named(ruzzle, dojo, file, importer, name, named):
    write(dojo, {file: "", "code/cell.py": "", "tests/test_mine.py": "import solution"})
    write(dojo, {importer: f"import {name}\n{NOTHING}"})
    assert f"Rename your {named}:" in said_by_next(ruzzle)


@pytest.mark.parametrize("name", ["queue", "cmd", "colorsys"])
def test_so_it_is_where_plain_steps_import_the_solution(ruzzle, tmp_path, name):
    create(tmp_path, "blank")
    greeter = "def greet(name):\n    return f'Hello, {name}!'"
    write(tmp_path, {"solution.py": f"from {name} import greet", f"{name}.py": greeter})
    assert f"Rename your {name}.py:" in said_by_next(ruzzle)
    (tmp_path / f"{name}.py").rename(tmp_path / "greeter.py")
    write(tmp_path, {"solution.py": "from greeter import greet"})
    assert "1 of 1 green" in said_by_next(ruzzle)


def test_a_coach_s_step_does_not_take_its_expected_value_from_the_learner_s_file(ruzzle, tmp_path):
    create(tmp_path, "blank")
    [steps] = tmp_path.glob("steps/test_*.py")
    steps.write_text(f"{steps.read_text()}\nimport colorsys\n")
    write(tmp_path, {"colorsys.py": ""})
    assert "Rename your colorsys.py:" in said_by_next(ruzzle)


@pytest.mark.warm
def test_a_package_of_tests_that_pytest_itself_imports_needs_no_other_name(ruzzle, dojo):
    both_ways = """
        from test.helpers import Helper
        from . import helpers

        def test_it_is_imported_once():
            assert Helper is helpers.Helper
    """
    write(dojo, {"test/__init__.py": "", "test/helpers.py": "class Helper: pass"})
    write(dojo, {"solution.py": NOTHING, "test/test_mine.py": both_ways})
    assert "2 of 36 green" in said_by_next(ruzzle)


@pytest.mark.warm
def test_it_hides_nothing_from_the_steps_and_never_hides_the_kata_s_tools(ruzzle, dojo):
    uses_pythons = "from queue import SimpleQueue"
    uses_the_tools = """
        import pytest
        from ruzzle import Grid

        def test_a_grid():
            assert Grid.parse("ab").width == pytest.approx(2)
    """
    write(dojo, dict.fromkeys(["queue.py", "ruzzle.py", "pytest.py"], "1 / 0"))
    write(dojo, {"conftest.py": uses_pythons, "steps/more.py": uses_pythons})
    write(dojo, {"solution.py": NOTHING, "tests/test_mine.py": uses_the_tools})
    assert "2 of 36 green" in ruzzle("kata", "next").stdout


@pytest.mark.warm
def test_beside_such_a_file_a_test_that_is_written_first_is_still_red_and_not_broken(ruzzle, dojo):
    write(dojo, {"solution.py": NOTHING, "queue.py": ""})
    ruzzle("kata", "next")
    write(dojo, {"tests/test_cell.py": "from cell import Cell"})
    assert "No module named 'cell'" in ruzzle("kata", "next").stdout
    assert read_log(Exercise(dojo, "ruzzle"))[-1].light == "red"
