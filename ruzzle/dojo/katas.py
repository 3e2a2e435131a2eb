"""Make an exercise, and tell which kind of kata one holds."""

from pathlib import Path

from ruzzle.dojo.built_in import COURSE, DEFAULT
from ruzzle.dojo.course.course import Course
from ruzzle.dojo.exercise.folder import STARTER, Exercise
from ruzzle.dojo.exercise.starter_tests import skipped_until_defined
from ruzzle.dojo.exercise.writing import Files, errors_named, write_all
from ruzzle.dojo.handout import Handout, handout_of
from ruzzle.dojo.kata import Kata
from ruzzle.dojo.ladder.ladder import Ladder
from ruzzle.dojo.ladder.settings import SETTINGS, parse_settings
from ruzzle.errors import RuzzleError


def kata_of(exercise: Exercise) -> Kata:
    """The kata that an exercise holds."""
    return Course(exercise) if exercise.kata == COURSE else Ladder(exercise)


def create(folder: Path, kata: str | Handout = DEFAULT, unit_tests: bool = False) -> Exercise:
    """Write a new exercise into a folder that is empty or not there yet."""
    handout = handout_of(kata) if isinstance(kata, str) else kata
    with errors_named(folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise RuzzleError(f"{folder} is not an empty folder; choose a new one")
    write_all(folder, handout.files | (_waiting_tests(handout.files) if unit_tests else {}))
    return Exercise(folder, handout.name)


def _waiting_tests(files: Files) -> Files:
    """All of a ladder's starter tests. Each set is skipped until its class exists."""
    offered = parse_settings(files.get(SETTINGS, b"")).starter_tests
    if not offered:
        raise RuzzleError("this kata has no starter unit tests to begin with")
    return {
        f"tests/{file}": skipped_until_defined(files[f"{STARTER}/tests/{file}"], class_name)
        for class_name, file in offered.items()
    }
