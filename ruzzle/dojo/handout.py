"""What a learner is handed: a new exercise of a built-in kata, or of a coach's own ladder."""

import re
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ruzzle.dojo.built_in import BUILT_IN, COURSE
from ruzzle.dojo.exercise import archive
from ruzzle.dojo.exercise.folder import MARKER, STAGES, Exercise, marker_for, read_marker
from ruzzle.dojo.exercise.rungs import HINTS, without_lines
from ruzzle.dojo.exercise.writing import Files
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
    handout = Handout(kata, BUILT_IN[kata].files()) if kata in BUILT_IN else _from_a_coach(kata)
    files = handout.files if answers else _without_answers(handout.files)
    return handout._replace(files=files | {MARKER: marker_for(handout.name)})


def _from_a_coach(given: str) -> Handout:
    path = Path(given)
    if not given or not path.exists():
        raise unknown("kata", given, [*BUILT_IN, "or give a ladder's folder or zip"])
    try:
        if path.is_dir():
            return _from_a_folder(path, path.resolve().name)
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            return _from_a_folder(archive.unpack(path, Path(scratch)).folder, path.stem)
    except RuzzleError as error:
        raise RuzzleError(f"{given} cannot be used as a ladder: {error}") from None


def _from_a_folder(folder: Path, name: str) -> Handout:
    if not (folder / MARKER).is_file():
        raise RuzzleError(f"it has no {MARKER}; start from one that `ruzzle kata init` makes")
    exercise = Exercise(folder, read_marker(folder)[0])
    if exercise.kata == COURSE:
        raise RuzzleError(f"it is the BDD course; for a new one, give --kata {COURSE}")
    migrate(exercise)
    files, left_out = sort_out(Ladder(exercise))
    plain_name = "-".join(re.findall(r"\w+", name))[:40] or "ladder"
    return Handout(f"{plain_name}@{_fingerprint(files)}", files, left_out)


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
