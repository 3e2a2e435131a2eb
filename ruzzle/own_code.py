"""Load a user's own code, and say in plain words what went wrong in it."""

import os
import reprlib
import sys
import sysconfig
import traceback
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from ruzzle.errors import RuzzleError, unknown

_PACKAGE = Path(__file__).parent
_NOT_THE_USERS = (
    f"{_PACKAGE}{os.sep}",
    *{sysconfig.get_path(name) + os.sep for name in ("stdlib", "purelib", "platlib")},
    "<",
)
# The modules beside the last file run that it imported. They start afresh whenever it does.
_helpers: list[str] = []


class OwnCodeError(RuzzleError):
    """The user's own code failed. The message says where and how."""


def names_code(name: str) -> bool:
    """Whether a name has the form `file.py`, `file.py:name` or `package.module:name`."""
    return name.endswith(".py") or ":" in name


def check_names_code(name: str, built_in: Iterable[str]) -> None:
    """Refuse a name that is not of that form, or whose file is missing."""
    if not names_code(name):
        raise unknown("strategy", name, [*built_in, "FILE.py", "MODULE:NAME"])
    source, _ = _parts(name, "")
    if source.endswith(".py") and not Path(source).is_file():
        raise RuzzleError(f"{source}: no such file")


def load_named(name: str, default: str = "solve") -> Callable[..., Any]:
    """The function or class that a name points to. A file is run afresh each time."""
    source, attribute = _parts(name, default)
    module = _run_file(Path(source)) if source.endswith(".py") else _import(source)
    code: Callable[..., Any] | None = getattr(module, attribute, None)
    if not callable(code):
        near = get_close_matches(attribute, list(vars(module)), 1)
        hint = f"; it has {near[0]}" if near and near != [attribute] else " at its top level"
        raise OwnCodeError(f"{_short(source)} has no function called {attribute}{hint}")
    return code


def beside(name: str, function: str) -> str:
    """The name of another function in the file or module that a name points to."""
    source, _ = _parts(name, "")
    return f"{source}:{function}"


def shown(value: object) -> str:
    """A value in a message, shortened if need be."""
    return reprlib.repr(value)


def where(frames: Iterable[traceback.FrameSummary]) -> str:
    """The innermost line of the user's own among the frames, or nothing if there is none."""
    own = [frame for frame in frames if not frame.filename.startswith(_NOT_THE_USERS)]
    own = [frame for frame in own if Path(frame.filename).parent.name != "steps"]
    if not own:
        return ""
    frame = own[-1]
    if frame.lineno is None:  # The jump back to the top of a loop belongs to no line.
        return f"{_short(frame.filename)}, in {frame.name}"
    return f"{_short(frame.filename)}, line {frame.lineno}, in {frame.name}:\n    {frame.line}"


def overdue(message: str, stuck: Exception) -> str:
    """A message about code that was stopped, and the line that it had got to, if that is known."""
    return f"{message} It had got to\n{stuck}" if str(stuck) else message


def explained(error: BaseException) -> RuzzleError:
    """Any exception from the user's code, as a message with their own line in it."""
    place = where(traceback.extract_tb(error.__traceback__))
    if isinstance(error, RuzzleError) and not place:
        return error
    if isinstance(error, SyntaxError) and error.filename:
        line = (error.text or "").rstrip()
        indent = len(line) - len(line.lstrip())
        caret = " " * max(0, (error.offset or 1) - 1 - indent) + "^"
        place = f"{_short(error.filename)}, line {error.lineno}:\n    {line.strip()}\n    {caret}"
        what = f"Python cannot read this line. {type(error).__name__}: {error.msg}"
    elif isinstance(error, RecursionError):
        what = (
            "RecursionError: a function called itself about a thousand times over. "
            "What should make it stop, and does every call get closer to that?"
        )
    elif isinstance(error, NotImplementedError):
        what = "This is not written yet. Put the simplest code that passes in its place."
    elif isinstance(error, SystemExit):
        what = "This ends the program. Return the answer instead."
    elif isinstance(error, EOFError):
        what = "There is no keyboard to read from here: all the input comes as arguments."
    else:
        what = traceback.format_exception_only(error)[-1].strip()
    return OwnCodeError(f"{place}\n{what}".strip())


def _parts(name: str, default: str) -> tuple[str, str]:
    if name.endswith(".py"):
        return name, default
    source, _, attribute = name.rpartition(":")
    return source, attribute


def _run_file(path: Path) -> ModuleType:
    path = path.resolve()
    if str(path.parent) not in sys.path:
        sys.path.insert(0, str(path.parent))
    while _helpers:
        sys.modules.pop(_helpers.pop(), None)
    module = ModuleType(f"_own_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    before = set(sys.modules)
    # Cached bytecode can miss an edit made within a second of the last, so compile the source.
    exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    for name in set(sys.modules) - before:
        if Path(getattr(sys.modules[name], "__file__", None) or "").parent == path.parent:
            _helpers.append(name)
    return module


def _import(name: str) -> ModuleType:
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    if not all(part.isidentifier() for part in name.split(".")):
        raise OwnCodeError(f"{name!r} is neither a module nor a .py file")
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            raise OwnCodeError(f"there is no module called {name}") from None
        raise


def _short(filename: str) -> str:
    path = Path(filename)
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
