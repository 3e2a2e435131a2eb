"""`ruzzle kata grade`, as a teacher runs it."""

import csv
import io
import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from time import sleep

import pytest

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.listing import stamps_of
from ruzzle.dojo.grading import pool
from tests.exercises import right_solution, write, zipped
from tests.grading import NOTHING, graded, stage, submit

RELEASED = Path(__file__).parents[2] / "released"


def test_a_download_gets_a_row_for_each_student_and_is_left_alone(ruzzle, tmp_path):
    top = {"solution.py": "from mine import solve", "mine.py": right_solution("ruzzle")}
    half = submit(tmp_path / "half", {"solution.py": stage(19)})
    history.append(Exercise(half, "ruzzle"), history.Entry(1, event="hint"))
    history.append(Exercise(half, "ruzzle"), history.Entry(2, event="jump", task="rung 20"))
    moodle = tmp_path / "moodle"
    write(moodle / "Zoë Müller_101_assignsubmission_file", top)
    write(moodle / "Bo_102_assignsubmission_file", {"notes.txt": ""})
    (moodle / "Bo_102_assignsubmission_file/kata.zip").write_bytes(zipped(half, "kata"))
    write(moodle / "Cy_103_assignsubmission_file", {"report.pdf": ""})
    (tmp_path / "class.zip").write_bytes(zipped(moodle, "."))
    before = stamps_of(half)

    run = ruzzle("kata", "grade", "class.zip", half, "--format", "json", "--output", "grades.csv")
    columns = "name", "id", "status", "green", "total", "hints", "jumps"
    assert [[row[key] for key in columns] for row in json.loads(run.stdout)] == [
        ["Bo", "102", "graded", 19, 35, 1, "rung 20"],
        ["Cy", "103", "not graded", None, None, None, None],
        ["Zoë Müller", "101", "graded", 35, 35, None, None],
        ["half", "", "graded", 19, 35, 1, "rung 20"],
    ]
    assert run.returncode == 1
    assert "Not graded: 1 of 4" in run.stderr
    assert "own report" in run.stderr
    assert stamps_of(half) == before

    written = (tmp_path / "grades.csv").read_bytes()
    assert written.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(written.decode("utf-8-sig"))))
    assert [rows[2][key] for key in columns] == ["Zoë Müller", "101", "graded", "35", "35", "", ""]
    assert rows[1]["green"] == ""


def test_the_table_shows_what_is_known_and_the_status_is_0(ruzzle, tmp_path):
    submit(tmp_path / "ann", {"solution.py": stage(1)})
    run = ruzzle("kata", "grade", "ann", env={"COLUMNS": "200"})
    assert run.returncode == 0
    assert run.stdout.splitlines()[1].split()[:6] == ["ann", "1/35", "?", "Rung", "2", "is"]
    assert "It has no log." in run.stdout
    assert "The same as the worked answer .stages/01_nothing.py" in run.stdout


def test_a_student_gains_nothing_by_their_own_scenarios_steps_or_settings(tmp_path):
    passing = "def pytest_runtest_protocol():\n    return True\n"
    lenient = """
        from pytest_bdd import parsers, then

        @then(parsers.re(".*"))
        def anything(): ...
    """
    folder = submit(
        tmp_path / "ann",
        {
            "solution.py": NOTHING,
            "conftest.py": passing,
            "features/conftest.py": passing,
            "features/__init__.py": "raise SystemExit",
            "steps/ladder.py": lenient,
            "steps/ladder/__init__.py": lenient,
            "steps/mine.py": lenient,
            "pytest.toml": '[pytest]\naddopts = ["-k", "empty"]',
            "test_more.py": "def test_true(): pass",
            "features/ladder/00_mine.feature": "Feature: Mine\n  Scenario Outline: Unfinished\n",
            "features/ladder/hints.toml": '["An empty word set finds nothing"]',
            "features/ladder/ladder.toml": "word_grid = false",
        },
    )
    for path in folder.glob("features/ladder/0[2-9]*"):
        path.unlink()
    [grade] = graded(folder)
    assert (grade.green, grade.total) == (1, 35)
    assert "list of rungs differs from the ladder's: it lacks 34 rungs" in grade.notes


def test_the_stages_cannot_be_read(tmp_path):
    code = "exec(open('.stages/34_word_search.py').read())"
    [grade] = graded(submit(tmp_path / "reader", {"solution.py": code}))
    assert grade.green == 0
    assert "FileNotFoundError" in grade.reason


def test_code_that_rewrites_the_scenarios_earns_nothing(tmp_path):
    code = "open('features/ladder/08_boards_never_seen.feature', 'a').write('\\n')\n" + NOTHING
    [grade] = graded(submit(tmp_path / "writer", {"solution.py": code}))
    assert grade.green == 0
    assert "changed the scenarios" in grade.reason


def test_code_that_fails_gets_0_and_work_that_cannot_be_run_gets_no_number(tmp_path):
    submit(tmp_path / "hangs", {"solution.py": "def solve(grid, words):\n    while True: pass"})
    submit(tmp_path / "dies", {"solution.py": "import os\nos._exit(3)"})
    submit(tmp_path / "typo", {"solution.py": "def solve(:"})
    submit(tmp_path / "lost").joinpath("solution.py").unlink()
    write(tmp_path / "odd", {"kata.json": '{"format": 2, "kata": "chess"}', "solution.py": ""})
    write(tmp_path / "newer", {"kata.json": '{"format": 99, "kata": "maze"}', "solution.py": ""})
    expected = {
        "hangs": (0, "Still running"),
        "dies": (0, "exit status 3"),
        "typo": (0, "SyntaxError"),
        "lost": (None, "no solution.py"),
        "odd": (None, "--kata"),
        "newer": (None, "newer ruzzle"),
        "absent": (None, "no such file"),
    }
    for grade in graded(*(tmp_path / name for name in expected)):
        green, reason = expected.pop(grade.name)
        assert (grade.green, grade.status) == (green, "not graded" if green is None else "graded")
        assert reason in grade.reason
    assert not expected


def test_a_submission_is_stopped_in_the_end_and_is_not_graded(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "MOST_SECONDS", 0.5)
    [grade] = graded(submit(tmp_path / "hangs", {"conftest.py": "while True: pass"}, "bdd"))
    assert (grade.green, grade.reason) == (None, "it was stopped after 0.5 seconds")


@pytest.mark.parametrize("kata", ["ruzzle", "blank"])
def test_what_one_submission_does_to_its_process_or_folders_reaches_no_other(
    tmp_path, monkeypatch, kata
):
    monkeypatch.setattr(pool.os, "cpu_count", lambda: 1)
    code = """
        import builtins, os, tempfile
        MARKS = "mark", "../mark", os.path.join(tempfile.gettempdir(), "mark")
        if hasattr(builtins, "who"):
            assert builtins.who == WHO
        else:
            assert not any(map(os.path.exists, MARKS))
        builtins.who = WHO
        for mark in MARKS:
            open(mark, "w").close()
        def solve(grid, words): return []
        def greet(name): return "Hello, world!"
    """
    names = "ann", "bo"
    folders = [
        submit(tmp_path / n, {"solution.py": code.replace("WHO", repr(n))}, kata) for n in names
    ]
    assert [grade.green for grade in graded(*folders)] == [1, 1]


FULL_DISK = "raise OSError(28, 'No space left on device')"


def test_work_that_meets_a_shortage_is_tried_again_and_never_gets_0_for_it(tmp_path):
    once = f"""
        from pathlib import Path
        tried = Path({str(tmp_path / "tried")!r})
        def solve(grid, words):
            if not tried.exists():
                tried.touch()
                {FULL_DISK}
            return []
    """
    submit(tmp_path / "once", {"solution.py": once})
    submit(tmp_path / "always", {"solution.py": FULL_DISK})
    once, always = graded(tmp_path / "once", tmp_path / "always")
    assert (once.green, always.green) == (1, None)
    assert "No space left" in always.reason


def test_no_red_is_believed_while_the_disk_is_full(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "_LEAST_FREE_BYTES", float("inf"))
    [grade] = graded(submit(tmp_path / "ann", {"solution.py": NOTHING}))
    assert (grade.green, grade.reason) == (None, "the disk was full while it ran")


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_ctrl_c_gives_the_grades_so_far_and_leaves_no_files(tmp_path, monkeypatch):
    begun, scratch = tmp_path / "begun", tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    slow = f"""
        import pathlib, tempfile, time
        tempfile.mkdtemp()
        pathlib.Path({str(begun)!r}).touch()
        time.sleep(60)
    """
    submit(tmp_path / "quick", {"solution.py": NOTHING})
    submit(tmp_path / "slow", {"solution.py": slow})
    on_one_processor = "import os; os.cpu_count = lambda: 1; from ruzzle.cli import main; main()"
    command = [sys.executable, "-c", on_one_processor, "kata", "grade", "quick", "slow"]
    with subprocess.Popen([*command, "--format=json"], cwd=tmp_path, stdout=subprocess.PIPE) as run:
        while not begun.exists() and run.poll() is None:
            sleep(0.05)
        run.send_signal(signal.SIGINT)
        quick, slow = json.loads(run.communicate(timeout=60)[0])
    assert run.returncode == 130
    assert (quick["green"], slow["green"], slow["reason"]) == (1, None, "grading was interrupted")
    assert list(scratch.iterdir()) == []


def test_the_course_gives_the_lessons_done_and_the_wrong_solvers_caught(tmp_path):
    one = submit(tmp_path / "one", kata="bdd", lessons_done=1)
    no_code = submit(tmp_path / "no-code", {"solution.py": NOTHING}, "bdd", lessons_done=2)
    rows = graded(one, no_code, submit(tmp_path / "new", kata="bdd"))
    found = [(grade.lessons, grade.caught) for grade in rows]
    assert (found[0], found[1][0], found[2]) == ((1, 6), 0, (0, 0))
    assert rows[0].worked_answer == ".stages/1/solution.py"


def test_a_test_that_never_ends_costs_only_itself_in_the_course(tmp_path):
    endless = {"tests/unit/test_endless.py": "def test_it():\n    while True: pass"}
    [grade] = graded(submit(tmp_path / "ann", endless, "bdd", lessons_done=1))
    assert (grade.lessons, grade.caught) == (1, 6)


def test_exercises_of_every_format_are_graded_on_todays_ladder(tmp_path):
    old = shutil.copytree(RELEASED / "format-1/maze", tmp_path / "maze")
    (old / "solution.py").write_text(right_solution("maze"))
    found = graded(old, RELEASED / "format-2/ruzzle", RELEASED / "format-2/sudoku")
    assert [(grade.green, grade.total) for grade in found] == [(20, 20), (19, 35), (15, 15)]


def test_names_stay_text(ruzzle):
    names = ["=1+1", "@SUM(A1)", "007", 'a;=b,"c"', "[red]\x1b[2J"]
    rows = csv.DictReader(io.StringIO(ruzzle("kata", "grade", *names, "--format", "csv").stdout))
    expected = ["'=1+1", "'@SUM(A1)", "'007", 'a;=b,"c"', r"'[red]\x1b[2J"]
    assert [row["name"] for row in rows] == expected
    assert r"[red]\x1b[2J" in ruzzle("kata", "grade", names[-1]).stdout


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--output=nowhere/grades.csv", "no folder called nowhere"),
        ("--output=class.zip", "such as class.csv"),
        ("--kata=chess", "unknown kata 'chess'"),
    ],
)
def test_a_wrong_option_is_refused_before_anything_is_run(ruzzle, option, message):
    run = ruzzle("kata", "grade", "class.zip", option)
    assert (run.returncode, run.stdout) == (2, "")
    assert message in run.stderr


def test_a_students_pythonpath_is_theirs_alone(ruzzle, tmp_path):
    files = {"solution.py": "from finder import solve", "src/finder.py": stage(19)}
    with_the_setting = submit(tmp_path / "ann", files)
    with (with_the_setting / "pytest.ini").open("a") as settings:
        settings.write("pythonpath = src\n")
    assert "19 of 35 green" in ruzzle("kata", "next", cwd=with_the_setting).stdout

    others = [submit(tmp_path / name, files) for name in ("bo", "cy")]
    assert [grade.green for grade in graded(with_the_setting, *others)] == [19, 0, 0]


def test_a_row_says_if_the_students_log_ends_higher_than_their_grade(ruzzle, tmp_path):
    code = f"open('only-at-home.txt').close()\n{stage(19)}"
    folder = submit(tmp_path / "ann", {"solution.py": code, "only-at-home.txt": ""})
    ruzzle("kata", "next", cwd=folder)
    (folder / "only-at-home.txt").unlink()
    [grade] = graded(folder)
    assert grade.green == 0
    assert "Its log ends with 19 green" in grade.notes
