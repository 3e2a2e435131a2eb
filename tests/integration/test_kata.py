import queue
import re
import signal
import subprocess
import sys
import threading

import pytest

from ruzzle.dojo.exercise.writing import create
from tests.exercises import run_pytest
from tools.oracle import ROOT

RIGHT = """
from tools.oracle import words_on

def solve(grid, words):
    return words_on(grid.rows, words)
"""
EVERY_PATH = """
def solve(grid, words):
    def walk(path):
        yield grid.spell(path)
        if len(path) < LONGEST:
            for cell in grid.neighbours(path[-1]):
                if cell not in path:
                    yield from walk([*path, cell])
    return {word for cell in grid.cells for word in walk([cell]) if word in words}
"""


@pytest.fixture
def dojo(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    return create(tmp_path).folder


def test_the_stub_passes_no_rung(ruzzle, tmp_path):
    assert ruzzle("kata", "init", "new", "--unit-tests").returncode == 0
    run = run_pytest(tmp_path / "new")
    assert run.returncode == 1
    assert re.search(r"= 45 failed in", run.stdout)


def test_the_starter_unit_tests_fit_the_project_s_own_cell_and_cell_set(tmp_path):
    create(tmp_path, unit_tests=True)
    (tmp_path / "solution.py").write_text("from ruzzle import Cell, CellSet")
    assert "11 passed" in run_pytest(tmp_path, "tests").stdout


def test_init_refuses_a_folder_that_holds_anything(ruzzle, tmp_path):
    (tmp_path / ".notes").write_text("mine")
    assert ruzzle("kata", "init", ".").returncode == 2
    assert [path.name for path in tmp_path.iterdir()] == [".notes"]


def test_a_right_solution_reaches_the_top(ruzzle, dojo):
    (dojo / "solution.py").write_text(RIGHT)
    run = ruzzle("kata", "next", cwd=dojo / "features")
    assert run.returncode == 0
    assert "33 of 33" in run.stdout
    assert "ruzzle compare --strategy solution.py" in run.stdout


def test_an_exercise_keeps_the_word_list_that_its_answers_are_for(dojo):
    (dojo / "solution.py").write_text(RIGHT)
    (dojo / "word-lists/en.txt").write_text("set\nzoo\n")
    (dojo / "features/ladder/answers/4x4.txt").write_text("set\n")
    (dojo / "features/ladder/answers/5x5.txt").write_text("set\n")
    assert "1 passed" in run_pytest(dojo, "-k", "dictionary").stdout


def test_next_stops_at_the_first_red_rung_and_hint_gives_its_hint(ruzzle, dojo):
    (dojo / "solution.py").write_text("def solve(grid, words):\n    print('hi')\n    return words")
    run = ruzzle("kata", "next")
    assert run.returncode == 1
    for shown in "2 of 33", "Given a 1x1 grid 'a'", "unexpected: 'b'", "printed:\n  hi":
        assert shown in run.stdout
    assert "grid.rows[0][0]" not in run.stdout
    assert "grid.rows[0][0]" in ruzzle("kata", "hint").stdout


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("return [", "solution.py, line 2:\n    return ["),
        ("return 1 / 0", "solution.py, line 2, in solve:\n    return 1 / 0\nZeroDivisionError"),
        ("return solve(grid, words)", "What should make it stop"),
        ("return [*grid]", "The tiles are in grid.rows"),
        ("return words[:1]", "list(words)"),
        ("found = []", "Is a `return` missing?"),
        ("return 'a'", "Return ['a']"),
        ("import os; os._exit(3)", "the process died"),
        ("while True: pass", "stopped. It had got to\nsolution.py, "),
    ],
)
def test_a_beginner_s_slip_gets_advice(ruzzle, dojo, body, advice):
    (dojo / "solution.py").write_text(f"def solve(grid, words):\n    {body}\n")
    run = ruzzle("kata", "next", env={"COLUMNS": "200"})
    assert (run.returncode, run.stderr) == (1, "")
    assert advice in run.stdout


@pytest.mark.parametrize(
    ("longest", "rung", "nudge"),
    [("16", "few words", "how many of those paths"), ("words.longest", "dictionary", "pencil")],
)
def test_each_wall_says_how_many_paths_there_are(dojo, longest, rung, nudge):
    (dojo / "solution.py").write_text(EVERY_PATH.replace("LONGEST", longest))
    out = run_pytest(dojo, "-k", rung.replace(" ", " and "), "--rung-limit=0.5").stdout
    assert "12,029,640 paths" in out
    assert nudge in out


def test_reset_asks_first_and_keeps_every_copy(ruzzle, dojo):
    stub = (dojo / "solution.py").read_text()
    (dojo / "solution.py").write_text("first")
    assert ruzzle("kata", "reset", stdin="n\n").returncode == 1
    assert (dojo / "solution.py").read_text() == "first"
    ruzzle("kata", "reset", stdin="y\n")
    (dojo / "solution.py").write_text("second")
    ruzzle("kata", "reset", "--yes")
    assert [path.read_text() for path in sorted(dojo.glob("solution*"))] == [
        stub,
        "first",
        "second",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_watch_climbs_again_on_save(dojo):
    command = [sys.executable, "-m", "ruzzle", "kata", "watch"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=dojo, **pipes) as process:
        lines = queue.Queue()
        reader = threading.Thread(target=lambda: [*map(lines.put, process.stdout)], daemon=True)
        reader.start()

        def screen():
            return "".join(iter(lambda: lines.get(timeout=60).partition("Watching")[0], ""))

        try:
            assert "0 of 33" in screen()
            (dojo / "solution.py").write_text("def solve(grid, words): return []")
            assert "1 of 33" in screen()
        finally:
            process.send_signal(signal.SIGINT)
            reader.join(30)


def test_outside_an_exercise_it_says_how_to_make_one(ruzzle):
    run = ruzzle("kata", "next")
    assert run.returncode == 2
    assert "ruzzle kata init" in run.stderr


def test_no_wrong_solver_survives_the_ladder_and_every_rung_earns_its_place(ruzzle):
    run = ruzzle("kata", "audit", env={"COLUMNS": "200"})
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Caught 40 of 40 wrong solvers with 33 rungs. Rungs that catch nothing new: none" in (
        run.stdout
    )


def test_the_five_original_scenarios_catch_few(ruzzle):
    run = ruzzle("kata", "audit", "--tag", "original")
    assert run.returncode == 1
    assert "with 5 rungs" in run.stdout
    assert "uses a cell twice" in run.stdout.partition("These survive")[2]


def test_the_ladder_takes_a_strategy_by_name_or_by_file(tmp_path):
    (tmp_path / "mine.py").write_text("def solve(grid, words): return []")
    one_cell = "features/ladder/01_one_cell.feature"
    assert "3 passed" in run_pytest(ROOT, one_cell, "--strategy=word-search").stdout
    mine = run_pytest(ROOT, one_cell, f"--strategy={tmp_path / 'mine.py'}").stdout
    assert "1 failed, 2 passed" in mine
    assert "The only letter is the only word[mine.py]" in mine
    assert "missing:    'a'" in mine
    assert run_pytest(ROOT, one_cell, "--strategy=magic").returncode == 2


def test_a_user_s_file_and_the_gallery_stay_out_of_the_other_katas(ruzzle):
    picked = run_pytest(
        ROOT, "features", "--strategy=ruzzle.dojo.gallery:Right", "--co", "-q"
    ).stdout
    assert "features/ladder" in picked
    assert "features/maze" not in picked
    audit = ruzzle("kata", "audit", "maze", cwd=ROOT / "features")
    assert (audit.returncode, "no word-grid scenario" in audit.stderr) == (2, True)


def test_scenarios_that_do_not_run_are_never_counted_as_green(ruzzle, dojo):
    (dojo / "solution.py").write_text("def solve(grid, words): return []")
    first = dojo / "features/ladder/01_one_cell.feature"
    (dojo / "features/mine.feature.txt").write_text(first.read_text())
    first.write_text(first.read_text().replace("@original", "@skip"))
    run = ruzzle("kata", "next")
    assert "1 of 31 green" in run.stdout
    assert "mine.feature.txt is not run" in run.stderr
    assert run.stderr.count("tagged @skip") == 2


def test_moving_a_global_into_a_helper_module_changes_nothing(dojo):
    (dojo / "helper.py").write_text("found = []")
    (dojo / "solution.py").write_text(
        "from helper import found\n"
        "def solve(grid, words):\n"
        "    found.extend(word for word in words if word == 'a')\n"
        "    return found\n"
    )
    assert "3 passed" in run_pytest(dojo, "features/ladder/01_one_cell.feature").stdout


def test_a_missing_solution_says_how_to_get_one(ruzzle, dojo):
    (dojo / "solution.py").unlink()
    run = ruzzle("kata", "next")
    assert (run.returncode, "ruzzle kata reset" in run.stderr) == (2, True)
