"""What to tell a learner on a ladder, once the tests have run."""

from dataclasses import replace
from functools import cached_property

from ruzzle.dojo.exercise.folder import LADDER, Exercise
from ruzzle.dojo.exercise.rungs import Rungs, task_at
from ruzzle.dojo.exercise.solution import Outline, outline_of, starts_from_the_words
from ruzzle.dojo.ladder.settings import Occasion, Settings
from ruzzle.dojo.verdict import Aim, Task, Verdict
from ruzzle.user_code.runner import Runner

_TIDY = (
    "This is the time to refactor: to tidy your code without changing what it does. Is there a "
    "name to improve, or a repeat to remove? Each save checks that all this is still green."
)


class Adviser:
    """Works out the learner's next task.

    `runner` is where their code may be run to look at it. `outline` is what it defines, if known.
    """

    def __init__(
        self,
        exercise: Exercise,
        rungs: Rungs,
        settings: Settings,
        runner: Runner,
        outline: Outline | None,
    ) -> None:
        self._exercise = exercise
        self._rungs = rungs
        self._settings = settings
        self._runner = runner
        self._known_outline = outline

    def on_red(self, verdict: Verdict, offers_classes: bool) -> Task:
        """The task of making the first red test green."""
        red = verdict.reds[0]
        if not verdict.green:  # There is no advice to give yet, and the solution may not load.
            return task_at(red.test, self._rungs)
        has_classes = any(rung.extract for rung in self._rungs.values())
        task = task_at(red.test, self._rungs, self._outline.names if has_classes else ())
        if task.rung is None or not self._is_below_the_walls(task.rung):
            return task
        advice = self._on_starting_from_the_words()
        if offers_classes and not advice:
            advice = self._offer_of_a_class(task.rung - 1)
        return replace(task, advice=advice)

    def on_green(self, verdict: Verdict, aim: Aim) -> Task:
        """The task of tidying, while every rung that the learner has been shown is green."""
        advice = [_TIDY, self._offer_of_a_class(verdict.highest_passed)]
        if self._is_below_the_walls(verdict.highest_passed):
            advice.append(self._on_starting_from_the_words())
        return replace(resting_task(verdict, aim), advice=_paragraphs(advice))

    def at_the_top(self, has_marks: bool) -> Task:
        """The ladder's closing words."""
        advice = [self._words_for(Occasion.TOP)]
        for_one_strategy = self._words_for(Occasion.ONE_STRATEGY)
        if for_one_strategy and len(self._outline.strategies) == 1:
            advice.append(for_one_strategy)
        if has_marks:
            advice.append(self._words_for(Occasion.MARKS))
        return Task("You are at the top.", advice=_paragraphs(advice), is_done=True)

    def on_missing_rungs(self, verdict: Verdict) -> Task:
        """The task of bringing back the scenarios of rungs that are listed, but not there."""
        first, *others = [rung for rung in verdict.rungs if rung.state == "missing"]
        advice = (
            f"Copy its scenario back into {LADDER}/, from a new exercise or your history. "
            "If it is still there, a setting leaves it out: look for `testpaths`, `-k` or `-m` in "
            "pytest.ini."
        )
        if others:
            advice += "\n\nThese are missing too:"
            advice += "".join(f"\n  {rung.number} {rung.name}" for rung in others)
        title = f"Rung {first.number} is missing: {first.name}"
        return Task(title, [advice], first.name, first.number, advice)

    @cached_property
    def _outline(self) -> Outline:
        return self._known_outline or outline_of(self._exercise.solution, self._runner)

    def _words_for(self, occasion: Occasion) -> str:
        fitting = [each for each in self._settings.advice if each.when is occasion]
        return _paragraphs([each.say for each in fitting if set(each.needs) <= set(self._rungs)])

    def _is_below_the_walls(self, number: int) -> bool:
        walls = [self._rungs[name] for name in self._settings.walls if name in self._rungs]
        return all(number < wall.number for wall in walls)

    def _on_starting_from_the_words(self) -> str:
        words = self._words_for(Occasion.FROM_THE_WORDS)
        if not words or len(self._outline.strategies) > 1:
            return ""
        written = self._runner.written
        if written and self._exercise.names_among(self._exercise.files(), written):
            return ""  # One more search would overwrite what the code has noted of the red rung.
        return words if starts_from_the_words(self._exercise.solution, self._runner) else ""

    def _offer_of_a_class(self, highest_green: int) -> str:
        """The first class that a green rung suggests, and that the learner has not taken up."""
        for rung in list(self._rungs.values())[:highest_green]:
            if not rung.extract or rung.extract in self._outline.names:
                continue
            offer = f"Rung {rung.number} is green, and a {rung.extract} is now worth having"
            offer += f": {rung.because}" if rung.because else "."
            tests = self._settings.starter_tests.get(rung.extract)
            if not tests:
                return offer
            if not (self._exercise.folder / "tests" / tests).exists():
                command = f"`ruzzle kata tests {rung.extract}`"
                return f"{offer}\n{command} adds a few unit tests to start one from."
        return ""


def resting_task(verdict: Verdict, aim: Aim) -> Task:
    """The task of tidying, under a title that says what has passed."""
    highest = verdict.rungs[verdict.highest_passed - 1]
    if not aim.looks_ahead:
        title = f"Still green, up to rung {highest.number}: {highest.name}"
    elif highest.number == aim.rest_at:
        title = f"Rung {highest.number} is green: {highest.name}"
    else:
        title = f"Rungs {aim.rest_at} to {highest.number} are green, up to: {highest.name}"
    return Task(title, name="Tidying", rung=highest.number, advice=_TIDY, is_resting=True)


def _paragraphs(texts: list[str]) -> str:
    return "\n\n".join(filter(None, texts))
