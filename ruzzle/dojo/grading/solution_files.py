"""Tell which of some loose files are solutions, whatever their students have called them."""

from contextlib import suppress

from ruzzle.dojo.exercise.archive import File, Tree
from ruzzle.dojo.exercise.folder import SOLUTION
from ruzzle.dojo.exercise.imported import files_imported_by
from ruzzle.dojo.exercise.solution import names_defined_in
from ruzzle.errors import RuzzleError

_LARGEST_SOURCE = 1_000_000


def is_code(name: str) -> bool:
    """Whether a file has the name of some Python, or of a notebook, and not that of tests."""
    name = name.lower()
    is_for_pytest = name.startswith("test_") or name in ("conftest.py", "__init__.py")
    return name.endswith((".py", ".ipynb")) and not is_for_pytest


def solutions_among(code: Tree, wanted: set[str]) -> list[str]:
    """The files that look like solutions, but for those that are only a part of another."""
    solutions = [name for name, file in code.items() if _is_a_solution(name, file, wanted)]
    imported: set[str] = set()
    for name in solutions:
        with suppress(RuzzleError):
            imported.update(files_imported_by(name, _source_of(code[name])))
    whole = [name for name in solutions if name == SOLUTION or name not in imported]
    return whole or solutions


def _is_a_solution(name: str, file: File, wanted: set[str]) -> bool:
    """Whether a file is named as a solution, or defines one of the wanted names."""
    if not name.lower().endswith(".py"):
        return False
    if "solution" in name.lower():
        return True
    try:
        return not wanted.isdisjoint(names_defined_in(_source_of(file)))
    except RuzzleError:
        return True  # It gets a row, which says why it cannot be read.


def _source_of(file: File) -> bytes:
    """A file's contents, or nothing if it is too large to have been typed."""
    return file.read() if file.size <= _LARGEST_SOURCE else b""
