"""What the course says of work that is not done: what is wrong with it, and what was tried."""

import pytest

from ruzzle.dojo.course.review import QUESTIONS
from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.judge import judge
from ruzzle.dojo.verdict import Aim
from tests.exercises import write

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


def task_in(folder, **aim):
    with new_runner(in_process=True) as runner:
        return judge(Exercise(folder, "bdd"), runner, Aim(**aim)).task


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
