"""What a learner is handed: a new exercise of a built-in kata, or of a coach's own ladder."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ruzzle.dojo.built_in import BUILT_IN, COURSE
from ruzzle.dojo.exercise import archive
from ruzzle.dojo.exercise.folder import FORMAT, MARKER, STAGES, Exercise, marker_for, read_marker
from ruzzle.dojo.exercise.rungs import HINTS, without_lines
from ruzzle.dojo.exercise.writing import Files, errors_named
from ruzzle.dojo.ladder.ladder import Ladder
from ruzzle.dojo.ladder.sorting_out import sort_out
from ruzzle.dojo.migration import migrate
from ruzzle.errors import RuzzleError, unknown

_HELP_ONLY = HINTS, "README.md", f"{STAGES}/"


class Handout(NamedTuple):
    """A whole new exercise, and the names of the coach's files that are no part of it."""

    name: str
    """A built-in kata's name, or `FOLDER@FINGERPRINT` for a coach's ladder."""
    files: Files
    left_out: Sequence[str] = ()

    def is_origin_of(self, exercise: Exercise) -> bool:
        """Whether an exercise says that it came from this kata, whatever its folder was called."""
        return exercise.kata.rpartition("@")[2] == self.name.rpartition("@")[2]


def handout_of(kata: str, answers: bool = True) -> Handout:
    """The handout of a built-in kata, given its name; or of the ladder in a folder or a zip."""
    if kata in BUILT_IN:
        handout = Handout(kata, BUILT_IN[kata].files())
    else:
        handout = _from_a_coach(kata, answers)
    files = handout.files if answers else _without_answers(handout.files)
    return handout._replace(files=files | {MARKER: marker_for(handout.name)})


def _from_a_coach(given: str, answers: bool) -> Handout:
    path = Path(given)
    if not given or not path.exists():
        raise unknown("kata", given, [*BUILT_IN, "or give a ladder's folder or zip"])
    try:
        if path.is_dir():
            return _from_a_folder(path, path.resolve().name, answers)
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            return _from_a_folder(archive.unpack(path, Path(scratch)).folder, path.stem, answers)
    except RuzzleError as error:
        raise RuzzleError(f"{given} cannot be used as a ladder: {error}") from None


def _from_a_folder(folder: Path, name: str, answers: bool) -> Handout:
    if not (folder / MARKER).is_file():
        raise RuzzleError(f"it has no {MARKER}; start from one that `ruzzle kata init` makes")
    exercise = Exercise(folder, read_marker(folder)[0])
    if exercise.kata == COURSE:
        raise RuzzleError(f"it is the BDD course; for a new one, give --kata {COURSE}")
    with _in_todays_format(exercise) as current:
        files, left_out = sort_out(Ladder(current))
        fingerprint = _fingerprint(files)  # With or without its answers, it is the same ladder.
        if not answers:
            files, left_out = sort_out(Ladder(current), answers=False)
    plain_name = "-".join(re.findall(r"\w+", name))[:40] or "ladder"
    return Handout(f"{plain_name}@{fingerprint}", files, left_out)


@contextmanager
def _in_todays_format(exercise: Exercise) -> Iterator[Exercise]:
    """The exercise; or, if an earlier release made it, a migrated copy. It is left as it is."""
    if read_marker(exercise.folder)[1] == FORMAT:
        yield exercise
        return
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        copy = exercise._replace(folder=Path(scratch, "ladder"))
        with errors_named(exercise.folder):
            shutil.copytree(
                exercise.folder,
                copy.folder,
                symlinks=True,
                ignore=lambda _folder, names: archive.clutter_among(names),
            )
        migrate(copy)
        yield copy


def _fingerprint(files: Files) -> str:
    """A few letters that change with what a ladder asks for, but not with its help or line ends."""
    digest = sha256()
    for name in sorted(files):
        if not name.startswith(_HELP_ONLY):
            digest.update(ascii((name, files[name].replace(b"\r\n", b"\n"))).encode())
    return digest.hexdigest()[:8]


def _without_answers(files: Files) -> Files:
    kept = {name: data for name, data in files.items() if not name.startswith(f"{STAGES}/")}
    if HINTS in kept:
        kept[HINTS] = without_lines(kept[HINTS])
    return kept
