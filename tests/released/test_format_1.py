"""Exercises exactly as c865c8b wrote them, but for a shorter word list. Never edit them."""

import shutil
from pathlib import Path

import pytest

from tests.exercises import right_solution, run_pytest

RUNGS = {"ruzzle": 33, "maze": 20, "bulls": 19, "sudoku": 15}
SLIPS = {
    "ruzzle": (" and (r, c) not in path", ""),
    "maze": ("(r, c + 1), (r + 1, c)", "(r + 1, c), (r, c + 1)"),
    "bulls": (" - bulls", ""),
    "sudoku": ("Counter()), 2)", "Counter()), 1)"),
}


def exercise(kata, solution, tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "format-1" / kata, tmp_path / kata)
    (folder / "solution.py").write_text(solution)
    return folder


@pytest.mark.parametrize("kata", RUNGS)
def test_a_right_solution_reaches_the_top(ruzzle, tmp_path, kata):
    folder = exercise(kata, right_solution(kata), tmp_path)
    run = ruzzle("kata", "next", "--rung-limit=60", cwd=folder)
    assert run.returncode == 0, run.stdout + run.stderr
    assert f"{RUNGS[kata]} of {RUNGS[kata]} green" in run.stdout
    assert run_pytest(folder, "--rung-limit=60").returncode == 0


@pytest.mark.parametrize("kata", RUNGS)
def test_a_wrong_solution_does_not(ruzzle, tmp_path, kata):
    right, wrong = SLIPS[kata]
    assert right in right_solution(kata)
    folder = exercise(kata, right_solution(kata).replace(right, wrong), tmp_path)
    run = ruzzle("kata", "next", "--rung-limit=60", cwd=folder)
    assert run.returncode == 1, run.stdout + run.stderr
    assert "is red" in run.stdout
    assert run_pytest(folder, "-x", "--rung-limit=60").returncode == 1


def test_a_description_is_the_hint(ruzzle, tmp_path):
    folder = exercise("ruzzle", "def solve(grid, words): return list(words)", tmp_path)
    assert "its one tile is grid.rows[0][0]" in ruzzle("kata", "hint", cwd=folder).stdout
