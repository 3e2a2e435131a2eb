"""The one judge: in one process, again and again, and never green while something is wrong."""

import json
import os
import subprocess
import sys
from dataclasses import asdict

import pytest

from ruzzle.dojo import actions
from ruzzle.dojo.driver import new_runner, warm_up
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.judge import judge
from ruzzle.dojo.katas import create
from ruzzle.dojo.verdict import Aim
from tests.exercises import right_solution, run_pytest, write
from tests.integration.dojo.learners_files import MINE, MY_STEPS

AS_IN_A_BROWSER = """
import contextlib, dataclasses, json, os, pathlib, signal, subprocess, sys, threading, traceback

def forbidden(*_, **__):
    traceback.print_stack(file=sys.__stderr__)
    os._exit(1)

with contextlib.suppress(ImportError):
    import trio  # Another pytest plugin imports it, and its import starts a process.

sys.modules["psutil"] = None
del signal.setitimer
threading.Thread.start = subprocess.Popen.__init__ = os.fork = forbidden

from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.judge import judge
from ruzzle.dojo.verdict import Aim

exercise = Exercise.around(pathlib.Path(sys.argv[1]))
for edits in json.load(sys.stdin):
    for name, text in edits.items():
        (exercise.folder / name).parent.mkdir(exist_ok=True)
        (exercise.folder / name).write_text(text)
    verdict = judge(exercise, new_runner(in_process=True), Aim(float(sys.argv[2])))
    print(json.dumps(dataclasses.asdict(verdict)))
"""
NOTHING = "def solve(grid, words):\n    print('mine')\n    return []\n"
FROM_A_PACKAGE = {"solution.py": "from _lib.h import solve"}
LADDER_EDITS = [
    {"solution.py": NOTHING},
    {**FROM_A_PACKAGE, "_lib/h.py": right_solution("ruzzle")},
    {"_lib/h.py": "def solve(grid, words):\n    return 1 / 0\n"},
    {"_lib/h.py": right_solution("ruzzle"), "tests/test_x.py": "def test_x():\n    assert 1 == 2"},
    {"tests/test_x.py": "def test_x():\n    assert 1 == 1"},
    {"features/mine.feature": MINE},
    {"features/mine.feature": MINE.replace("Sums", "Totals")},
]


def in_a_worker(exercise):
    with new_runner() as runner:
        return json.loads(json.dumps(asdict(judge(exercise, runner, Aim(60)))))


def in_one_interpreter(folder, edits, limit=60):
    command = [sys.executable, "-P", "-c", AS_IN_A_BROWSER, folder, str(limit)]
    run = subprocess.run(
        command, input=json.dumps(edits), capture_output=True, text=True, timeout=120
    )
    assert run.returncode == 0, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows times code with a thread")
class TestWithNoProcessThreadOrTimer:
    def test_each_edit_gets_the_verdict_that_a_worker_gives(self, solved):
        expected = []
        for edits in LADDER_EDITS:
            write(solved, edits)
            expected.append(in_a_worker(Exercise(solved, "ruzzle")))
        assert [each["green"] for each in expected] == [1, 3, 0, 3, 4, 4, 4]
        for name in "tests/test_x.py", "features/mine.feature":
            (solved / name).unlink()
        texts = [
            {n: t.replace("\n    ", "\n").lstrip() if "feature" in n else t for n, t in e.items()}
            for e in LADDER_EDITS
        ]
        assert in_one_interpreter(solved, texts) == expected

    def test_the_course_does_too_time_after_time(self, tmp_path):
        actions.jump(course := create(tmp_path, "bdd"), 2)
        right = course.solution.read_text()
        wrong = right.replace("row[0], row", "row")
        first, broken, last = in_one_interpreter(
            tmp_path, [{}, {"solution.py": wrong}, {"solution.py": right}]
        )
        assert first == last == in_a_worker(course)
        assert (first["task"]["title"], bool(broken["reds"])) == (
            "Pin this down: A word that is not on the grid is not found.",
            True,
        )

    @pytest.mark.parametrize("file", ["solution.py", "tests/test_x.py"])
    def test_an_endless_loop_is_stopped_with_its_line(self, solved, file):
        loop = "def solve(grid=0, words=0):\n    while True: pass\ntest_x = solve\n"
        [verdict] = in_one_interpreter(solved, [{file: loop}], limit=1)
        assert f"stopped. It had got to\n{file}, " in verdict["reds"][0]["failure"]["message"]


def test_missing_rungs_are_named_and_are_not_the_top(ruzzle, dojo):
    write(dojo, {"solution.py": right_solution("ruzzle")})
    for path in dojo.glob("features/ladder/0[3-9]*.feature"):
        path.unlink()
    (dojo / "features/ladder/02_two_cells.feature").write_text("")
    run = ruzzle("kata", "next")
    assert (run.returncode, "3 of 35 green" in run.stdout) == (1, True)
    assert "Rung 4 is missing: A word need not fill the grid" in run.stdout
    assert "34 The whole dictionary" in run.stdout
    (dojo / "features/ladder/hints.toml").unlink()
    run = ruzzle("kata", "next")
    assert (run.returncode, "hints.toml is missing" in run.stderr) == (2, True)
    ruzzle("kata", "undo", "--yes")
    assert "3 of 35 green" in ruzzle("kata", "next").stdout


@pytest.mark.parametrize(
    ("right", "slip", "reason"),
    [
        ("def _(number, other)", "async def _(number, other)", "never awaits"),
        ("assert number == other", "return number == other", "needs `assert`"),
        ("assert number == other", "number == other", "needs `assert`"),
        ("assert number == other", "assert (number == other, 'why')", "needs `assert`"),
        ("def _(number, other)", "def test_it(number, other)", "Rename it"),
        ('parsers.parse("it is {other:d}")', '"it is {other:d}"', "Write parsers.parse("),
    ],
)
@pytest.mark.parametrize("kata", ["ruzzle", "bdd"])
def test_a_slip_in_a_step_is_red_with_its_reason(
    ruzzle, request, tmp_path, kata, right, slip, reason
):
    steps = MY_STEPS.replace(right, slip)
    if kata == "bdd":
        actions.jump(create(tmp_path, kata), 2)
        files = {"conftest.py": steps, "tests/test_x.py": "from conftest import *"}
    else:
        request.getfixturevalue("solved")
        files = {"steps/mine.py": steps, "tests/test_x.py": "from steps.mine import *"}
    write(tmp_path, files | {"features/mine.feature": MINE.replace("3", "2")})
    run = ruzzle("kata", "next", env={"COLUMNS": "200"})
    assert (run.returncode, reason in run.stdout) == (1, True), run.stdout
    assert kata == "bdd" or run_pytest(tmp_path).returncode == 1


@pytest.mark.parametrize("body", ["return 1 == 2", "1 == 2", "assert (1 == 2, 'why')"])
def test_a_unit_test_that_cannot_fail_is_red(ruzzle, solved, body):
    write(solved, {"tests/test_x.py": f"def test_x():\n    {body}"})
    assert "A test is red: test_x" in ruzzle("kata", "next").stdout


def test_a_ladder_that_is_all_skipped_is_not_the_top(ruzzle, solved):
    feature = solved / "features/ladder/01_one_cell.feature"
    feature.write_text(f"@skip\n{feature.read_text()}")
    assert ruzzle("kata", "next").returncode == 2


def test_an_empty_cell_of_examples_is_no_words(solved):
    outline = """
        Feature: f
          Scenario Outline: s
            Given a 1x1 grid 'a'
            And a word set containing '<word>'
            Then the words '<found>' are found
            Examples:
              | word | found |
              | a    | a     |
              | b    |       |
    """
    write(solved, {"features/mine.feature": outline})
    assert "2 passed" in run_pytest(solved, "features/mine.feature").stdout


def test_stale_bytecode_is_not_judged(ruzzle, tmp_path):
    actions.jump(course := create(tmp_path, "bdd"), 2)
    subprocess.run([sys.executable, "-m", "compileall", "-q", "solution.py"], cwd=tmp_path)
    saved = course.solution.stat()
    course.solution.write_text(
        course.solution.read_text().replace("text in words", "text != words")
    )
    os.utime(course.solution, ns=(saved.st_atime_ns, saved.st_mtime_ns))
    assert "is red" in ruzzle("kata", "next").stdout


@pytest.mark.parametrize("option", ["-n 2", "-nauto", "--lf"])
def test_settings_that_would_split_or_shorten_the_run_do_not(ruzzle, solved, option):
    ini = solved / "pytest.ini"
    ini.write_text(ini.read_text().replace("-rN", f"-rN {option}"))
    assert "3 of 3 green" in ruzzle("kata", "next").stdout


@pytest.mark.parametrize("option", ["-d --tx popen", "--looponfail"])
def test_xdists_other_options_are_refused_as_if_it_were_not_installed(ruzzle, solved, option):
    ini = solved / "pytest.ini"
    ini.write_text(ini.read_text().replace("-rN", f"-rN {option}"))
    run = ruzzle("kata", "next")
    assert f"unrecognized arguments: {option.split()[0]}" in run.stdout + run.stderr


def test_a_folder_where_nothing_can_be_kept_still_gets_a_verdict(ruzzle, solved):
    (solved / ".kata").write_text("a file, so that even root cannot write under it")
    assert "3 of 3 green" in ruzzle("kata", "next").stdout


@pytest.mark.parametrize("kata", ["ruzzle", "maze", "bulls", "sudoku"])
def test_discovery_shows_no_parametrised_test_outside_a_python_file(tmp_path, kata):
    """VS Code splits the id of every such test on `.py`."""
    hook = """
        def pytest_sessionfinish(session):
            print("parametrised:", sum(hasattr(item, "callspec") for item in session.items))
    """
    write(create(tmp_path, kata).folder, {"conftest.py": hook})
    assert "parametrised: 0" in run_pytest(tmp_path, "--collect-only").stdout
    assert "parametrised: 0" not in run_pytest(tmp_path, "-x").stdout


@pytest.mark.parametrize(
    ("body", "is_told"),
    [
        ("return list(words)", True),
        ("return [w for w in words if w in ''.join(grid.rows[0])]", True),
        ("return [w for w in words if w in {*grid.rows[0], ''.join(grid.rows[0])}]", False),
        ("return [t for t in grid.rows[0] if t in words]", False),
    ],
)
def test_a_learner_who_starts_from_the_words_hears_of_it_at_once(ruzzle, dojo, body, is_told):
    write(dojo, {"solution.py": f"def solve(grid, words): {body}"})
    assert ("starts from the words" in ruzzle("kata", "next").stdout) is is_told


def test_verdicts_in_one_process_leave_no_runs_in_memory(tmp_path):
    script = """
import gc, pathlib, pytest
from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.judge import judge
from ruzzle.dojo.katas import create

exercise = create(pathlib.Path("kata"))
for _ in range(6):
    judge(exercise, new_runner(in_process=True))
    gc.collect()
    print(sum(type(each) is pytest.Config for each in gc.get_objects()))
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    counts = run.stdout.split()
    assert counts[2] == counts[5]


@pytest.mark.parametrize("edited", [b"2 + 2 == 5", b"2 + 3 == 5"])
def test_steps_are_judged_as_they_are_now_and_not_as_they_were_at_the_warm_up(solved, edited):
    steps = solved / "steps/mine.py"
    header = b"from pytest_bdd import then\n@then('it adds up')\ndef adds_up():\n    assert "
    steps.write_bytes(header + b"2 + 2 == 5")
    (solved / "features/mine.feature").write_text("Feature: F\n Scenario: S\n  Then it adds up\n")
    saved = steps.stat().st_mtime_ns
    exercise = Exercise.around(solved)
    with new_runner() as runner:
        warm_up(exercise, runner)
        steps.write_bytes(header + edited)
        os.utime(steps, ns=(saved, saved))
        messages = [red.failure.message for red in judge(exercise, runner).reds]
    if edited == b"2 + 3 == 5":
        assert messages == []
    else:
        assert messages[0].endswith("assert (2 + 2) == 5")
