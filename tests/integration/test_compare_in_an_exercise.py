"""The marks and the profile. How far apart the marks lie is measured in benchmarks/marks.py."""

import json
from pathlib import Path

import pytest

from ruzzle.dojo.katas import create, kata_of
from ruzzle.dojo.marks import hints_for_next_mark
from tools.oracle import ROOT

FASTEST = (ROOT / "features/ladder/stages/marks/3_prune_by_prefix.py").read_text()
# Naming a built-in strategy leaves out the others, of which one would take all of its time limit.
QUICKLY = "--strategy", "prefix-pruning", "--strategy", "./solution.py", "--runs", "1"
MISSES_A_WORD = FASTEST.replace("list(found)", "list(found - {'plant'})")
SLOW_ONCE = """
import sys, time
quick = solve
def solve(grid, words):
    if grid.width == 4:
        time.sleep(getattr(sys, "pause", 5.5))
        sys.pause = 0
    return quick(grid, words)
"""


@pytest.fixture
def exercise(tmp_path):
    exercise = create(tmp_path)
    exercise.solution.write_text(FASTEST)
    return exercise


def first_hint(exercise):
    return hints_for_next_mark(exercise, kata_of(exercise).marks)[0]


def test_a_slow_solve_finishes_and_is_set_against_the_marks(ruzzle, exercise):
    exercise.solution.write_text(FASTEST + SLOW_ONCE)
    done = ruzzle("compare", *QUICKLY, "--format", "json")
    result = json.loads(done.stdout)
    assert [(run["strategy"], run["complete"]) for run in result["runs"]] == [
        (name, True) for name in ("./solution.py", "mark 1", "mark 2", "mark 3", "prefix-pruning")
    ]
    assert result["agree"]
    assert done.stderr.count("./solution.py earns mark") == result["marks_earned"]
    assert "Measure first" not in first_hint(exercise)


def test_a_wrong_answer_earns_no_mark_however_fast(ruzzle, exercise):
    exercise.solution.write_text(MISSES_A_WORD)
    done = ruzzle("compare", *QUICKLY)
    assert done.returncode == 1
    assert "It missed 1 word: plant" in done.stdout
    assert "No mark is earned" in done.stdout
    assert first_hint(exercise).startswith("For mark 1")


def test_marks_that_are_cut_short_judge_nothing(ruzzle, exercise):
    done = ruzzle("compare", *QUICKLY, "--time-limit", "0.0001")
    assert "The marks did not all finish" in done.stdout
    assert first_hint(exercise).startswith("Measure first")


@pytest.mark.parametrize("problem", ["ab/cd", "--max-length=3"])
def test_there_are_no_marks_on_another_problem(ruzzle, exercise, problem):
    done = ruzzle("compare", problem, *QUICKLY)
    assert (done.returncode, "mark" in done.stdout) == (0, False)
    assert first_hint(exercise).startswith("Measure first")


def test_the_profile_is_of_the_learner_s_solve(ruzzle, exercise):
    exercise.solution.write_text(FASTEST + "def path_generation(grid, words): return []")
    done = ruzzle("compare", "--profile", "--format", "json", cwd=exercise.folder / "features")
    [profile] = json.loads(done.stdout)["profiles"]
    assert Path(profile["strategy"]) == Path("../solution.py")
    places = {each["function"]: each["place"] for each in profile["functions"]}
    assert places["extend"].startswith("solution.py:")
    assert not any(place.startswith("adapter.py") for place in places.values())
