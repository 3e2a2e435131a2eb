import re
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
    assert re.match(r"\d+ failed in", summary)


def test_a_right_solution_reaches_the_top_and_can_play(ruzzle, exercise):
    (exercise / "solution.py").write_text(SOLUTION)
    assert re.search(r" (\d+) of \1 green", ruzzle("kata", "next", cwd=exercise).stdout)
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
    assert "score returned None. Is a `return` missing?" in report
    assert "legal_codes returned [('1', '2')]. Return a list of strings" in report
    assert "expected:   1325\nfound:      1234" in report
    assert "next_guess guessed 1234 again" in report
    assert "minimax returned 1234. Return one of the codes, as a string." in report


def test_loading_the_steps_does_not_load_numpy(exercise):
    code = "import sys, steps.bulls; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=exercise, check=False).returncode == 0


def test_of_many_codes_the_first_wrong_one_is_shown(exercise):
    slip = "right = legal_codes\nlegal_codes = lambda *game: [*right(*game)[:-1], '1234']"
    (exercise / "solution.py").write_text(f"{SOLUTION}\n{slip}")
    scenario = "Feature: Mine\n  Scenario: Mine\n    Then there are 360 legal codes\n"
    (exercise / "features/mine.feature").write_text(scenario)
    report = run_pytest(exercise, "features/mine.feature").stdout
    assert "legal_codes(4, '123456', False)[359]\n\nexpected:   6543\nfound:      1234" in report
