"""Observe whether a student's code is run in this process, where it could leave a mark."""

import os
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from traceback import walk_stack
from types import CodeType


class _Watch:
    folder = ""
    paths: frozenset[str] = frozenset()
    is_untouched = False


def watch(folder: Path, names: Iterable[str]) -> None:
    """Begin to watch the student's files in an exercise's folder."""
    _install_the_hook()
    _Watch.folder = _comparable(folder)
    _Watch.paths = frozenset(_comparable(folder / name) for name in names)
    _Watch.is_untouched = True


def is_untouched() -> bool:
    """Whether none of them can have been run since. A process that was not watching says no."""
    return _Watch.is_untouched


@cache
def _install_the_hook() -> None:
    sys.addaudithook(_note)


def _note(event: str, arguments: tuple[object, ...]) -> None:
    if event in ("exec", "open") and _may_run_the_students_code(arguments[0]):
        _Watch.is_untouched = False


def _may_run_the_students_code(code_or_file: object) -> bool:
    if isinstance(code_or_file, CodeType):
        return _comparable(code_or_file.co_filename) in _Watch.paths
    if isinstance(code_or_file, str | os.PathLike):
        # A coach's step may run what it reads under another name. The dojo only looks at it.
        return _comparable(code_or_file) in _Watch.paths and _is_called_from_the_exercise()
    return False


def _is_called_from_the_exercise() -> bool:
    files = (frame.f_code.co_filename for frame, _line in walk_stack(None))
    return any(os.path.normcase(file).startswith(_Watch.folder) for file in files)


def _comparable(path: str | os.PathLike[str]) -> str:
    return os.path.normcase(os.path.abspath(path))
