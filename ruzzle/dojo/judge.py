"""The judge: one function that runs an exercise and gives a Verdict."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ruzzle.dojo.climb import with_red
from ruzzle.dojo.driver import Job, drive
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.kata import Kata
from ruzzle.dojo.katas import kata_of
from ruzzle.dojo.migration import migrate
from ruzzle.dojo.verdict import (
    Aim,
    Failure,
    Fault,
    Group,
    Progress,
    Task,
    Test,
    Verdict,
    explained_stop,
)
from ruzzle.errors import RuzzleError
from ruzzle.user_code.failures import UserCodeError
from ruzzle.user_code.runner import LOADING_SECONDS, Runner, time_to_load

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun

OnProgress = Callable[[Progress], None]

_LOADING = Test(Group.UNIT_TESTS, "Loading the tests", "")


def judge(
    exercise: Exercise,
    runner: Runner,
    aim: Aim = Aim(),  # noqa: B008
    on_progress: OnProgress = lambda _progress: None,
) -> Verdict:
    """Run the tests in a runner from `new_runner`. A scenario that is itself wrong is an error."""
    exercise = exercise._replace(folder=exercise.folder.absolute())
    migrated = migrate(exercise)
    kata = kata_of(exercise)
    kata.check_aim(aim)
    seconds_to_load = time_to_load(aim.rung_limit or LOADING_SECONDS)
    latest = Progress(0, _LOADING, Verdict(0, 0, [], Task("")), seconds=seconds_to_load)
    runner.start()  # It gets ready while the first news is shown, which can take a moment.
    on_progress(latest)
    printed: dict[Test | None, str] = {}

    def take(news: Progress | Verdict) -> None:
        nonlocal latest
        progress = news if isinstance(news, Progress) else Progress(1, None, news)
        if progress.running is None or progress.share_done != latest.share_done:
            printed[latest.running] = runner.take_output()
        reds = [replace(red, printed=printed.get(red.test, "")) for red in progress.so_far.reds]
        latest = replace(progress, so_far=replace(progress.so_far, reds=reds))
        if news is progress:
            on_progress(latest)

    try:
        drive(exercise, runner, Job(partial(_climb, kata, aim), aim.rung_limit), take)
    except UserCodeError as error:
        stopped = latest.running
        take(_cut_short(kata, latest, explained_stop(error)))
        if stopped and stopped is not _LOADING:
            take(kata.after_a_stop(latest.so_far, stopped, error, aim, runner))
    exercise.check_solution_is_there()
    verdict = latest.so_far
    if verdict.reds and (failure := verdict.reds[0].failure).fault is Fault.SCENARIO:
        raise RuzzleError(f"{failure.step}\n\n{failure.message}")
    return replace(verdict, notes=[migrated, *verdict.notes]) if migrated else verdict


def _climb(kata: Kata, aim: Aim, run: "TestRun") -> None:
    run.send(kata.climb(aim, run))


def _cut_short(kata: Kata, latest: Progress, why: str) -> Verdict:
    """The verdict when something ran out of time or memory, or brought pytest down."""
    if latest.so_far.task.is_resting:  # It was a rung that the learner has not been shown.
        return latest.so_far
    if latest.running:
        failure = Failure(Fault.CODE, why, does_not_load=latest.running is _LOADING)
        return with_red(latest.so_far, latest.running, failure, kata.rungs)
    title = "The tests are green, but the lesson's own checks could not finish"
    task = Task(title, [why], title, advice=why)
    return latest.so_far if latest.so_far.reds else replace(latest.so_far, task=task)
