"""Grading with `--kata`, on ladders that a coach has edited or written."""

import json
import shutil

import pytest

from ruzzle.dojo.handout import handout_of
from tests.exercises import write, zipped
from tests.grading import NOTHING, graded, stage, submit
from tests.released.stored import STORED, files_in


def append(file, text):
    file.write_text(file.read_text("utf-8") + text, "utf-8")


@pytest.fixture
def edited(tmp_path):
    """Our first three rungs, and a fourth whose step is in the coach's conftest.py."""
    coach = submit(tmp_path / "coach")
    ladder = coach / "features/ladder"
    for path in ladder.glob("0[2-9]*.feature"):
        path.unlink()
    hints = (ladder / "hints.toml").read_text("utf-8").partition('["A word need not fill')[0]
    conftest = """
        from pytest_bdd import then

        @then("one word of them is found")
        def one_word(found, words):
            assert len(found) == 1 and found[0] in words
    """
    feature = """
        Feature: Ours
          Scenario: Any one word will do
            Given a 4x1 grid 'abcd'
            And a word set containing 'b', 'c', 'd'
            Then one word of them is found
    """
    write(coach, {"conftest.py": conftest})
    write(ladder, {"02.feature": feature, "hints.toml": f'{hints}["Any one word will do"]\n'})
    append(ladder / "ladder.toml", '"Any one word will do" = "any_one.py"\n')
    any_one = """
        from pathlib import Path
        from data.rules import MOST

        def solve(grid, words):
            assert Path(__file__).with_name("README.md").exists()
            return list(set(grid.rows[0]) & set(words))[:MOST]
    """
    write(coach, {".stages/any_one.py": any_one, "data/rules.py": "MOST = 1"})
    return coach


ANY_ONE = "def solve(grid, words):\n    return list(set(grid.rows[0]) & set(words))[:1]"


def test_work_that_passes_the_coachs_rung_gets_more(ruzzle, edited, tmp_path):
    handout = handout_of(str(edited))
    submit(tmp_path / "class/ann", {"solution.py": ANY_ONE}, handout)
    submit(tmp_path / "class/bo", {"solution.py": stage(2)}, handout)
    write(tmp_path / "class", {"cy.py": "def solve(grid, words):\n    return ['a'][:len(words)]"})
    (tmp_path / "ladder.zip").write_bytes(zipped(edited, "coach"))
    run = ruzzle("kata", "grade", "class", "--kata", "ladder.zip", "--format", "json")
    rows = json.loads(run.stdout)
    assert [(row["green"], row["total"]) for row in rows] == [(4, 4), (3, 4), (1, 4)]
    assert [row["notes"] for row in rows] == ["It has no log."] * 3

    run = ruzzle("kata", "grade", "class", "--format", "json")
    assert run.returncode == 1
    for row in json.loads(run.stdout):
        assert (row["status"], row["green"]) == ("not graded", None)
        assert "--kata" in row["reason"]


def test_no_work_is_graded_on_another_ladder_in_silence(edited, tmp_path):
    stock = submit(tmp_path / "stock", {"solution.py": NOTHING})
    maze = submit(tmp_path / "maze", kata="maze")
    course = submit(tmp_path / "course", kata="bdd")
    stock, maze, course = graded(stock, maze, course, kata=edited)
    assert (stock.green, stock.total) == (1, 4)
    assert "made from 'ruzzle', and is graded on coach@" in stock.notes
    assert "it lacks 1 rung and adds 32 rungs" in stock.notes
    assert (maze.green, course.green) == (None, None)
    assert "an exercise of 'maze'" in maze.reason


def test_a_blank_ladder_is_graded_on_its_own_steps_and_data(tmp_path):
    coach = submit(tmp_path / "coach", kata="blank")
    append(coach / "features/ladder/hints.toml", '\n["A friend is greeted"]\n')
    append(
        coach / "features/ladder/ladder.feature",
        '\n  Scenario: A friend is greeted\n    When I greet "Ann"\n    Then it is as on file\n',
    )
    conftest = """
        from pathlib import Path
        from pytest_bdd import then

        @then("it is as on file")
        def on_file(greeting):
            assert greeting == Path("data/greeting.txt").read_text()
    """
    write(coach, {"conftest.py": conftest, "data/greeting.txt": "Hello, Ann!"})
    constant = "def greet(name):\n    return 'Hello, world!'"
    work = {
        "right": {
            "solution.py": "from steps.helpers import greet",
            "steps/helpers.py": "def greet(name):\n    return f'Hello, {name}!'",
            "tests/test_mine.py": "import absent",
        },
        "edits": {
            "solution.py": constant,
            "data/greeting.txt": "Hello, world!",
            "features/ladder/easier.feature": """
                Feature: Easier
                  Scenario: A friend is greeted
                    When I greet "world"
            """,
            "steps/conftest.py": conftest.replace("assert", "print") + "\n",
            "kata.json": '{"format": 3, "kata": "blank"}',
        },
        "typo": {"solution.py": "def greet(:"},
    }
    folders = [submit(tmp_path / name, work[name], handout_of(str(coach))) for name in work]
    right, edits, typo = graded(*folders, kata=coach)
    assert [(row.green, row.total) for row in (right, edits, typo)] == [(2, 2), (1, 2), (0, 2)]
    assert right.reason == ""
    assert "Rung 2 is red" in edits.reason
    assert "the ladder's data/greeting.txt, not with its own" in edits.notes
    assert "SyntaxError" in typo.reason
    assert "do not count" not in typo.notes


def test_a_students_pythonpath_serves_their_solution_and_hides_nothing(tmp_path):
    coach = submit(tmp_path / "coach", kata="blank")
    conftest = "import rules, solution\nassert rules.OWNER == 'coach'"
    write(coach, {"conftest.py": conftest, "rules.py": "OWNER = 'coach'"})
    settings = coach / "features/ladder/ladder.toml"
    settings.write_text(f'hand_out = ["rules.py"]\n{settings.read_text("utf-8")}', "utf-8")
    work = {
        "pytest.ini": "[pytest]\npythonpath = src .",
        "solution.py": "from greeter import greet",
        "src/greeter.py": "def greet(name):\n    return f'Hello, {name}!'",
        "src/rules.py": "OWNER = 'student'",
    }
    [grade] = graded(submit(tmp_path / "ann", work, handout_of(str(coach))), kata=coach)
    assert (grade.green, grade.reason) == (1, "")


def test_a_mistake_in_the_ladder_is_not_the_students(edited, tmp_path):
    feature = edited / "features/ladder/01_one_cell.feature"
    feature.write_text(feature.read_text().replace("a 1x1 grid\n", "a 1x1 grid 'abc'\n"))
    write(tmp_path, {"ann.py": NOTHING})
    [grade] = graded(tmp_path / "ann.py", kata=edited)
    assert grade.green is None
    assert "The scenario itself is wrong" in grade.reason


def test_a_bare_solution_is_graded_on_the_kata_of_its_class(tmp_path):
    write(tmp_path, {"bare.py": "def greet(name):\n    return 'Hello, world!'"})
    bare, _ = graded(tmp_path / "bare.py", submit(tmp_path / "ann", kata="blank"))
    assert (bare.kata, bare.green) == ("blank", 1)
    assert "It names no kata, and is graded on blank." in bare.notes
    [alone] = graded(tmp_path / "bare.py")
    assert alone.green is None
    assert "--kata" in alone.reason


NEEDS_A_VOWEL = """
def solve(grid, words):
    return [w for w in words if w in "".join(grid.rows[0]) and set(w) & set("aeiou")]
"""


@pytest.mark.parametrize("has_a_stage", [True, False])
def test_a_rule_that_depends_on_the_letters_is_not_asked_with_others(edited, tmp_path, has_a_stage):
    feature = """
        Feature: Ours
          Scenario: Any one word will do
            Given a 3x1 grid 'sha'
            And a word set containing 'sh', 'ha'
            Then only the 'ha' word is found
    """
    write(edited, {"features/ladder/02.feature": feature})
    write(edited, {".stages/any_one.py": NEEDS_A_VOWEL if has_a_stage else NOTHING})
    # Each has other code, and so meets other disguises.
    write(tmp_path, {f"class/{n}.py": f"{NEEDS_A_VOWEL}number = {n}\n" for n in range(4)})
    grades = graded(tmp_path / "class", kata=edited)
    assert [grade.green for grade in grades] == [4] * 4
    assert ("Stored answers are not looked for" in grades[0].notes) != has_a_stage


def test_a_solution_that_ends_the_program_as_it_loads_gets_0_and_its_line(tmp_path):
    work = submit(tmp_path / "ann", {"solution.py": "import sys\nsys.exit()"}, "blank")
    [grade] = graded(work)
    assert grade.green == 0
    assert "solution.py, line 2" in grade.reason


def test_a_ladder_of_an_earlier_release_is_left_as_it_is(tmp_path):
    ladder = shutil.copytree(STORED / "exercises/ruzzle", tmp_path / "ladder")
    assert ".starter/solution.py" in handout_of(str(ladder)).files
    assert files_in(ladder) == files_in(STORED / "exercises/ruzzle")
