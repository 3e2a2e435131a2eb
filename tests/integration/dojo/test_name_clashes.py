"""A learner's file may have the name of one of Python's modules, or of a library's."""

import subprocess
import sys

import pytest

from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.history import read_log
from ruzzle.dojo.katas import create
from tests.exercises import write

NOTHING = "def solve(grid, words):\n    return []\n"
UNIT_TEST = """
    import solution
    from {name} import Mine

    def test_the_solution_and_the_test_share_one_class():
        assert solution.Mine is Mine
"""
GREETER = """
    from queue import GREETING

    def greet(name):
        return f"{GREETING}, {name}!"
"""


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


@pytest.mark.parametrize(
    ("name", "file"),
    [
        pytest.param("queue", "queue.py", id="Python's, and loaded already"),
        pytest.param("colorsys", "colorsys.py", id="Python's, and not loaded"),
        pytest.param("parse", "parse.py", id="a library's"),
        pytest.param("queue.mine", "queue/mine.py", id="a package"),
    ],
)
def test_unit_tests_get_the_file_that_the_rungs_get(ruzzle, dojo, name, file):
    if "/" in file:
        write(dojo, {"queue/__init__.py": ""})
    write(dojo, {file: "class Mine: pass", "tests/test_mine.py": UNIT_TEST.format(name=name)})
    write(dojo, {"solution.py": f"from {name} import Mine\n{NOTHING}"})
    assert "2 of 36 green" in ruzzle("kata", "next").stdout
    command = [sys.executable, "-P", "-m", "pytest", "tests"]
    assert "1 passed" in subprocess.run(command, cwd=dojo, capture_output=True, text=True).stdout


@pytest.mark.warm
def test_a_solution_that_plain_steps_import_gets_it_as_it_is_now(ruzzle, tmp_path):
    create(tmp_path, "blank")
    write(tmp_path, {"solution.py": GREETER, "queue.py": "GREETING = 'Hello'"})
    assert "1 of 1 green" in ruzzle("kata", "next").stdout
    write(tmp_path, {"queue.py": "GREETING = 'Howdy'"})
    assert "Howdy" in ruzzle("kata", "next").stdout
    (tmp_path / "queue.py").unlink()
    assert "cannot import name 'GREETING' from 'queue'" in ruzzle("kata", "next").stdout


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
