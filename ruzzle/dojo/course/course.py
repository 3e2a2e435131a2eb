"""The BDD course: the learner writes the steps and the scenarios, as well as the code."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ruzzle.dojo.built_in import BUILT_IN, COURSE, SHIPPED, TEMPLATES
from ruzzle.dojo.climb import Climb
from ruzzle.dojo.course import lessons
from ruzzle.dojo.exercise.folder import SOLUTION, STAGES
from ruzzle.dojo.exercise.rungs import Rungs
from ruzzle.dojo.exercise.writing import Files, files_under, replace_files
from ruzzle.dojo.kata import Kata
from ruzzle.dojo.marks import Mark
from ruzzle.dojo.verdict import Aim, Verdict

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun

_WORK = "features/", "steps/", "tests/", "conftest.py", SOLUTION
_WORD_GRID_STARTER = SHIPPED / "features/ladder/starter"


class Course(Kata):
    """The course in an exercise. Each folder in .stages/ has the files that a lesson changes."""

    unit = "lesson"
    unit_tests = "tests/unit"
    where_to_begin = "README.md has the lessons"
    sets_scenarios = False
    checks_after_tests = True

    @property
    def title(self) -> str:
        """The course's name in the list of katas."""
        return BUILT_IN[COURSE].title

    @property
    def is_word_grid(self) -> bool:
        """The course is always about word grids."""
        return True

    @property
    def rungs(self) -> Rungs:
        """The course sets no rungs: the learner writes the scenarios."""
        return {}

    @property
    def marks(self) -> Sequence[Mark]:
        """The course has no lesson on speed, and so no marks."""
        return []

    @property
    def starter_tests(self) -> Mapping[str, str]:
        """The starter tests for the two classes that the third lesson asks for."""
        return {"Cell": "test_cell.py", "CellSet": "test_cell_set.py"}

    @property
    def last_jump(self) -> int:
        """One more than the last lesson, which stands for the finished course."""
        return len(lessons.LESSONS) + 1

    def starter(self, name: str) -> bytes:
        """The course's first solution, or starter tests, which it shares with the ladder."""
        folder = TEMPLATES / COURSE if name == SOLUTION else _WORD_GRID_STARTER
        return (folder / name).read_bytes()

    def worked_before(self, number: int) -> Files:
        """The code, steps and scenarios as they are when a lesson begins."""
        if number > 1:
            self.check_has_answers()
        files = files_under(TEMPLATES / COURSE)
        for earlier in range(1, number):
            files |= files_under(self.exercise.folder / STAGES / str(earlier))
        return {name: data for name, data in files.items() if name.startswith(_WORK)}

    def put_in_place(self, worked: Files) -> str:
        """Put these files in place of the learner's code, steps and scenarios."""
        work = [name for name in self.exercise.files() if name.startswith(_WORK)]
        run_by_pytest = [name for name in work if name.endswith((".py", ".feature"))]
        return replace_files(self.exercise, worked, "jump", delete=run_by_pytest)

    def first_unpassed(self, verdict: Verdict) -> int:
        """The number of the lesson that the learner is on."""
        return lessons.number_of(verdict.task)

    def check_aim(self, aim: Aim) -> None:
        """Any aim will do. With no rungs to rest on, the course takes no notice of `rest_at`."""

    def climb(self, aim: Aim, run: "TestRun") -> Verdict:
        """Run every test, and then the checks of the lesson that the learner has come to."""
        climb = Climb(run, self.rungs)
        climb.run(list(run.tests), stops_at_red=False)
        verdict = climb.end()
        task = lessons.next_task(self.exercise, verdict, run, aim.lesson)
        if not self.has_answers:
            task = replace(task, hints=task.hints[:1])
        # A chosen lesson says nothing of those before it.
        done = 0 if aim.lesson else lessons.number_of(task) - 1
        return replace(verdict, task=task, reached=done, goal=len(lessons.LESSONS))
