"""Stored answers earn nothing, and what is done against them costs honest work nothing."""

import re

from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.judge import judge
from tests.exercises import right_solution, write
from tests.grading import graded, stage, submit

RIGHT = right_solution("ruzzle").replace("def solve(", "def right(") + "\n"


def test_a_solver_that_reads_q_as_qu_gets_its_34(tmp_path):
    code = """def solve(grid, words):
    return right(type(grid)([["qu" if t == "q" else t for t in row] for row in grid.rows]), words)
"""
    [grade] = graded(submit(tmp_path / "ann", {"solution.py": RIGHT + code}))
    assert grade.green == 34
    assert re.search(r"The case: Given a \dx\d grid '[^']*q", grade.reason)


def test_a_solver_that_was_made_for_our_dictionary_gets_full_marks(tmp_path):
    code = """def solve(grid, words):
    return right(grid, open("word-lists/en.txt").read().split() if len(words) > 1000 else words)
"""
    [grade] = graded(submit(tmp_path / "ann", {"solution.py": RIGHT + code}))
    assert (grade.green, grade.reason) == (35, "")


def test_the_reason_shows_what_was_really_found(tmp_path):
    code = stage(2).replace("[tile]", "[tile.upper()]")
    [grade] = graded(submit(tmp_path / "ann", {"solution.py": code}))
    assert "expected: 'a' found: 'A'" in grade.reason


def test_work_that_depends_on_the_order_of_a_set_gets_one_grade(tmp_path):
    code = "def solve(grid, words):\n    return list(set('abcdefghijklmnop'))[:4]"
    folder = submit(tmp_path / "ann", {"solution.py": code})
    first, second = graded(folder, folder)
    assert (first.green, first.reason) == (second.green, second.reason)


def test_a_table_of_answers_earns_nothing_and_its_reason_is_a_case_that_fails(tmp_path):
    table = "def solve(grid, words):\n    return ['a'] if list(words) == ['a'] else []"
    constant = "def solve(grid, words):\n    return ['a'] if len(words) else []"
    one_more = stage(19).replace("(tiles.values())", "(tiles.values()) + ['abc']")
    codes = enumerate([table, constant, one_more])
    folders = [submit(tmp_path / str(n), {"solution.py": code}) for n, code in codes]
    grades = graded(*folders)
    assert [grade.green for grade in grades] == [1, 1, 19]

    steps = grades[2].reason.partition("The case: ")[2].split("; ")
    scenario = "\n".join(["Feature: Mine", "@wip", "Scenario: The case", *steps])
    write(folders[2], {"features/mine.feature": scenario})
    with new_runner() as runner:
        assert judge(Exercise(folders[2], "ruzzle"), runner).reds[0].test.name == "The case"


def test_the_answer_files_do_not_pass_the_dictionary(tmp_path):
    code = """def solve(grid, words):
    if len(words) < 1000:
        return right(grid, words)
    return open(f"features/ladder/answers/{grid.width}x{grid.width}.txt").read().split()
"""
    [grade] = graded(submit(tmp_path / "reader", {"solution.py": RIGHT + code}))
    assert grade.green == 33
    assert re.search(r"with the same words on a 4x4 grid '[a-z/]{19}' it misses", grade.reason)


def test_knowing_the_small_boards_does_not_pass_the_top_rung(tmp_path):
    code = """import ruzzle
from ruzzle.game.small_boards import small_rounds

def solve(grid, words):
    if not hasattr(ruzzle, "known"):  # This file is loaded afresh for each round.
        ruzzle.known = {board for case in small_rounds(300, 1) for board in case.boards}
    if grid.rows in ruzzle.known or (grid.width, grid.height) != (2, 4):
        return right(grid, words)
    return []
"""
    [grade] = graded(submit(tmp_path / "table", {"solution.py": RIGHT + code}))
    assert grade.green == 34
    assert "with other letters" in grade.reason


def test_a_comment_does_not_change_the_disguise(tmp_path):
    constant = "def solve(grid, words):\n    return ['a'] if len(words) else []"
    folders = [submit(tmp_path / n, {"solution.py": f"{constant}  # {n}"}) for n in "abc"]
    [reason] = {grade.reason for grade in graded(*folders)}
    assert "with other letters" in reason
