"""The BDD course: each worked answer completes its lesson, and the audit can be trusted."""

import json
import re
import shutil

import pytest

from ruzzle.dojo.katas import create
from tests.exercises import run_pytest, write
from tests.integration.dojo.learners_files import CHANGES, STEPS, said, start_of

pytestmark = pytest.mark.warm


def audit(ruzzle):
    return json.loads(ruzzle("kata", "audit", "--format=json").stdout)


def test_it_starts_red_and_nothing_in_it_imports_ruzzle(course):
    folder = course(1)
    assert "5 failed" in run_pytest(folder).stdout
    for lesson in range(1, 6):
        assert not any(b"ruzzle" in text for n, text in start_of(lesson).items() if ".py" in n)


@pytest.mark.parametrize("lesson", [1, 2, 3, 4])
def test_a_worked_answer_completes_its_lesson_and_the_start_does_not(ruzzle, course, lesson):
    course(lesson)
    start = ruzzle("kata", "next")
    assert (start.returncode, f"Lesson {lesson} of 4" in start.stdout) == (1, True), start
    folder = course(lesson + 1)
    assert ruzzle("kata", "next", f"--lesson={lesson}").returncode == 0
    assert run_pytest(folder).returncode == 0


def test_the_finished_course_survives_a_copy(ruzzle, course, tmp_path_factory):
    copy = shutil.copytree(course(5), tmp_path_factory.mktemp("other") / "copy")
    assert "All four lessons are done" in ruzzle("kata", "next", cwd=copy).stdout


def test_the_audit_does_not_blame_a_scenario_about_a_change_request(ruzzle, course):
    course(5)
    assert "it is about a change request" in said(ruzzle, "audit")
    assert audit(ruzzle)["failed_by_a_right_solver"] == []


def test_steps_that_assert_nothing_catch_nothing(ruzzle, course):
    course(3, (STEPS, "    assert sorted", "    _ = sorted"))
    assert audit(ruzzle)["caught"] == 0
    assert "This scenario cannot fail" in said(ruzzle, "next")


def test_a_loose_then_does_not_finish_the_first_lesson(ruzzle, course):
    course(2, (STEPS, "sorted(solve(grid, words)) == [word]", "word in solve(grid, words)"))
    assert "Then is too loose" in said(ruzzle, "next")


@pytest.mark.parametrize(
    "edits",
    [
        [],
        [(STEPS, "import Grid, solve", "import Grid, solve as s"), (STEPS, "solve(", "s(")],
        [
            (STEPS, "import Grid, solve", "import Grid\nimport solution"),
            (STEPS, "solve(", "solution.solve("),
        ],
        [
            ("solution.py", "if text in words]\n", "if text in words]\n\nALL = [solve]\n"),
            (STEPS, "import Grid, solve", "import *"),
            (STEPS, "solve(", "ALL[0]("),
        ],
    ],
)
def test_solve_is_swapped_however_it_was_imported(ruzzle, course, edits):
    course(3, *edits)
    survivors = [
        "A tile of two letters can come anywhere in a word.",
        "A word can have more letters than the grid has cells.",
        "A 4x4 grid with a long word is solved in good time.",
    ]
    expected = {"caught": 39, "total": 42, "survivors": survivors, "failed_by_a_right_solver": []}
    assert audit(ruzzle) == expected


def test_a_scenario_that_a_right_solver_fails_is_named_and_earns_nothing(ruzzle, course):
    folder = course(2)
    before = audit(ruzzle)["caught"]
    wrong = """
        Feature: f
          Scenario: Too far
            Given a 3x1 grid 'abc'
            And a word set containing 'ac'
            Then the 'ac' word is found
    """
    write(folder, {"features/mine.feature": wrong})
    after = audit(ruzzle)
    assert (after["caught"], after["failed_by_a_right_solver"]) == (before, ["Too far"])
    assert "Lesson 2 of 4" in said(ruzzle, "next")
    assert "A right solver fails it too" in said(ruzzle, "hint")


def test_a_survivor_is_first_a_behaviour_and_then_an_example(ruzzle, course):
    course(2)
    assert "Pin this down: A word that is not on the grid is not found." in said(ruzzle, "next")
    assert "Scenario:" not in said(ruzzle, "hint")
    assert "And the words 'b'" in said(ruzzle, "hint")


def test_a_scenario_that_nothing_binds_is_red(ruzzle, course):
    course(3, (STEPS, '"../features"', '"../features/original.feature"'))
    assert "No test runs it" in said(ruzzle, "next")


def test_one_strategy_twice_does_not_finish_the_third_lesson(ruzzle, course):
    course(4, (STEPS, "params=[path_generation,", "params=[word_search,"))
    assert "This scenario runs with one strategy" in said(ruzzle, "next")


def test_a_customer_s_example_that_fails_is_gherkin_with_its_question(ruzzle, course):
    course(
        5, ("solution.py", "len(word) >= 5", "len(word) == 5"), (CHANGES, "| apples | 20     |", "")
    )
    out = said(ruzzle, "next")
    assert "When I score the word 'planet'\n    Then it is worth 20 points" in out
    assert "The question that nobody asked: Is a long word one of exactly five letters?" in out
    assert "Five or more" in said(ruzzle, "hint")


def test_a_jump_keeps_all_of_the_work(ruzzle, course):
    folder = course(1)
    write(folder, {"features/mine.feature": "Feature: mine", "solution.py": "mine"})
    assert ruzzle("kata", "jump", "2", "--yes").returncode == 0
    assert (folder / ".before-jump-1/features/mine.feature").read_text() == "Feature: mine"
    assert (folder / ".before-jump-1/solution.py").read_text() == "mine"


def test_the_solution_works_with_compare_and_on_the_ladder(ruzzle, course, tmp_path_factory):
    method = "    def first(self):\n        return self.rows[0]\n\n\nclass Cell("
    folder = course(
        4,
        ("solution.py", "\nclass Cell(", method),
        ("solution.py", "tiles_of(grid):", "tiles_of(grid):\n    grid.first()"),
    )
    report = json.loads(ruzzle("compare", "ab/ts", "--runs=1", "--format=json").stdout)
    assert "solution.py:word_search" in json.dumps(report)
    ladder = create(tmp_path_factory.mktemp("ladder")).folder
    shutil.copy(folder / "solution.py", ladder)
    assert ruzzle("kata", "next", "--rung-limit=60", cwd=ladder).returncode == 0


@pytest.mark.parametrize(
    ("heading", "message"),
    [("Scenario typo", "taken for description"), ("Scenario: last", "the same name")],
)
def test_a_scenario_that_pytest_bdd_would_drop_is_red(ruzzle, course, heading, message):
    steps = "Given a 1x1 grid\nAnd an empty word set\nThen no word is found\n"
    write(
        course(2), {"features/z.feature": f"Feature: z\n{heading}\n{steps}Scenario: last\n{steps}"}
    )
    assert message in said(ruzzle, "next")


def test_an_undefined_step_names_the_file_that_would_see_it(ruzzle, course):
    course(1, ("solution.py", "raise NotImplementedError", "return []"))
    assert re.search("paste this into steps.test_words.py", said(ruzzle, "next"))


def test_the_customer_s_examples_are_tried_with_each_strategy(ruzzle, course):
    course(
        5, ("solution.py", "len(word) >= min_length", "len(word) > min_length - (min_length != 3)")
    )
    assert "Your path_generation gives ['cats']" in said(ruzzle, "next")


def test_a_then_that_compares_sets_is_called_too_loose(ruzzle, course):
    course(3, (STEPS, "sorted(found) == sorted(", "set(found) == set("))
    assert "Then is too loose" in said(ruzzle, "next")


@pytest.mark.parametrize(
    ("lesson", "files", "shown"),
    [
        (3, {"solution.py": "Grid = tuple\ndef solve(grid, words): return []"}, "Lesson 2 of 4"),
        (4, {"tests/unit/test_more.py": "def test_it(): assert 1 == 2"}, "Lesson 3 of 4"),
        (2, {"steps/conftest.py": "import solution", "solution.py": "def ("}, "cannot read this"),
        (2, {"conftest.py": "import solution", "solution.py": "def ("}, "cannot read this"),
    ],
)
def test_a_red_test_stays_in_its_lesson(ruzzle, course, lesson, files, shown):
    write(course(lesson), files)
    run = ruzzle("kata", "next")
    assert (run.returncode, shown in run.stdout) == (1, True), run


def test_a_change_that_is_not_written_yet_is_not_blamed_on_its_scenario(ruzzle, course):
    folder = course(5)
    (folder / "solution.py").write_bytes(start_of(4)["solution.py"] + b"score = None")
    assert "Lesson 4 of 4" in said(ruzzle, "next")
    assert "Questions worth asking" in said(ruzzle, "hint")
