"""The BDD course: the learner writes the steps and the scenarios, as well as the code."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ruzzle.dojo.audit.auditor import Audited, Survivor
from ruzzle.dojo.built_in import BUILT_IN, COURSE, SHIPPED, TEMPLATES
from ruzzle.dojo.climb import Climb
from ruzzle.dojo.course import gaps, lessons, review, too_slow
from ruzzle.dojo.course.behaviours import behaviours
from ruzzle.dojo.course.credit import credit_for
from ruzzle.dojo.driver import Job, drive
from ruzzle.dojo.exercise.folder import MARKER, SOLUTION, STAGES
from ruzzle.dojo.exercise.rungs import Rungs
from ruzzle.dojo.exercise.writing import Files, files_under, replace_files
from ruzzle.dojo.kata import Credit, Kata, Layout
from ruzzle.dojo.marks import Mark
from ruzzle.dojo.verdict import Aim, Task, Test, Verdict
from ruzzle.user_code.failures import StoppedError, UserCodeError
from ruzzle.user_code.runner import Runner

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun

_WORK = "features/", "steps/", "tests/", "conftest.py", SOLUTION
# With a stand-in for its solver, a test that still takes this long is slow for another reason.
_SECONDS_WITH_A_STAND_IN = 1.0
_WORD_GRID_STARTER = SHIPPED / "features/ladder/starter"


class Course(Kata):
    """The course in an exercise. Each folder in .stages/ has the files that a lesson changes."""

    unit = "lesson"
    unit_tests = "tests/unit"
    scenario_noun = "scenario"
    stand_in_options = ()
    where_to_begin = "README.md has the lessons"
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

    def layout_to_grade(self, handed_out: Files, handed_in: Files) -> Layout:
        """The student has written the scenarios and the steps, so all their files take part."""
        own = {name: data for name, data in handed_in.items() if name != MARKER}
        return Layout({MARKER: handed_out[MARKER]}, own, [])

    def credit(self, verdict: Verdict, runner: Runner) -> Credit:
        """The student's own green tests, the lessons done and the wrong solvers caught."""
        return credit_for(self.exercise, verdict, runner)

    def check_aim(self, aim: Aim) -> None:
        """Any aim will do. With no rungs to rest on, the course takes no notice of `rest_at`."""

    def climb(self, aim: Aim, run: "TestRun") -> Verdict:
        """Run every test, and then the checks of the lesson that the learner has come to."""
        climb = Climb(run, self.rungs)
        climb.run(list(run.tests), stops_at_red=False)
        return self._with_task(climb.end(), aim, run)

    def after_a_stop(
        self, verdict: Verdict, stopped: Test, error: UserCodeError, aim: Aim, runner: Runner
    ) -> Verdict:
        """Run the tests again with the audit's stand-in, to find the lesson and what was slow."""
        first = verdict.reds[0]
        hint = "Look at the line that it had got to. Does each loop there, and each call, end?"
        task = Task(first.title, [hint], first.test.name, lesson_number=aim.lesson)
        verdicts = [replace(verdict, task=task, goal=len(lessons.LESSONS))]
        slow_test = stopped if isinstance(error, StoppedError) else None
        job = Job(partial(self._look_into_a_stop, verdict, slow_test, aim), aim.rung_limit)
        with suppress(UserCodeError):  # It stopped again, so the learner's search is not the cause.
            drive(self.exercise, runner, job, verdicts.append)
        return verdicts[-1]

    def scenarios_to_show(self, audited: Sequence[Audited]) -> list[Audited]:
        """All of them: a learner needs to hear of one that is wrong, or that does nothing."""
        return list(audited)

    def survivor(self, wrong_solver: str) -> Survivor:
        """The rule that the wrong solver breaks. Its slip would give the example away."""
        behaviour = behaviours()[wrong_solver]
        return Survivor(behaviour.rule, behaviour.is_optional)

    def survivors_heading(self, wrong_solvers: Sequence[str]) -> str:
        """Their number, in the words that lesson 2 uses."""
        return f"{gaps.how_many_pass(wrong_solvers)}\nNo scenario pins these down yet:"

    def remark_on_audit(self, wrong_solvers: Sequence[str]) -> str:
        """The checklist for the wording, once only optional wrong solvers are left."""
        if all(behaviours()[name].is_optional for name in wrong_solvers):
            return review.checklist()
        return ""

    def _look_into_a_stop(
        self, verdict: Verdict, slow_test: Test | None, aim: Aim, run: "TestRun"
    ) -> None:
        """Send the verdict again, with its task and what a stand-in shows of the slow test."""
        run.seconds = min(run.seconds / 2, _SECONDS_WITH_A_STAND_IN)
        if slow_test:
            verdict = too_slow.explained(verdict, slow_test, run)
        run.send(self._with_task(verdict, aim, run))

    def _with_task(self, verdict: Verdict, aim: Aim, run: "TestRun") -> Verdict:
        """A verdict on the tests, with the learner's next task and the count of lessons done."""
        task = lessons.next_task(self.exercise, verdict, run, aim.lesson)
        if not self.has_answers:
            task = replace(task, hints=task.hints[:1])
        # A chosen lesson says nothing of those before it.
        done = 0 if aim.lesson else lessons.number_of(task) - 1
        return replace(verdict, task=task, reached=done, goal=len(lessons.LESSONS))
