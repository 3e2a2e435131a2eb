"""Change an exercise's files. A change is made whole or not at all, and loses nothing."""

import os
import shutil
import signal
import sys
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from time import sleep

from ruzzle.dojo.exercise.folder import SOLUTION, Exercise
from ruzzle.errors import RuzzleError

Files = dict[str, bytes]
"""Contents by path, from the exercise's folder."""

_PAUSES_ON_WINDOWS = 0.05, 0.1, 0.2, 0.5, 1.0


def replace_files(exercise: Exercise, files: Files, reason: str, delete: Iterable[str] = ()) -> str:
    """Write and delete files, once a copy of each is kept. Return the folder of copies.

    A file behind a link to elsewhere is never deleted: other work may need it.
    """
    folder = exercise.folder
    delete = set(filter(exercise.holds, delete)) - set(files)
    replaced = [new for new in files if not any(_clash(name, new) for name in delete)]
    old = read_files(folder, [*replaced, *delete])
    # pytest passes over a hidden folder, so the old tests do not run.
    kept = _unused_name(folder, f".before-{reason}-{{}}")
    with _uninterrupted():
        write_all(folder, {f"{kept}/{name}": data for name, data in old.items()})
        # Through a link, one of these may be another name for a file that is about to be written.
        targets = {os.path.realpath(folder / name) for name in files}
        to_delete = [name for name in delete if os.path.realpath(folder / name) not in targets]
        # A file can take the place of a folder, or a folder that of a file, once the other is gone.
        in_the_way = [name for name in to_delete if any(_clash(name, new) for new in files)]
        _delete(folder, in_the_way)
        _write_through_links(folder, files)
        _delete(folder, to_delete)
    return kept if old else ""


def replace_solution(exercise: Exercise, text: bytes, reason: str, bare: bytes) -> str:
    """Write another solution. Return the copy that was kept, unless there was no work to keep."""
    work = read_files(exercise.folder, [SOLUTION]).get(SOLUTION, text)
    kept = _unused_name(exercise.folder, f"solution_before_{reason}_{{}}.py")
    copy = {} if work in (text, bare) else {kept: work}
    _write_through_links(exercise.folder, copy | {SOLUTION: text})
    return kept if copy else ""


def _clash(one: str, other: str) -> bool:
    """Whether one of two paths is that of a folder which the other is in."""
    return one.startswith(f"{other}/") or other.startswith(f"{one}/")


def _delete(folder: Path, names: Iterable[str]) -> None:
    """Delete files, and the folders that this leaves with nothing but bytecode in them."""
    for name in names:
        path = folder / name
        if not path.is_file():
            continue
        with errors_named(path):
            path.unlink()
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                if os.listdir(folder / parent) == ["__pycache__"]:
                    shutil.rmtree(folder / parent / "__pycache__")
                (folder / parent).rmdir()


def _write_through_links(folder: Path, files: Files) -> None:
    """Like `write_all`, but a file that is a link stays one, and what it leads to is written."""
    links = [name for name in files if (folder / name).is_symlink() and (folder / name).exists()]
    with _uninterrupted():
        write_all(folder, {name: data for name, data in files.items() if name not in links})
        for name in links:
            target = (folder / name).resolve()
            write_all(target.parent, {target.name: files[name]})


def read_files(folder: Path, names: Iterable[str]) -> Files:
    """Those of the named files that are there. One that cannot be read is an error."""
    files = {}
    for name in names:
        with errors_named(folder / name), suppress(FileNotFoundError):
            files[name] = (folder / name).read_bytes()
    return files


def files_under(folder: Path, prefix: str = "") -> Files:
    """Every file in a folder of ours."""
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }


def write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files aside first, so that a full disk changes nothing; then move them in order."""
    folder = folder.absolute()
    existing = next(path for path in (folder, *folder.parents) if path.exists())
    with _uninterrupted(), errors_named(folder), _scratch_folder(existing) as scratch:
        aside = scratch / "files"
        for name, data in files.items():
            with errors_named(folder / name):
                (aside / name).parent.mkdir(parents=True, exist_ok=True)
                (aside / name).write_bytes(data)
                with suppress(OSError):  # A script that was executable stays so.
                    shutil.copymode(folder / name, aside / name)
        for name in files if folder.exists() else [""]:
            with errors_named(folder / name):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                _move(aside / name, folder / name)


@contextmanager
def _scratch_folder(parent: Path) -> Iterator[Path]:
    """Not one of tempfile's: on Windows, what is moved out of those stays private to its owner."""
    scratch = parent / f".ruzzle-{os.urandom(6).hex()}"
    scratch.mkdir()
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _move(source: Path, target: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has either one open."""
    for pause in _PAUSES_ON_WINDOWS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return os.replace(source, target)
        sleep(pause)
    return os.replace(source, target)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and SIGTERM until the block has ended."""
    held: list[int] = []
    try:
        with ExitStack() as undo:
            is_main = threading.current_thread() is threading.main_thread()
            for number in (signal.SIGINT, signal.SIGTERM) if is_main else ():
                usual = signal.signal(number, lambda number, _frame: held.append(number))
                undo.callback(signal.signal, number, usual)
            yield
    finally:
        if held:
            signal.raise_signal(held[0])


def _unused_name(folder: Path, pattern: str) -> str:
    return next(name for n in count(1) if not os.path.lexists(folder / (name := pattern.format(n))))


@contextmanager
def errors_named(path: Path) -> Iterator[None]:
    """Raise what the system refuses as a RuzzleError that names the path."""
    try:
        yield
    except OSError as error:
        name = path.relative_to(Path.cwd()) if Path.cwd() in path.parents else path
        raise RuzzleError(f"{name}: {(error.strerror or str(error)).lower()}") from None
