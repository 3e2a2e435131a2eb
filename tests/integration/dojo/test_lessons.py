"""The course is judged by running it: right work of any shape passes, and empty work does not."""

import pytest

from ruzzle.dojo.course.behaviours import behaviours
from tests.exercises import write
from tests.integration.dojo import course_answers as answers
from tests.integration.dojo.learners_files import CHANGES, STEPS, said

pytestmark = pytest.mark.warm

DONE = "All four lessons are done"
UNIT_TESTS = "tests/unit/test_cells.py"


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def test_classes_in_a_package_with_a_conftest_finish(ruzzle, course):
    write(course(5, (STEPS, *answers.PACKAGE_STEPS)), answers.PACKAGE)
    assert DONE in said(ruzzle, "next")


def test_gherkin_in_italian_with_rules_and_a_background_finishes(ruzzle, course):
    folder = course(5)
    for name in CHANGES, "features/paths.feature":
        (folder / name).unlink()
    write(folder, {"features/parole.feature": answers.italian_feature()})
    append(folder / STEPS, answers.ITALIAN_STEPS)
    assert DONE in said(ruzzle, "next")


MORE_STEPS = """
@then("a second search finds the same")
def the_same(solver, grid, words):
    assert sorted(solver(grid, words)) == sorted(solver(grid, words))

@then("a ragged grid is refused")
def refused(solver):
    with pytest.raises(ValueError):
        solver(Grid((("a",), ("a", "b"))), [])
"""
MORE_SCENARIOS = """
    Feature: A first file
      Scenario Outline: The usual rules and a changed one together
        Given a 3x1 grid 'abc'
        And the words 'b', 'cb'
        And a minimum length of <least>
        When I search the grid
        Then I find exactly <found>
        Examples:
          | least | found     |
          | 1     | 'b', 'cb' |
          | 2     | 'cb'      |

      Scenario: Two answers compared
        Given a 2x1 grid 'ab'
        And the words 'ab'
        Then a second search finds the same

      Scenario: A rule of my own
        Then a ragged grid is refused

      @xfail
      Scenario: Not yet
        Given a 2x1 grid 'ab'
        And the words 'ab'
        When I search the grid
        Then I find nothing
"""


def test_more_right_work_leaves_a_finished_course_finished(ruzzle, course):
    ragged = "def tiles_of(grid):\n    list(zip(*grid.rows, strict=True))"
    folder = course(
        5,
        ("solution.py", "def score", "@__import__('functools').cache\ndef score"),
        ("solution.py", "def tiles_of(grid):", ragged),
    )
    append(folder / STEPS, MORE_STEPS)
    write(folder, {"features/first.feature": MORE_SCENARIOS})
    assert DONE in said(ruzzle, "next")


def test_steps_that_reach_no_exported_function_are_told_just_that(ruzzle, course):
    folder = course(2, (STEPS, "from solution import", "from mine import"))
    (folder / "mine.py").write_bytes((folder / "solution.py").read_bytes())
    out = said(ruzzle, "next")
    assert "never reaches solve" in out
    assert "cannot fail" not in out


def test_examples_in_python_do_not_finish_the_second_lesson(ruzzle, course):
    folder = course(3)
    cases = [(b.example.rows, b.example.words, b.example.found) for b in behaviours().values()][:-1]
    stuff = "Feature: f\n  Scenario: s\n    Given stuff\n    When I do it\n    Then it works"
    steps = f"""
@given("stuff")
def stuff(): pass
@when("I do it", target_fixture="results")
def do_it(): return [(solve(Grid(rows), words), found) for rows, words, found in {cases} * 2]
@then("it works")
def works(results): assert all(sorted(mine) == sorted(found) for mine, found in results)
"""
    write(folder, {"features/paths.feature": stuff})
    append(folder / STEPS, steps)
    assert "Examples belong in the Gherkin" in said(ruzzle, "next")


@pytest.mark.parametrize(
    ("addition", "task"),
    [
        ("def path_generation(grid, words):\n    return word_search(grid, words)", "are one"),
        ("shared = word_search\npath_generation = lambda g, w: list(shared(g, w))\n"
         "solve = word_search = lambda g, w: shared(g, w)", "are one"),
        ("COPY", "are one"),
        ("PLAIN", "Have path_generation use Cell"),
    ],
)  # fmt: skip
def test_one_search_under_two_names_does_not_finish_the_third(ruzzle, course, addition, task):
    plain = (course(3) / "solution.py").read_text().partition("def solve")[2]
    solution = course(4) / "solution.py"
    copy = solution.read_text().partition("def word_search")[2]
    copy = copy.replace("\n", "\n    words = list(words)\n", 1)
    bodies = {"COPY": f"def path_generation{copy}", "PLAIN": f"def path_generation{plain}"}
    append(solution, f"\n{bodies.get(addition, addition)}\n")
    assert task in said(ruzzle, "next")


def test_empty_classes_do_not_finish_it(ruzzle, course):
    folder = course(4, ("solution.py", "CellSet", "Cells"))
    append(folder / "solution.py", "\nclass CellSet: pass\n")
    write(
        folder,
        {UNIT_TESTS: "from solution import *\ndef test(): assert Cell(0, 0).touches(Cell(0, 1))"},
    )
    assert "Pull out a CellSet" in said(ruzzle, "next")


def test_unit_tests_with_no_assert_do_not_finish_it(ruzzle, course):
    course(4, (UNIT_TESTS, "assert ", "_ = "))
    assert "Write unit tests that guard Cell" in said(ruzzle, "next")


def test_a_then_that_passes_does_not_finish_the_fourth(ruzzle, course):
    course(5, (STEPS, "assert points == expected", "pass"))
    assert "This scenario cannot fail: A word's score" in said(ruzzle, "next")


def test_right_code_without_the_customer_s_example_does_not_finish_it(ruzzle, course):
    course(5, (CHANGES, "| apples | 20     |", ""))
    assert "Is a long word one of exactly five letters?" in said(ruzzle, "next")
    assert "Five or more" in said(ruzzle, "hint")
    assert "'planet'" in said(ruzzle, "hint")


def test_of_two_patterns_that_fit_it_says_which_took_the_step(ruzzle, course):
    two = """
@given(parsers.parse("a word set containing '{word}'"), target_fixture="words")
def one_word(word): return [word]
@given(parsers.parse("a word set containing '{first}', '{second}'"), target_fixture="words")
def two_words(first, second): return [first, second]
"""
    lines = two.strip().split("\n")
    append(course(2) / STEPS, "\n".join(["", *lines[2:], *lines[:2], ""]))
    out = said(ruzzle, "next")
    assert """The pattern "a word set containing '{word}'", took it""" in out
    assert '''word = "a', 'ab"''' in " ".join(out.split())


def test_the_customer_s_examples_obey_the_limit_and_a_time_out_says_so(ruzzle, course):
    slow = 'def score(word):\n    __import__("time").sleep(6 * (word == "jazz"))'
    course(5, ("solution.py", "def score(word):", slow))
    out = said(ruzzle, "next", "--rung-limit=2")
    assert (" 2 s, s" in out, "--rung-limit=60" in out) == (True, True)
    assert DONE in said(ruzzle, "next", "--rung-limit=60")


def test_the_log_keeps_its_times_on_one_line(ruzzle, course):
    course(2)
    ruzzle("kata", "next")
    assert ruzzle("kata", "log", env={"COLUMNS": "50"}).stdout.split()[:5] == [
        "Red",
        "Tries",
        "Tidied",
        "Time",
        "Now",
    ]
