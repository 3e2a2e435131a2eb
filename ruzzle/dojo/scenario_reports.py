"""For whoever writes scenarios: the phrases that they can use, and what theirs are worth."""

from collections.abc import Callable, Sequence
from functools import partial
from inspect import getfile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ruzzle.dojo.audit.auditor import Audited, Auditor, survivors
from ruzzle.dojo.driver import Job, drive
from ruzzle.dojo.exercise.folder import MARKER, Exercise
from ruzzle.dojo.katas import kata_of
from ruzzle.dojo.verdict import Test
from ruzzle.errors import RuzzleError
from ruzzle.user_code.failures import short_path
from ruzzle.user_code.runner import Runner

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun

_SECONDS_FOR_A_STEP = 120.0


class Selection(NamedTuple):
    """The scenarios to audit: those with one of the tags, under one of the paths. Empty is any."""

    tags: Sequence[str] = ()
    paths: Sequence[Path] = ()

    def holds(self, test: Test) -> bool:
        """Whether a scenario is among them. Its place is taken from the current folder."""
        file = Path(test.place.rpartition(":")[0]).resolve()
        tagged = not self.tags or not set(test.tags).isdisjoint(self.tags)
        return tagged and (not self.paths or any(map(file.is_relative_to, self.paths)))


class StepPhrase(NamedTuple):
    """A step definition: the file that it is in, steps that fit it, and what it does."""

    file: str
    examples: list[str]
    meaning: str


def audit(
    exercise: Exercise,
    runner: Runner,
    selection: Selection = Selection(),  # noqa: B008
    on_progress: Callable[[float], None] = lambda _share_done: None,
) -> list[Audited]:
    """Each scenario, with the wrong solvers that it is the first to catch."""
    kata = kata_of(exercise)
    if not kata.is_word_grid:
        raise RuzzleError("the gallery of wrong solvers is for the word-grid exercises only")
    audited = []

    def take(news: tuple[Audited, float]) -> None:
        scenario, share_done = news
        audited.append(scenario)
        on_progress(share_done)

    drive(exercise, runner, _job(exercise, partial(_audit, selection)), take)
    scenarios = kata.scenarios_to_show(audited)
    if not scenarios:
        raise RuzzleError("there is no word-grid scenario to audit there, under features/")
    return scenarios


def uncaught(exercise: Exercise, scenarios: Sequence[Audited]) -> list[str]:
    """A line for each wrong solver that these scenarios do not catch, marked if it is optional."""
    kata = kata_of(exercise)
    return [kata.survivor(name).marked for name in survivors(scenarios)]


def step_phrases(exercise: Exercise, runner: Runner) -> list[StepPhrase]:
    """Each step definition that a scenario can use."""
    phrases: list[StepPhrase] = []
    drive(exercise, runner, _job(exercise, _list_steps), phrases.append)
    return phrases


def _job(exercise: Exercise, work: Callable[["TestRun"], None]) -> Job:
    """A job that needs none of the learner's searches. In a checkout, only features/ is wanted."""
    paths = () if (exercise.folder / MARKER).exists() else ("features",)
    return Job(work, None, (*kata_of(exercise).stand_in_options, *paths))


def _audit(selection: Selection, run: "TestRun") -> None:
    _check_it_loads(run)
    tags_in_use = {tag for test in run.tests.values() for tag in test.tags}
    for tag in selection.tags:
        if tag not in tags_in_use:
            raise RuzzleError(f"no scenario is tagged @{tag}")
    run.seconds = _SECONDS_FOR_A_STEP
    for news in Auditor(run).audit(selection.holds):
        run.send(news)


def _list_steps(run: "TestRun") -> None:
    _check_it_loads(run)
    for step in run.definitions():
        run.send(StepPhrase(short_path(getfile(step.function)), step.examples, step.meaning))


def _check_it_loads(run: "TestRun") -> None:
    if run.load_failures:
        _test, failure = run.load_failures[0]
        raise RuzzleError(failure.message)
