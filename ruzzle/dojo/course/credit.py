"""What a student has earned in the course."""

from functools import partial
from typing import TYPE_CHECKING, cast

from ruzzle.dojo.audit.auditor import Auditor, survivors
from ruzzle.dojo.course import lessons
from ruzzle.dojo.driver import Job, drive
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.gallery import wrong_solvers
from ruzzle.dojo.kata import Credit
from ruzzle.dojo.verdict import Test, Verdict
from ruzzle.user_code.failures import UserCodeError
from ruzzle.user_code.runner import Runner

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun

_SECONDS_FOR_A_STEP = 120.0


def credit_for(exercise: Exercise, verdict: Verdict, runner: Runner) -> Credit:
    """Run what more is needed to count the lessons done and the wrong solvers caught."""
    done = lessons.number_of(verdict.task) - 1
    if verdict.green and verdict.task.lesson_number is None:
        done = _done_by_green_tests(exercise, runner)
    elif verdict.reds and done:
        done = min(done, _done_by_green_tests(exercise, runner))
    caught: list[int] = []
    if verdict.green:
        drive(exercise, runner, Job(_count_caught), caught.append)
    return Credit(verdict.green, verdict.total, done, sum(caught))


def _done_by_green_tests(exercise: Exercise, runner: Runner) -> int:
    """A test that brings the run down is red, and the run is made again without it."""
    stopped: set[str] = set()
    while True:
        news: list[Test | int | None] = []
        try:
            drive(exercise, runner, Job(partial(_count_done, stopped)), news.append)
        except UserCodeError:
            if not (news and isinstance(news[-1], Test)):
                raise
            stopped.add(news[-1].place)
        else:
            return cast(int, news[-1])


def _count_done(stopped: set[str], run: "TestRun") -> None:
    """Send each test before it runs, then None, and then the number of lessons done."""
    red = set(stopped)
    for item, test in run.tests.items():
        if test.place not in red:
            run.send(test)
            if run.run(item).failure:
                red.add(test.place)
    run.send(None)
    run.send(lessons.count_done(run, red))


def _count_caught(run: "TestRun") -> None:
    run.seconds = _SECONDS_FOR_A_STEP
    scenarios = [scenario for scenario, _ in Auditor(run).audit()]
    run.send(len(wrong_solvers()) - len(survivors(scenarios)))
