"""Exercises exactly as c865c8b wrote them, but for a shorter word list. Never edit them."""

import shutil
from pathlib import Path

import pytest

from tests.exercises import right_solution, run_pytest, write

pytestmark = pytest.mark.warm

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


@pytest.mark.parametrize("first", ["pytest", "ruzzle"])
def test_it_is_migrated_once_and_every_replaced_file_is_kept(ruzzle, tmp_path, first):
    folder = exercise("maze", right_solution("maze"), tmp_path)
    mine = "Feature: f\n  Scenario: s\n    Given the maze 'SG'\n    Then it is mine\n"
    step = "from pytest_bdd import then\n@then('it is mine')\ndef _(maze, seven): assert seven == 7"
    write(folder, {"features/mine.feature": mine, "steps/mine.py": step})
    with open(folder / "conftest.py", "a") as conftest:
        conftest.write("\n@pytest.fixture\ndef seven(): return 7\n")
    before = {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
    runs = [run_pytest(folder) if first == "pytest" else ruzzle("kata", "next", cwd=folder)]
    runs += [run_pytest(folder), ruzzle("kata", "next", cwd=folder)]
    assert [run.returncode for run in runs] == [0, 0, 0], runs
    assert [len(run.stderr.splitlines()) for run in runs] == [1, 0, 0]
    assert "21 of 21 green" in runs[-1].stdout
    for name, data in before.items():
        if (folder / name).read_bytes() != data:
            assert (folder / ".before-migration-1" / name).read_bytes() == data


def test_steps_that_need_porting_are_named(ruzzle, tmp_path):
    folder = exercise("ruzzle", right_solution("ruzzle"), tmp_path)
    write(folder, {"steps/mine.py": "from ruzzle.dojo.stepkit import given"})
    with open(folder / "steps/ladder.py", "a") as steps:
        steps.write('\n@given("it rains", "it rains")\ndef it_rains(setting): pass\n')
    said = ruzzle("kata", "log", cwd=folder).stderr
    assert "it_rains from steps/ladder.py; the steps in steps/mine.py" in said


def test_its_starter_tests_wait_for_their_class(ruzzle, tmp_path):
    folder = exercise("ruzzle", right_solution("ruzzle"), tmp_path)
    write(folder, {"tests/test_cell.py": "import solution\n\ndef test_it(): solution.Cell(1, 2)"})
    assert "33 of 33 green" in ruzzle("kata", "next", cwd=folder).stdout


def test_rungs_that_were_deleted_before_the_migration_are_missing(ruzzle, tmp_path):
    folder = exercise("ruzzle", right_solution("ruzzle"), tmp_path)
    for path in folder.glob("features/ladder/0[2-9]*.feature"):
        path.unlink()
    assert "3 of 33 green" in ruzzle("kata", "next", cwd=folder).stdout


def test_a_migration_that_was_killed_at_its_last_write_names_the_same_steps(ruzzle, tmp_path):
    folder = exercise("ruzzle", right_solution("ruzzle"), tmp_path)
    with open(folder / "steps/ladder.py", "a") as steps:
        steps.write('\n@given("it rains", "it rains")\ndef it_rains(setting): pass\n')
    marker = (folder / "kata.json").read_bytes()
    ruzzle("kata", "log", cwd=folder)
    (folder / "kata.json").write_bytes(marker)
    said = ruzzle("kata", "log", cwd=folder).stderr
    assert said.endswith("Port to plain pytest-bdd: it_rains from steps/ladder.py.\n")
