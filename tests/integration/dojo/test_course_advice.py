"""What the course says of work that is not done: what is wrong with it, and what was tried."""

import re

import pytest

from ruzzle.dojo.course.review import QUESTIONS
from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.judge import judge
from ruzzle.dojo.verdict import Aim
from tests.exercises import write
from tests.integration.dojo.learners_files import STEPS, said, start_of

pytestmark = pytest.mark.warm

UNIT_TESTS = "tests/unit/test_cells.py"
TEST_OF_CELL = """
    from solution import *

    def test_cell():
        assert Cell(0, 0).touches(Cell(0, 1))
"""
WITHOUT = (
    "solution.py",
    "    def plus(",
    "    def without(self, cell):\n        return CellSet(self - {cell})\n\n    def plus(",
)


def verdict_on(folder, **aim):
    with new_runner(in_process=True) as runner:
        return judge(Exercise(folder, "bdd"), runner, Aim(**aim))


def task_in(folder, **aim):
    return verdict_on(folder, **aim).task


def test_it_names_the_method_and_the_wrong_answer_that_no_assert_noticed(course):
    folder = course(4, WITHOUT)
    test = """
    def test_without():
        assert CellSet({Cell(0, 0)}).without(Cell(0, 0)) == CellSet()
    """
    write(folder, {UNIT_TESTS: TEST_OF_CELL + test})
    task = task_in(folder)
    assert task.title == "Write unit tests that guard CellSet"
    assert task.advice.startswith("CellSet.without was made to return `CellSet()` every time.\nNo ")

    test += "    assert CellSet({Cell(0, 0)}).without(Cell(0, 1)) == {Cell(0, 0)}\n"
    write(folder, {UNIT_TESTS: TEST_OF_CELL + test})
    assert task_in(folder).lesson_number == 4


@pytest.mark.parametrize(
    ("search", "others", "unguarded"),
    [("solve", "from solution import *", "Cell"), ("path_generation", TEST_OF_CELL, "CellSet")],
)
def test_a_unit_test_of_the_whole_search_guards_no_class(course, search, others, unguarded):
    folder = course(4)
    test = f"""
        from solution import Grid, {search}

        def test_a_search():
            assert {search}(Grid((("a", "b", "c"),)), ["ab", "ac", "aba"]) == ["ab"]
    """
    write(folder, {UNIT_TESTS: others, "tests/unit/test_search.py": test})
    task = task_in(folder)
    assert (task.title, task.lesson_number) == (f"Write unit tests that guard {unguarded}", 3)
    assert "A test of the whole search does not count" in task.advice


def test_a_solver_that_needs_its_words_sorted_fails_the_customer_s_examples(course):
    hopeful = '    hopeful = (word for word in words if "?" in letters'
    forgets = "    words = [w for n, w in enumerate(words) if not n or w != words[n - 1][:-1]]\n"
    task = task_in(course(5, ("solution.py", hopeful, forgets + hopeful)))
    assert task.title == "Minimum length: one of the customer's examples fails"
    assert "And the words 'cats', 'cat', 'at'" in task.advice
    assert "Can the words come in any order?" in task.advice


@pytest.mark.parametrize(("start", "chosen", "number"), [(3, None, 3), (3, 2, 2), (5, None, 5)])
def test_once_the_wrong_solvers_are_caught_it_asks_for_a_review(course, start, chosen, number):
    task = task_in(course(start), lesson=chosen)
    assert task.lesson_number == number
    assert [question for question in QUESTIONS if question not in task.advice] == []


def test_the_lesson_and_the_audit_give_one_number_and_mark_what_is_optional(ruzzle, course):
    course(2)
    count = "Your scenarios still pass 36 wrong solvers, of which 4 are optional."
    audit = said(ruzzle, "audit")
    assert (count in said(ruzzle, "next"), count in audit) == (True, True)
    listed = re.findall(r"(?m)^  \S.*", audit)
    assert (len(listed), sum(line.endswith("(optional)") for line in listed)) == (36, 4)


def test_the_best_score_comes_with_the_checklist(ruzzle, course):
    course(3)
    audit = said(ruzzle, "audit")
    assert [question for question in QUESTIONS if question not in audit] == []


def search_of(size, tiles, word):
    return {
        "features/long.feature": f"""
            Feature: Long words
              Scenario: A long word
                Given a {size} grid '{tiles}'
                And the words '{word}'
                When I search the grid
                Then I find exactly '{word}'
        """
    }


EVERY_CELL = search_of("4x4", "abcd/hgfe/ijkl/ponm", "abcdefghijklmnop")


def test_a_second_strategy_that_is_too_slow_for_a_green_scenario_is_named(ruzzle, course):
    folder = course(4, (STEPS, "[path_generation, word_search]", "[word_search]"))
    (folder / "features/paths.feature").unlink()
    write(folder, EVERY_CELL)
    assert "9 of 9 green" in said(ruzzle, "next")
    write(folder, {STEPS: start_of(4)[STEPS].decode()})
    shown = said(ruzzle, "next")
    assert "path_generation is too slow for this scenario" in shown
    assert ("Lesson 3 of 4" in shown, "Still running after" in shown) == (True, True)
    assert ("One row would do" in shown, "One row would do" in said(ruzzle, "hint")) == (True, True)


@pytest.mark.parametrize(
    ("files", "edits", "advice"),
    [
        (EVERY_CELL, [], "a grid of 16x1 has few paths"),
        (
            search_of("4x4", "abcd/hgfe/ijkl/ponm", "abc"),
            [("len(text) >= longest", "False")],
            "the longest word here has only 3 letters",
        ),
        (
            search_of("2x2", "ab/cd", "abc"),
            [("    spellings = set()", "    spellings = set()\n    while longest == 3: pass")],
            "This 2x2 grid has few enough paths to try them all. Look for a loop",
        ),
    ],
)
def test_the_advice_on_a_slow_search_goes_by_the_grid_s_paths(course, files, edits, advice):
    folder = course(3, *(("solution.py", old, new) for old, new in edits))
    (folder / "features/paths.feature").unlink()
    write(folder, files)
    verdict = verdict_on(folder, rung_limit=1)
    assert verdict.reds[0].failure.message.startswith("solve is too slow for this scenario.")
    assert (verdict.task.lesson_number, advice in verdict.task.hints[0]) == (2, True)


def test_no_strategy_is_blamed_for_a_step_that_never_ends(course):
    folder = course(2, (STEPS, "    return []", "    while True: pass"))
    verdict = verdict_on(folder, rung_limit=1)
    assert verdict.reds[0].failure.message.startswith("Still running after")
    assert "the line that it had got to" in verdict.task.hints[0]


def test_a_pytest_ini_of_the_learner_s_own_leaves_the_verdict_as_it_was(course):
    folder = course(4)
    usual = verdict_on(folder)
    write(folder, {"pytest.ini": "[pytest]\nmarkers = smoke\n"})
    assert verdict_on(folder) == usual
