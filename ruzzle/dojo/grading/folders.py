"""A folder on disk as a tree of unread files, so that it can be searched as a zip is."""

import os
from collections.abc import Iterator
from pathlib import Path

from ruzzle.dojo.exercise.archive import File, Tree, clutter_among
from ruzzle.dojo.exercise.folder import MARKER, Exercise
from ruzzle.dojo.exercise.writing import errors_named

UNREADABLE = "(unreadable)"
"""The name of the file that stands for the contents of a folder that cannot be listed."""


def file_at(path: Path) -> File:
    """One file on disk."""

    def read() -> bytes:
        with errors_named(path):
            return path.read_bytes()

    with errors_named(path):
        size = path.stat().st_size
    return File(size, size, read)


def tree_of(folder: Path) -> Tree:
    """The files in a folder, less what tools have left there.

    A student's link could lead to a file of the teacher's, so it counts only within its exercise.
    """
    return dict(_walk(folder, "", None, ()))


def _walk(
    folder: Path, prefix: str, exercise: Exercise | None, above: tuple[Path, ...]
) -> Iterator[tuple[str, File]]:
    if folder.resolve() in above:
        return
    try:
        names = set(os.listdir(folder))
    except OSError:
        yield prefix + UNREADABLE, File(0, 0, file_at(folder).read)
        return
    if exercise is None and MARKER in names:
        exercise = Exercise(folder, "")
    for name in sorted(names - clutter_among(names)):
        path = folder / name
        if path.is_symlink() and not _may_follow(path, exercise):
            continue
        if path.is_dir():
            yield from _walk(path, f"{prefix}{name}/", exercise, (*above, folder.resolve()))
        elif path.is_file():
            yield prefix + name, file_at(path)


def _may_follow(link: Path, exercise: Exercise | None) -> bool:
    """Within an exercise, a link may lead to another part of it. Outside, to a whole exercise."""
    if exercise:
        return exercise.holds(link.relative_to(exercise.folder).as_posix())
    return os.path.isfile(link / MARKER)
