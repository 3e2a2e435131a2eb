"""Write a new exercise, or change one. Each leaves all of its work or none, and loses nothing."""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from time import sleep

from ruzzle import words as word_lists
from ruzzle.dojo.exercise.folder import FORMAT, KATAS, MARKER, SOLUTION, Exercise
from ruzzle.dojo.shipped_files import SHIPPED
from ruzzle.errors import RuzzleError, unknown
from ruzzle.words import WordSet

Files = dict[str, bytes]
"""Contents by path, from the exercise's folder."""

TEMPLATES = Path(__file__).parents[1] / "templates"
STAGES = ".stages"
STARTER_TESTS = {"Cell": "test_cell.py", "CellSet": "test_cell_set.py"}
_PAUSES_ON_WINDOWS = 0.05, 0.1, 0.2, 0.5, 1.0
_UNTIL_IT_EXISTS = """\
import pytest

import solution

pytestmark = pytest.mark.skipif(not hasattr(solution, "{0}"), reason="there is no {0} yet")
"""


def create(folder: Path, kata: str = "ruzzle", unit_tests: bool = False) -> Exercise:
    """Write a new exercise into a folder that is empty or not there yet."""
    if kata not in KATAS:
        raise unknown("kata", kata, KATAS)
    exercise = Exercise(folder, kata)
    if unit_tests and kata != "ruzzle":
        raise RuzzleError("the starter unit tests are for the ruzzle kata only")
    with _errors_named(folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise RuzzleError(f"{folder} is not an empty folder; choose a new one")
    files = files_under(TEMPLATES / kata)
    if not exercise.is_course:
        files = _ladder_files(exercise, files)
    for name in STARTER_TESTS if unit_tests else ():
        [(path, text)] = _starter_tests(exercise, name).items()
        files[path] = text.replace(b"import solution\n", _UNTIL_IT_EXISTS.format(name).encode())
    files[MARKER] = json.dumps({"format": FORMAT, "kata": kata}).encode() + b"\n"
    write_all(folder, files)
    return exercise


def bare_solution(exercise: Exercise) -> bytes:
    """The solution as a new exercise has it."""
    return (TEMPLATES / exercise.kata / SOLUTION).read_bytes()


def is_bare(exercise: Exercise) -> bool:
    """Whether the solution is missing, or as a new exercise has it."""
    path = exercise.solution
    return not path.is_file() or path.read_bytes() == bare_solution(exercise)


def replace_solution(exercise: Exercise, text: bytes, reason: str) -> Path | None:
    """Write another solution. Return the copy that was kept, if there was work to keep."""
    with _errors_named(exercise.solution):
        work = exercise.solution.read_bytes() if exercise.solution.exists() else text
    kept = None
    if work not in (text, bare_solution(exercise)):
        kept = unused_name(exercise.folder, f"solution_before_{reason}_{{}}.py")
    write_all(exercise.folder, ({kept.name: work} if kept else {}) | {SOLUTION: text})
    return kept


def add_starter_tests(exercise: Exercise, class_name: str) -> str:
    """Add the starter tests for one class, and return their path."""
    [path] = files = _starter_tests(exercise, class_name)
    if (exercise.folder / path).exists():
        raise RuzzleError(f"{path} is there already")
    write_all(exercise.folder, files)
    return path


def unused_name(folder: Path, pattern: str) -> Path:
    """The first path of this pattern, numbered from 1, that is free."""
    return next(path for n in count(1) if not (path := folder / pattern.format(n)).exists())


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
    with _errors_named(folder), _scratch_folder(existing) as scratch:
        aside = scratch / "files"
        for name, data in files.items():
            with _errors_named(folder / name):
                (aside / name).parent.mkdir(parents=True, exist_ok=True)
                (aside / name).write_bytes(data)
        for name in files if folder.exists() else [""]:
            with _errors_named(folder / name):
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


def _ladder_files(exercise: Exercise, files: Files) -> Files:
    common = files_under(TEMPLATES / "common")
    files = common | files | {"README.md": files["README.md"] + common["README.md"]}
    for name in "__init__", exercise.steps_name:
        files[f"steps/{name}.py"] = (SHIPPED / f"steps/{name}.py").read_bytes()
    for name, data in files_under(SHIPPED / "features" / exercise.steps_name).items():
        # The stages are the answers, so they lie out of sight.
        files[f".{name}" if name.startswith("stages/") else f"features/ladder/{name}"] = data
    if exercise.kata == "ruzzle":
        # The top rung's answers belong to this edition of the list, so the exercise keeps it.
        files["word-lists/en.txt"] = "".join(f"{word}\n" for word in WordSet.bundled()).encode()
        licence = Path(word_lists.__file__).parent / "lists/en.LICENSE"
        files["word-lists/en.LICENSE"] = licence.read_bytes()
    return files


def _starter_tests(exercise: Exercise, class_name: str) -> Files:
    name, folder = STARTER_TESTS[class_name], "tests/unit" if exercise.is_course else "tests"
    return {f"{folder}/{name}": (TEMPLATES / "unit_tests" / name).read_bytes()}


@contextmanager
def _errors_named(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        name = path.relative_to(Path.cwd()) if Path.cwd() in path.parents else path
        raise RuzzleError(f"{name}: {(error.strerror or str(error)).lower()}") from None
