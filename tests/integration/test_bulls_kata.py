import subprocess
import sys

import pytest

from tests.exercises import right_solution, run_pytest

SOLUTION = right_solution("bulls")


@pytest.fixture
def exercise(ruzzle, tmp_path):
    assert ruzzle("kata", "init", "kata", "--kata", "bulls").returncode == 0
    return tmp_path / "kata"


def test_the_stub_passes_no_rung(exercise):
    summary = run_pytest(exercise, "-q").stdout.splitlines()[-1]
    assert summary.startswith("19 failed in")


def test_a_right_solution_reaches_the_top_and_can_play(ruzzle, exercise):
    (exercise / "solution.py").write_text(SOLUTION)
    assert "19 of 19 green" in ruzzle("kata", "next", cwd=exercise).stdout
    played = ruzzle("bulls", "evaluate", "--strategy=solution.py", "--format=plain", cwd=exercise)
    assert played.stdout == "1493\t6\n"


def test_each_kind_of_slip_is_explained(exercise):
    (exercise / "solution.py").write_text(
        "def score(secret, guess): pass\n"
        "def legal_codes(length, digits, repeats): return [('1', '2')]\n"
        "def next_guess(codes, clues): return codes[0]\n"
        "def minimax(codes, clues): return 1234\n"
    )
    report = run_pytest(exercise, "-q").stdout
    assert "score returned None. Is a return missing?" in report
    assert "legal_codes returned [('1', '2')]. Return a list of strings" in report
    assert "expected:   1325\nfound:      1234" in report
    assert "next_guess guessed 1234 again" in report
    assert "minimax returned 1234. Return one of the codes, as a string." in report


def test_loading_the_steps_does_not_load_numpy(exercise):
    code = "import sys, steps.bulls; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=exercise, check=False).returncode == 0
