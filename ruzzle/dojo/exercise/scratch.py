"""A copy of an exercise to run and throw away."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.writing import errors_named


@contextmanager
def scratch_copy(exercise: Exercise) -> Iterator[Exercise]:
    """The learner's files in a temporary folder. Links become plain files, so they lead nowhere."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        copy = exercise._replace(folder=Path(scratch))
        for name in exercise.files():
            with errors_named(exercise.folder / name):
                (copy.folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(exercise.folder / name, copy.folder / name)
        yield copy
