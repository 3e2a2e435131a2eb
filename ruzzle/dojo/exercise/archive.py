"""An exercise as a zip, with its history; and the files in any zip."""

import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO, NamedTuple
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ruzzle.dojo.exercise.folder import MARKER, SOLUTION, Exercise, read_marker
from ruzzle.dojo.exercise.writing import Files, write_all
from ruzzle.errors import RuzzleError, excerpt

MOST_MEGABYTES = 50
MOST_FILES = 10_000

_CLUTTER = {
    *("__MACOSX", ".DS_Store", ".git", ".idea", "node_modules"),
    *("__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".tox"),
    *(".venv", "venv", "site-packages"),
}
_SIGNS_OF_AN_ENVIRONMENT = {"pyvenv.cfg", "conda-meta"}
_PARTS_OF_AN_ENVIRONMENT = {"bin", "Scripts", "include", "Include", "lib64", "share", "pyvenv.cfg"}
_NAME_IS_UTF_8 = 0x800


class File(NamedTuple):
    """A file that has not been read yet."""

    size: int
    stored_size: int
    """The room that it takes where it lies, which is less if it is compressed."""
    read: Callable[[], bytes]


Tree = dict[str, File]
"""Unread files, by their paths from a folder or from the top of a zip."""


def unpack(zip_file: Path, folder: Path) -> Exercise:
    """Write the exercise in a zip into a new folder. It may lie in a top folder of the zip."""
    with opened(zip_file) as tree:
        exercise = _the_exercise_in(tree)
        check_size(exercise)
        files = read_all(exercise)
    write_all(folder, files)
    return Exercise(folder, read_marker(folder)[0])


@contextmanager
def opened(zip_file: Path | IO[bytes]) -> Iterator[Tree]:
    """The files in a zip, less what tools have left there. They can be read until it closes."""
    with _refused_if_damaged():
        archive = ZipFile(zip_file)
    with archive:
        tree = {}
        for member in archive.infolist():
            if not member.filename.endswith(("/", "\\")):
                read = partial(_read, archive, member)
                tree[_path_of(member)] = File(member.file_size, member.compress_size, read)
        yield _without_clutter(tree)


def check_size(tree: Tree) -> None:
    """Refuse more than one exercise may hold."""
    if len(tree) > MOST_FILES:
        raise RuzzleError(f"it has over {MOST_FILES:,} files")
    if sum(file.size for file in tree.values()) > MOST_MEGABYTES * 1_000_000:
        raise RuzzleError(f"it holds over {MOST_MEGABYTES} MB")


def read_all(tree: Tree) -> Files:
    """The contents of each file."""
    return {name: file.read() for name, file in tree.items()}


def clutter_among(names: Collection[str]) -> set[str]:
    """Those of a folder's entries that tools have made. In a virtual environment, that is all."""
    if _SIGNS_OF_AN_ENVIRONMENT.isdisjoint(names):
        return _CLUTTER.intersection(names)
    if MARKER in names or SOLUTION in names:  # `python -m venv .` was run among the work.
        return (_CLUTTER | _PARTS_OF_AN_ENVIRONMENT).intersection(names)
    return set(names)


def _without_clutter(tree: Tree) -> Tree:
    entries: dict[str, set[str]] = {}
    for path in tree:
        for folder, name in _steps_to(path):
            entries.setdefault(folder, set()).add(name)
    clutter = {(folder, name) for folder in entries for name in clutter_among(entries[folder])}
    return {path: file for path, file in tree.items() if clutter.isdisjoint(_steps_to(path))}


def _steps_to(path: str) -> Iterator[tuple[str, str]]:
    """Each folder on the way to a file, with the name of the entry that is taken in it."""
    folder = ""
    for name in path.split("/"):
        yield folder, name
        folder += f"{name}/"


def _path_of(member: ZipInfo) -> str:
    """A member's path, with its accents composed, as Python's imports look for them."""
    name = member.filename
    if not member.flag_bits & _NAME_IS_UTF_8:
        # macOS and Info-ZIP write UTF-8 without saying so, and zipfile then takes it for cp437.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    path = PurePosixPath(normalize("NFC", name).replace("\\", "/"))
    has_a_drive = any(":" in part and PureWindowsPath(part).drive for part in path.parts)
    if path.is_absolute() or ".." in path.parts or has_a_drive:
        raise RuzzleError(f"the zip reaches outside its folder: {excerpt(name)}")
    return str(path)


def _read(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise RuzzleError("the zip has an unusual compression; make it again with Deflate")
    with _refused_if_damaged(), archive.open(member) as file:
        # Reading no more than the stated size keeps a zip that lies within the limit.
        return file.read(member.file_size)


@contextmanager
def _refused_if_damaged() -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, BadZipFile, RuntimeError, ValueError, zlib.error):
        raise RuzzleError("this is not a zip, or it is damaged or has a password") from None


def _the_exercise_in(tree: Tree) -> Tree:
    """The files of a zip's one exercise, by their paths from its folder."""
    tops = [path.removesuffix(MARKER) for path in tree if PurePosixPath(path).name == MARKER]
    if not tops:
        raise RuzzleError(f"the zip is not an exercise: it has no {MARKER}")
    top = min(tops, key=len)
    if not all(other.startswith(top) for other in tops):
        raise RuzzleError("the zip holds several exercises; zip each by itself")
    return {path.removeprefix(top): file for path, file in tree.items() if path.startswith(top)}
