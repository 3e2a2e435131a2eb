import json
import re

import pytest

from tests.exercises import climb, right_solution

FULL = "567932481891547632243861759615329874729486513384715296976253148158694327432178965"
EASY = FULL.replace("1", ".")
STALLS = "567932481891547632243861759615.2987.729..651.38471529697625314815869432743217896."
STUCK = "567932481891547632243861759615.2987.729.8651.384715296976253148158694327432178965"
INVALID = "11" + "." * 79
UNSOLVABLE = "12345678." + "........9" + "." * 63
SOLUTION = right_solution("sudoku")


@pytest.fixture
def sudoku(ruzzle):
    return lambda *arguments, **how: ruzzle("sudoku", "solve", *arguments, **how)


def test_givens_and_filled_cells_are_apart_even_in_ascii(sudoku):
    done = sudoku(EASY, env={"PYTHONIOENCODING": "ascii"})
    lines = done.stdout.splitlines()
    assert lines[0] == "5 6 7 | 9 3 2 | 4 8 .     5 6 7 | 9 3 2 | 4 8 1"
    assert lines[11:] == ["Solved: there is no other solution."]
    assert (done.returncode, done.stderr) == (0, "")


def test_colour_marks_filled_cells_and_conflicts_unless_it_is_refused(sudoku):
    def output(no_colour):
        env = {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": no_colour}
        return sudoku("--file", "-", stdin=f"{EASY}\n{INVALID}", env=env).stdout

    coloured = output("")
    assert re.findall(r"\x1b\[36m(.)", coloured) == ["1"] * 9
    assert re.findall(r"\x1b\[1;31m(.)", coloured) == ["1"] * 2
    assert "\x1b" not in output("1")


def test_many_puzzles_as_json(sudoku):
    text = "\n".join([EASY, STALLS, INVALID, UNSOLVABLE])
    done = sudoku("--file", "-", "--strategy", "singles", "--format", "json", stdin=text)
    conflict = {"digit": 1, "unit": "row", "cells": [[0, 0], [0, 1]]}
    assert json.loads(done.stdout) == [
        {"status": "solved", "solution": FULL},
        {"status": "stalled", "solution": None, "grid": STUCK, "complete": True},
        {"status": "invalid", "solution": None, "conflicts": [conflict]},
        {"status": "unsolvable", "solution": None},
    ]
    assert done.stderr.splitlines() == [
        "Puzzle 3. Invalid: 1 is twice in a row, at 0,0 and 0,1 (row,column from 0).",
        "4 puzzles: 1 solved, 1 stalled, 1 invalid, 1 unsolvable.",
    ]
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("options", "status", "exit_status"),
    [
        ([], "multiple", 0),
        (["--strategy", "singles"], "stalled", 1),
        (["--time-limit", "1e-9"], "stalled", 0),
    ],
)
def test_exit_status(sudoku, options, status, exit_status):
    done = sudoku(STALLS, "--format", "plain", *options)
    assert re.fullmatch(f"{STUCK}\t{status}\n", done.stdout)
    assert done.returncode == exit_status
    assert ("time limit" in done.stderr) == ("--time-limit" in options)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give a puzzle"),
        (["two.txt"], "write --file two.txt"),
        (["--file", "two.txt"], "two.txt: line 2: a puzzle has 81 cells, but this has 80"),
        ([EASY, "--strategy", "luck"], "unknown strategy 'luck'"),
    ],
)
def test_bad_input(sudoku, tmp_path, arguments, cause):
    (tmp_path / "two.txt").write_text(f"{EASY}\n{EASY[1:]}\n")
    done = sudoku(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_own_code_is_stopped_and_then_gets_the_next_puzzle(sudoku, tmp_path):
    stubborn = (
        "quick = solve\ndef solve(grid):\n    while not grid[0][0]: pass\n    return quick(grid)"
    )
    (tmp_path / "own.py").write_text(SOLUTION + stubborn)
    options = "--strategy", "own.py", "--time-limit", "1.5", "--format", "plain"
    done = sudoku("-", *options, stdin=f"{'.' * 81}\n{EASY}")
    assert done.stdout == f"{'.' * 81}\tstalled\n{FULL}\tsolved\n"


def test_the_stub_passes_no_rung(tmp_path):
    assert re.match(r"\d+ failed in", climb(tmp_path, "sudoku").splitlines()[-1])


def test_a_right_solution_reaches_the_top(tmp_path):
    assert re.match(r"\d+ passed in", climb(tmp_path, "sudoku", SOLUTION).splitlines()[-1])


def test_wrong_singles_are_explained_in_the_learners_terms(tmp_path):
    report = climb(tmp_path, "sudoku", "def singles(grid): return grid if all(grid[1]) else None")
    assert "grid[0][0] should be 5, but it is blank." in report
    assert "singles returned None. Is a `return` missing? Return the grid: nine lists" in report


@pytest.mark.parametrize("slip", ["pass", "return [grid]"])
def test_a_red_rung_draws_its_puzzle_once(ruzzle, tmp_path, slip):
    report = climb(tmp_path, "sudoku", f"{SOLUTION}\ndef solve(grid): {slip}")
    first_row = "5 6 . | 9 3 . | . 8 1"
    assert first_row in report
    assert ruzzle("kata", "next").stdout.count(first_row) == 1


def test_singles_on_a_sudoku_with_no_solution_blame_the_scenario(ruzzle, tmp_path):
    climb(tmp_path, "sudoku", SOLUTION)
    steps = f"Given the sudoku '{INVALID}'\nThen singles fill 0 cells of the sudoku\n"
    (tmp_path / "features/mine.feature").write_text(f"Feature: Mine\nScenario: Mine\n{steps}")
    done = ruzzle("kata", "next")
    assert done.returncode == 2
    assert "The scenario itself is wrong: this sudoku has no solution" in done.stderr
