"""The history holds what was really judged, whatever else is in the folder or goes wrong."""

import subprocess
import sys

import pytest

from ruzzle.dojo import actions
from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.katas import create
from ruzzle.dojo.logged_run import judge_and_log
from tests.exercises import run_pytest, write
from tests.integration.dojo.counting import SOLUTIONS, WRITES_IT_ONCE, counting_ladder

pytestmark = pytest.mark.warm


@pytest.fixture
def counting(tmp_path):
    exercise = counting_ladder(tmp_path)
    with new_runner() as runner:

        def save(files):
            write(tmp_path, files)
            return judge_and_log(exercise, runner)

        save.exercise = exercise
        yield save


@pytest.mark.parametrize(
    ("edit", "kept"), [({"reach.txt": "2"}, b"2"), ({"solution.py": SOLUTIONS[1]}, b"1")]
)
def test_a_file_is_output_until_the_learner_saves_it_or_a_run_only_reads_it(counting, edit, kept):
    counting({"solution.py": "def reach():\n    open('reach.txt', 'w').write('1')\n    return 1"})
    counting({"solution.py": SOLUTIONS[0]})
    counting(edit)
    judged = history.with_files(history.read_log(counting.exercise))
    assert [files.get("reach.txt") for _, files in judged] == [None, None, kept]


def test_undo_names_a_file_of_output_that_has_been_edited(counting):
    counting({"solution.py": WRITES_IT_ONCE})
    counting({"reach.txt": "0"})
    assert "Could not restore reach.txt" in actions.undo(counting.exercise)


def test_undo_mends_the_last_break_first_and_only_then_brings_deleted_tests_back(counting):
    test = counting.exercise.folder / "tests/test_x.py"
    counting({"solution.py": "reach = lambda: 1", "tests/test_x.py": "def test_x(): assert True"})
    test.unlink()
    counting({"solution.py": "reach = lambda: 1  # tidy"})
    counting({"solution.py": "reach = lambda: 0"})
    actions.undo(counting.exercise)
    assert ("tidy" in counting.exercise.solution.read_text(), test.exists()) == (True, False)
    counting({"solution.py": "reach = lambda: 1  # tidier"})
    actions.undo(counting.exercise)
    assert test.exists()


def test_a_higher_rung_is_green_after_an_older_log_that_counted_more_tests(counting):
    old = '{"time": 1, "green": 7, "total": 9, "task": "Rung 2", "rung": 2}\n'
    write(counting.exercise.folder, {history.LOG: old})
    assert counting({"solution.py": "reach = lambda: 2"}).light == "green"


def test_a_broken_data_file_is_restored(counting):
    counting({"solution.py": SOLUTIONS[1], "reach.txt": "2"})
    counting({"reach.txt": "oops"})
    assert "when 2 of 3 were green" in actions.undo(counting.exercise)
    assert counting({}).green == 2


def test_deleted_unit_tests_do_not_outweigh_higher_rungs(counting):
    tests = "".join(f"def test_{n}(): assert True\n" for n in range(5))
    assert counting({"solution.py": "reach = lambda: 1", "tests/test_x.py": tests}).green == 6
    (counting.exercise.folder / "tests/test_x.py").unlink()
    counting({"solution.py": "reach = lambda: 2"})
    assert "already as they were when 2 of 3" in actions.undo(counting.exercise)


def test_undo_takes_back_a_jump(counting):
    counting({"solution.py": "reach = lambda: 1"})
    actions.jump(counting.exercise, 3)
    counting({})
    assert "before the jump" in actions.undo(counting.exercise)
    assert counting.exercise.solution.read_text() == "reach = lambda: 1"
    assert counting({}).light == "red"


def test_undo_asks_nothing_when_it_would_change_nothing(ruzzle, counting):
    counting({"solution.py": "reach = lambda: 2"})
    run = ruzzle("kata", "undo", cwd=counting.exercise.folder)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout == "Your files are already as they were when 2 of 3 were green.\n"


def test_a_scenario_that_is_itself_wrong_is_logged_with_the_reason(ruzzle, solved):
    write(solved, {"features/mine.feature": "Scenario: no feature"})
    assert ruzzle("kata", "next").returncode == 2
    [entry] = history.read_log(Exercise(solved, "ruzzle"))
    assert (entry.light, "features/mine.feature:1" in entry.why) == ("broken", True)


@pytest.mark.parametrize("last", ["", '{"time": 1, "task": {"title": "stale"}}', "[]"])
def test_the_note_of_the_last_task_changes_no_hint(ruzzle, dojo, last):
    ruzzle("kata", "next")
    write(dojo, {".kata/last.json": last})
    assert "simplest list" in ruzzle("kata", "hint").stdout


def test_an_environment_made_in_the_exercise_is_ignored(ruzzle, solved):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", "."], cwd=solved, check=True)
    packages = next(solved.glob("[lL]ib/**/site-packages")).relative_to(solved).as_posix()
    write(solved, {f"{packages}/pkg/test_it.py": "def test_it(): assert 0", "lib/mine.py": ""})
    run = ruzzle("kata", "next")
    assert ("3 of 3 green" in run.stdout, run.stderr) == (True, "")
    assert run_pytest(solved).returncode == 0
    [(_, files)] = history.with_files(history.read_log(Exercise(solved, "ruzzle")))
    assert [name for name in files if name.lower().startswith(("lib", "bin"))] == ["lib/mine.py"]


def test_a_test_that_pytest_passes_over_gets_a_note(counting):
    with_init = "class TestIt:\n    def __init__(self): pass\n    def test_b(self): assert False"
    inherited = "class Base:\n    def test_c(self): assert True\nclass TestIt(Base): pass"
    files = {
        "tests/cell_tests.py": "def test_a(): assert False",
        "tests/test_with_init.py": with_init,
        "tests/test_inherited.py": inherited,
    }
    assert [note.partition(":")[0] for note in counting(files).notes] == [
        "test_a in tests/cell_tests.py is not run",
        "TestIt.test_b in tests/test_with_init.py is not run",
    ]


def test_an_exercise_inside_another_is_no_part_of_it(ruzzle, solved):
    create(solved / "pair")
    assert "3 of 3 green" in ruzzle("kata", "next").stdout
    assert "3 passed" in run_pytest(solved).stdout
    logged = history.contents_at(history.read_log(Exercise(solved, "ruzzle")))
    assert [name for name in logged.files if name.startswith("pair/")] == []
