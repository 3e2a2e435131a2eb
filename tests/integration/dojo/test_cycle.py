"""Red, green, refactor: resting on green, the lights, and help that fits the code."""

import json
import re

import pytest

from ruzzle.dojo import actions
from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise import cycle, history
from ruzzle.dojo.exercise.entry import Entry
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.katas import create
from ruzzle.dojo.logged_run import Choices, judge_and_log
from tests.exercises import write

pytestmark = pytest.mark.warm

NOTHING = "def solve(grid, words):\n    return []\n"
STARTER = ".starter/solution.py"


class Learner:
    """Someone at `watch` or the page."""

    def __init__(self, exercise, runner):
        self.exercise = exercise
        self.runner = runner
        self.rungs_run = set()

    def save(self, files=(), **choices):
        write(self.exercise.folder, dict(files))
        self.rungs_run.clear()
        return judge_and_log(
            self.exercise,
            self.runner,
            Choices(**{"rests": True} | choices),
            lambda progress: self.rungs_run.add(progress.rung or 0),
        )

    def write_stage(self, number, more=""):
        [stage] = self.exercise.folder.glob(f".stages/{number:02}_*.py")
        return self.save({"solution.py": stage.read_text() + more})

    def go_on(self):
        return self.save(goes_on=True)

    def lights(self):
        return [light["colour"] for light in cycle.lights(history.read_log(self.exercise))]


@pytest.fixture
def learner(tmp_path):
    with new_runner() as runner:
        yield Learner(create(tmp_path), runner)


def test_the_log_tells_the_story_of_a_cycle(learner, ruzzle):
    learner.save()
    green = learner.save({"solution.py": NOTHING})
    assert (green.reds, green.task.is_resting, green.task.is_done) == ([], True, False)
    assert green.task.title == "Rung 1 is green: An empty word set finds nothing"
    learner.save({"solution.py": NOTHING.replace("[]", "list()")})
    assert max(learner.rungs_run) == 1
    learner.save({"solution.py": NOTHING.replace("[]", "lst()")})
    assert learner.save({"solution.py": NOTHING}).task.is_resting
    assert learner.go_on().task.rung == 2
    assert learner.lights() == ["red", "green", "refactor", "broken", "refactor", "red"]
    log = ruzzle("kata", "log").stdout
    assert "\nRG~!~R\n" in log
    assert "1 cycle from red to green, 1 with a refactoring. 1 step back." in log
    assert re.search(r"An empty word set finds nothing +1 +1 +\d:\d\d  green", log)
    reasons = [each["why"] for each in json.loads(ruzzle("kata", "log", "--format=json").stdout)]
    assert "NameError" in reasons[3]


def test_rungs_that_pass_at_once_take_one_key_and_the_wall_is_not_waited_for(learner):
    learner.write_stage(21)
    green = learner.write_stage(24)
    assert green.task.title.startswith("Rungs 24 to 29 are green")
    assert max(learner.rungs_run) == 29
    assert "a CellSet is now worth having" in green.task.advice
    tidied = learner.write_stage(28)
    assert (tidied.light, max(learner.rungs_run)) == ("refactor", 29)
    assert "worth having" not in tidied.task.advice


def test_pulling_out_a_cell_is_offered_on_green_and_is_no_failure(learner):
    learner.write_stage(14)
    assert "`ruzzle kata tests Cell`" in learner.write_stage(16).task.advice
    actions.add_starter_tests(learner.exercise, "Cell")
    assert learner.save().reds[0].title.startswith("A test is red")
    assert learner.write_stage(19).task.is_resting
    learner.write_stage(19, "# tidy\n")
    broken = learner.write_stage(16)
    assert "25 were green before this edit" in broken.task.advice
    assert learner.lights() == ["red", "green", "red", "green", "refactor", "broken"]


def test_an_outline_with_only_some_rows_green_has_never_been_green(learner):
    outline = """
        Feature: Mine
          @wip
          Scenario Outline: One tile
            Given a 1x1 grid 'a'
            And a word set containing '<word>'
            Then the words '<found>' are found
            Examples:
              | word | found |
              | b    |       |
              | a    | a     |
    """
    learner.save({"solution.py": NOTHING, "features/mine.feature": outline})
    learner.save({"solution.py": f"{NOTHING}# again\n"})
    assert learner.lights() == ["red", "red"]


def test_nothing_invites_a_refactoring_on_red(learner):
    learner.write_stage(14)
    learner.write_stage(16)
    assert learner.go_on().task.advice == ""


def test_a_scenario_of_one_s_own_is_run_while_resting(learner):
    mine = (
        "Feature: f\n  Scenario: b\n    Given a 1x1 grid 'b'\n    And a word set containing 'b'\n"
    )
    learner.save()
    learner.save({"solution.py": NOTHING})
    verdict = learner.save({"features/mine.feature": f"{mine}    Then the 'b' word is found"})
    assert (verdict.task.title, verdict.light) == ("Your scenario is red: b", "red")


def test_next_goes_on_and_its_green_comes_with_the_next_red(learner, ruzzle):
    learner.save()
    learner.save({"solution.py": NOTHING})
    assert "refactor" in ruzzle("kata", "hint").stdout
    run = ruzzle("kata", "next")
    assert (run.returncode, "Rung 2 is red" in run.stdout) == (1, True)
    stage = (learner.exercise.folder / ".stages/02_one_tile.py").read_text()
    learner.save({"solution.py": stage}, rests=False)
    assert learner.lights() == ["red", "green", "red", "green"]


def test_a_step_back_is_answered_with_the_change_and_not_an_old_rung_s_hint(learner):
    learner.write_stage(21)
    slip = "    max(len(w) for w in words)\n"
    code = learner.exercise.solution.read_text().replace("words):\n", f"words):\n{slip}")
    task = learner.save({"solution.py": code}).task
    for said in task.advice, *task.hints:
        assert "23 were green before this edit" in said
        assert f"+ {slip}" in said
        assert "`ruzzle kata undo`" in said
        assert "simplest list" not in said
    actions.undo(learner.exercise)
    assert learner.save().green == 23


def test_the_hint_for_a_syntax_error_is_about_that(learner):
    verdict = learner.save({"solution.py": "def solve(grid, words):\n    return [\n"})
    [hint] = verdict.task.hints
    assert verdict.light == "broken"
    assert "solution.py, line 2" in hint
    assert "simplest list" not in hint


def test_the_hint_for_a_missing_word_gives_its_path_and_claims_no_cause(learner):
    never_unmarked = """
        def solve(grid, words):
            found, seen = set(), set()

            def walk(cell, text):
                seen.add(cell)
                text += grid[cell]
                found.add(text)
                for other in grid.neighbours(cell):
                    if other not in seen:
                        walk(other, text)

            for cell in grid.cells:
                seen.clear()
                walk(cell, "")
            return [text for text in found if text in words]
    """
    verdict = learner.save({"solution.py": never_unmarked})
    evidence = verdict.reds[0].failure.evidence
    assert evidence
    assert verdict.task.hints[0].startswith(evidence)
    assert "which your code may have already" in verdict.task.hints[0]


def test_the_course_s_lights_mean_the_same(tmp_path):
    course = create(tmp_path, "bdd")
    with new_runner() as runner:
        learner = Learner(course, runner)
        learner.save()
        worked = ["solution.py", "steps/test_words.py"]
        learner.save({name: (tmp_path / ".stages/1" / name).read_text() for name in worked})
        code = course.solution.read_text()
        learner.save({"solution.py": f"{code}# tidy\n"})
        learner.save({"solution.py": f"{code}solve = lambda grid, words: []\n"})
    assert learner.lights() == ["red", "green", "refactor", "broken"]


def test_a_ladder_in_plain_pytest_bdd_rests_too_even_if_the_next_rung_never_ends(tmp_path):
    exercise = create(tmp_path, "blank")
    with open(tmp_path / "features/ladder/ladder.feature", "a") as feature:
        feature.write('  Scenario: Two\n    When I greet "you"\n    Then the greeting is "Hi"\n')
    with open(tmp_path / "features/ladder/hints.toml", "a") as hints:
        hints.write('[Two]\nnudge = "Look at the name."\n')
    code = "def greet(name):\n    while name == 'you': pass\n    return 'Hello, world!'"
    with new_runner() as runner:
        learner = Learner(exercise, runner)
        learner.save()
        assert learner.save({"solution.py": code}, rung_limit=1).task.is_resting
        assert "was stopped" in learner.save(goes_on=True, rung_limit=1).reds[0].failure.message


def test_a_test_that_is_written_first_is_an_ordinary_red(learner):
    test = "from solution import Cell\ndef test_cell():\n    assert Cell(0, 1).column == 1\n"
    learner.write_stage(14)
    learner.write_stage(16)
    assert "undo" not in learner.save({"tests/test_cell.py": test}).task.advice
    learner.write_stage(19)
    learner.save({"tests/test_cell.py": f"{test}    assert Cell.origin == (0, 0)\n"})
    learner.write_stage(19, "# Not yet.\n")
    learner.write_stage(19, "Cell.origin = Cell(0, 0)\n")
    assert learner.lights() == ["red", "green", "red", "green", "red", "red", "green"]
    assert learner.write_stage(16).light == "broken"


def test_a_green_scenario_that_is_edited_into_the_next_example_is_an_ordinary_red(learner):
    mine = """
        Feature: Mine
          @wip
          Scenario: The next example
            Given a 1x1 grid 'b'
            And a word set containing 'a'
            Then no word is found
    """
    learner.save({"solution.py": NOTHING, "features/mine.feature": mine})
    edited = mine.replace("'a'", "'b'").replace("no word", "the 'b' word")
    assert learner.save({"features/mine.feature": edited}).light == "red"


def test_a_reset_that_is_logged_during_a_run_still_starts_afresh(learner):
    learner.write_stage(19)
    learner.exercise.solution.write_bytes((learner.exercise.folder / STARTER).read_bytes())
    late = [Entry(0, event="reset")]

    def log_the_reset(_progress):
        while late:
            history.append(learner.exercise, late.pop())

    judge_and_log(learner.exercise, learner.runner, Choices(rests=True), log_the_reset)
    assert learner.save({"solution.py": NOTHING}).task.title.startswith("Rung 1 is green")


def test_a_second_class_that_is_tested_first_is_red_until_it_is_written(learner):
    learner.write_stage(21)
    learner.write_stage(24)
    actions.add_starter_tests(learner.exercise, "Cell")
    learner.save()
    learner.save({"tests/test_set.py": "from solution import CellSet\ndef test_it(): ..."})
    learner.write_stage(24, "# Not yet.\n")
    assert learner.lights()[-2:] == ["red", "red"]
    assert learner.write_stage(28).light == "green"
    assert learner.write_stage(24).light == "broken"


def test_taking_back_a_reset_returns_to_the_rest_and_is_not_getting_further(learner):
    learner.save()
    learner.save({"solution.py": NOTHING})
    actions.reset(learner.exercise)
    learner.save()
    actions.undo(learner.exercise)
    assert learner.save({"solution.py": f"{NOTHING}# Tidy.\n"}).task.is_resting
    assert not history.read_log(learner.exercise)[-1].got_further


def test_a_test_that_is_written_first_leaves_a_pair_in_their_lesson(course):
    exercise = Exercise(course(3), "bdd")
    with new_runner() as runner:
        learner = Learner(exercise, runner)
        learner.save()
        learner.save({"tests/unit/test_a.py": "from solution import Cell"})
    last = history.read_log(exercise)[-1]
    assert (last.light, last.lesson, last.reached) == ("red", 3, 2)
