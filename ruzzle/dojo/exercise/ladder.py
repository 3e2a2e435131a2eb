"""Guide a learner up a ladder: which rung is red, its hints, and when to refactor."""

import re
import tomllib
from pathlib import Path
from textwrap import indent
from typing import Any, NamedTuple

from ruzzle.dojo.exercise.folder import SOLUTION, Exercise
from ruzzle.dojo.exercise.task import Task
from ruzzle.dojo.exercise.writing import STAGES, STARTER_TESTS
from ruzzle.dojo.results import Climb, Group, Red, Test
from ruzzle.errors import RuzzleError
from ruzzle.user_code.names import split_name

HINTS = "features/ladder/hints.toml"
_WRITE_THE_OTHER = (
    "There is a second way to solve this: generate every path, and look each one up. To meet the "
    "wall that it runs into, add `path_generation(grid, words)` beside your `solve`. The ladder "
    "then runs both, and `ruzzle compare` measures them."
)
_COMPARE = "See how your solver does beside the built-in ones:\n\n  ruzzle compare"


class Rung(NamedTuple):
    """A scenario of the ladder, with its hints. On green, it may suggest a class to pull out."""

    number: int
    name: str
    nudge: str
    lines: str = ""
    extract: str = ""
    because: str = ""


def rungs_of(exercise: Exercise) -> dict[str, Rung]:
    """The rungs that have hints, by name and in order. A format-1 exercise has none."""
    path = exercise.folder / HINTS
    try:
        tables: dict[str, Any] = tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
        return {name: Rung(n, name, **hints) for n, (name, hints) in enumerate(tables.items(), 1)}
    except (OSError, ValueError, TypeError) as error:
        raise RuzzleError(f"{HINTS} is damaged: {error}") from None


def task_after(climb: Climb, exercise: Exercise) -> Task:
    """What the learner is to do next."""
    if not climb.reds:
        return Task("You are at the top.", advice=_at_the_top(exercise), is_done=True)
    return task_at(climb.reds[0], exercise)


def task_at(red: Red, exercise: Exercise) -> Task:
    """The task of making one test green."""
    test, rungs = red.test, rungs_of(exercise)
    rung = _rung(test, rungs)
    if rung is None:
        hints = [test.description or "This one has no description to offer."]
        number = red.position if not rungs and test.group is Group.SCENARIOS else None
        return Task(title_of(red, exercise), hints, test.name, number)
    green = [each for each in rungs.values() if each.number < rung.number]
    hints = [rung.nudge, _lines_hint(rung, green, exercise)] if rung.lines else [rung.nudge]
    advice = _refactoring(exercise, green)
    return Task(title_of(red, exercise), hints, rung.name, rung.number, advice)


def title_of(red: Red, exercise: Exercise) -> str:
    """A red test's heading."""
    test, rungs = red.test, rungs_of(exercise)
    if test.group is Group.UNIT_TESTS:
        return f"A test is red: {test.name}"
    function = split_name(test.strategy, "")[1]
    state = f"is red for {function}" if function else "is red"
    if rung := _rung(test, rungs):
        return f"Rung {rung.number} {state}: {test.name}"
    if rungs or exercise.is_course or test.group is Group.WORK_IN_PROGRESS:
        return f"Your scenario {state}: {test.name}"
    return f"Rung {red.position} {state}: {test.name}"


def scenario_names(exercise: Exercise) -> list[str]:
    """The scenarios in the folder's feature files, for an exercise whose rungs have no hints."""
    files = sorted(exercise.folder.glob("features/**/[!.]*.feature"), key=_ladder_first)
    texts = (path.read_text("utf-8", "replace") for path in files)
    return [name for text in texts for name in re.findall(r"(?m)^\s*Scenario.*?: *(.*)", text)]


def stage_below(exercise: Exercise, rung: int) -> Path | None:
    """The latest stage that is green below a rung; None below the first, where any code is."""
    stages = sorted((exercise.folder / STAGES).glob("[0-9][0-9]_*.py"))
    if not stages:
        raise RuzzleError(
            "this exercise has no stages to jump to; only a word-grid ladder of format 2 has them"
        )
    top = len(rungs_of(exercise))
    if not 1 <= rung <= top + 1:
        raise RuzzleError(f"the rungs go from 1 to {top}, and {top + 1} is the finished kata")
    return next((stage for stage in reversed(stages) if int(stage.name[:2]) < rung), None)


def _ladder_first(path: Path) -> tuple[bool, Path]:
    return path.parent.name != "ladder", path


def _rung(test: Test, rungs: dict[str, Rung]) -> Rung | None:
    return rungs.get(test.name) if test.place.startswith("features/ladder/") else None


def _lines_hint(rung: Rung, green: list[Rung], exercise: Exercise) -> str:
    lines = indent(rung.lines.strip("\n"), "    ")
    defined = exercise.defines()
    lacking = [each.extract for each in green if each.extract and each.extract not in defined]
    if not lacking:
        return f"The lines to change:\n\n{lines}"
    return (
        f"The lines to change, in a solution that may by now have a {' and a '.join(lacking)}:"
        f"\n\n{lines}\n\n`ruzzle kata jump {rung.number}` gives you that solution to go on from."
    )


def _refactoring(exercise: Exercise, green: list[Rung]) -> str:
    """The first suggestion from a green rung that the learner has not taken up."""
    tests = {
        name for name, file in STARTER_TESTS.items() if (exercise.folder / "tests" / file).exists()
    }
    taken_up = {"", *tests, *exercise.defines()}
    rung = next((rung for rung in green if rung.extract not in taken_up), None)
    if rung is None:
        return ""
    return (
        f"Rung {rung.number} is green, and a {rung.extract} is now worth having: {rung.because}\n"
        f"`ruzzle kata tests {rung.extract}` adds a few unit tests to start one from."
    )


def _at_the_top(exercise: Exercise) -> str:
    if exercise.kata != "ruzzle":
        return ""
    if exercise.format == 1:
        return f"{_COMPARE} --strategy {SOLUTION}"
    return _COMPARE if len(exercise.strategies()) > 1 else f"{_WRITE_THE_OTHER}\n\n{_COMPARE}"
