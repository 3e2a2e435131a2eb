"""Keep what each pair sends as an ordinary exercise folder. None of it is ever run."""

import re
from hashlib import sha256
from pathlib import Path

from ruzzle.dojo.built_in import BUILT_IN
from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.folder import MARKER, Exercise, marker_for
from ruzzle.dojo.exercise.history import Entry
from ruzzle.dojo.exercise.writing import write_all
from ruzzle.dojo.handout import handout_of
from ruzzle.dojo.room.privacy import SHARED, shared
from ruzzle.errors import RuzzleError

NAME, LINES_AT_ONCE = ".kata/name", 20
MOST_PAIRS, MOST_FILES, MOST_MEGABYTES, _LONGEST_NAME = 200, 500, 20, 40
_TOO_LARGE = f"an exercise may have {MOST_FILES} files and {MOST_MEGABYTES} MB"


def folders_in(room: Path) -> list[Path]:
    """Each pair's folder."""
    return sorted(path.parents[1] for path in room.glob(f"*/{NAME}"))


def exercise_of(room: Path, key: str, name: str, kata: str) -> Exercise:
    """A pair's exercise, made if it is new. Its folder's name cannot be had without the key."""
    if not 0 < len(name.strip()) <= _LONGEST_NAME:
        raise RuzzleError(f"a name has from 1 to {_LONGEST_NAME} characters")
    parts = *re.findall(r"\w+", name), sha256(key.encode()).hexdigest()[:12]
    exercise = Exercise(room / "-".join(parts), kata)
    if not exercise.folder.exists():
        if len(folders_in(room)) >= MOST_PAIRS:
            raise RuzzleError(f"the room is full: it holds {MOST_PAIRS} exercises")
        if kata not in BUILT_IN:
            raise RuzzleError("the room does not have this kata")
        about = {MARKER: marker_for(kata), NAME: name.encode()}
        write_all(exercise.folder, handout_of(kata).files | about)
    return exercise


def receive(exercise: Exercise, entry: Entry) -> None:
    """Change the files, and then the log: a line that a killed server lacks is sent again."""
    entry, old = shared(entry), exercise.files()
    if len(old.keys() | entry.changes.keys()) > MOST_FILES:
        raise RuzzleError(_TOO_LARGE)
    new = next((files for _, files in history.with_files([entry])), {})
    held = history.log_size(exercise) + sum(size for *_, size in old.values())
    if held + sum(map(len, new.values())) > MOST_MEGABYTES * 1_000_000:
        raise RuzzleError(_TOO_LARGE)
    for name in filter(SHARED.fullmatch, old.keys() - new.keys()):
        if entry.is_whole or name in entry.changes:
            (exercise.folder / name).unlink()
    write_all(exercise.folder, new)
    if not history.append(exercise, entry):
        raise RuzzleError("the coach's machine cannot store it")
