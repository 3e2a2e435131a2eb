"""The worked answers, in worked/. Each lesson's folder holds the files that the lesson changes."""

from contextlib import suppress
from pathlib import Path

from ruzzle.dojo.exercise.folder import COURSE, SOLUTION, Exercise
from ruzzle.dojo.exercise.writing import TEMPLATES, Files, files_under, unused_name, write_all
from ruzzle.errors import RuzzleError

LESSONS = 4
_WORK = "features/", "steps/", "tests/", "conftest.py", SOLUTION


def start_of(lesson: int) -> Files:
    """The learner's files as they are when a lesson begins. One past the last is the end."""
    if not 1 <= lesson <= LESSONS + 1:
        raise RuzzleError(
            f"the lessons go from 1 to {LESSONS}, and {LESSONS + 1} is all of them done"
        )
    files = files_under(TEMPLATES / COURSE)
    for earlier in range(1, lesson):
        files |= files_under(Path(__file__).parent / "worked" / str(earlier))
    return {name: data for name, data in files.items() if name.startswith(_WORK)}


def replace_work(exercise: Exercise, files: Files) -> Path:
    """Put these files in place of the learner's. Return the folder in which theirs are kept."""
    folder = exercise.folder
    work = {
        name: (folder / name).read_bytes()
        for name in exercise.fingerprint()
        if name.startswith(_WORK)
    }
    # pytest passes over a hidden folder, so the old tests do not run.
    kept = unused_name(folder, ".before-jump-{}")
    write_all(folder, {f"{kept.name}/{name}": data for name, data in work.items()} | files)
    for name in work.keys() - files.keys():
        with suppress(OSError):
            (folder / name).unlink()
    return kept
