"""Run an exercise's tests, and work out what the learner is to do next."""

from collections.abc import Callable
from typing import NamedTuple

from ruzzle.dojo.climb import climb
from ruzzle.dojo.climb.process import PytestProcess
from ruzzle.dojo.exercise import history, ladder
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.task import Task
from ruzzle.dojo.results import Climb, Fault, Test
from ruzzle.errors import RuzzleError, counted


class Choices(NamedTuple):
    """What a learner may choose about a run: a time limit for all tests, and a lesson to check."""

    rung_limit: float | None = None
    lesson: int | None = None


class Guidance(NamedTuple):
    """A verdict, the task that follows from it, and remarks on what was not run."""

    climb: Climb
    task: Task
    notes: list[str]


def guide(
    exercise: Exercise,
    process: PytestProcess,
    choices: Choices,
    on_test: Callable[[Test, float], None],
) -> Guidance:
    """Run every test, and record the verdict. A scenario that is itself wrong is an error."""
    if choices.lesson and not exercise.is_course:
        raise RuzzleError("--lesson is for the BDD course; on a ladder, see `ruzzle kata jump`")
    result = climb(process, choices.rung_limit, on_test)
    exercise.check_solution_is_there()
    fingerprint = process.fingerprint
    if result.reds and (failure := result.reds[0].failure).fault is Fault.SCENARIO:
        raise RuzzleError(f"{failure.step}\n\n{failure.message}")
    if not result.total and not result.reds:
        raise RuzzleError("no scenario under features/ is run")
    if exercise.is_course:
        from ruzzle.dojo.course.lessons import task_after

        task = task_after(result, exercise, process, choices.lesson)
    else:
        task = ladder.task_after(result, exercise)
    history.record(exercise, fingerprint, result, task)
    return Guidance(result, task, _notes(exercise, result))


def _notes(exercise: Exercise, result: Climb) -> list[str]:
    where = "scenarios go under features/, in files named *.feature"
    notes = [f"{stray.as_posix()} is not run: {where}" for stray in exercise.strays()]
    scenarios = [test for test in result.skipped if test.steps]
    for test in scenarios:
        why = "is tagged @skip" if "skip" in test.tags else "is skipped"
        notes.append(f"{test.place} {why}, so it is not counted")
    if others := len(result.skipped) - len(scenarios):
        notes.append(f"{counted(others, 'unit test')} skipped, and not counted")
    return notes
