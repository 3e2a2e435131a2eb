"""Load the function or class that a name points to.

Each load has its own modules (`imports.py`) and standard streams (`streams.py`). They are in force
while it loads, and again during each call that a Runner makes, until the next load.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from difflib import get_close_matches
from pathlib import Path
from time import sleep
from types import ModuleType
from typing import Any

from ruzzle.user_code.failures import UserCodeError, short_path
from ruzzle.user_code.imports import UsersImports
from ruzzle.user_code.names import split_name
from ruzzle.user_code.open_files import flushed_afterwards
from ruzzle.user_code.own_work import unobserved
from ruzzle.user_code.streams import UsersStreams

# Some editors save by taking the file away and writing a new one.
_SAVING_SECONDS = 0.3


class _Load:
    """One load of a file or module, with all that it imports."""

    def __init__(self, source: str, folder: Path) -> None:
        self.source = source
        self.module: ModuleType | None = None
        self.imports = UsersImports(folder)
        self._streams = UsersStreams()

    @contextmanager
    def in_force(self) -> Iterator[None]:
        with self.imports.in_force(), self._streams.in_force():
            yield


class _Latest:
    """The latest load in this process."""

    load: _Load | None = None
    call: ExitStack | None = None
    """Holds the load in force, if a call is under way."""


@contextmanager
def calling_users_code() -> Iterator[None]:
    """Keep the latest load in force during the block, or any load that takes its place."""
    outer_call = _Latest.call
    with flushed_afterwards(), ExitStack() as call:
        if _Latest.load and outer_call is None:
            call.enter_context(_Latest.load.in_force())
        _Latest.call = outer_call or call
        try:
            yield
        finally:
            _Latest.call = outer_call


def load_named(name: str, default: str = "solve") -> Callable[..., Any]:
    """The function or class that a name points to, with its file or module run afresh."""
    source, attribute = split_name(name, default)
    return _code_in(load_source(source), source, attribute)


def already_loaded(name: str) -> Callable[..., Any]:
    """The function or class that a name points to, from the latest load if that has it."""
    source, attribute = split_name(name)
    latest = _Latest.load
    if latest and latest.module and latest.source == source:
        return _code_in(latest.module, source, attribute)
    return load_named(name)


def load_file(path: Path) -> ModuleType:
    """Run a file afresh, with the user's other modules that it imports."""
    return load_source(str(path))


def load_source(source: str) -> ModuleType:
    """Run a `.py` file or a dotted module afresh, with the user's other modules that it imports."""
    with calling_users_code():
        if source.endswith(".py"):
            path = _readable(Path(source).resolve())
            load = _begin(source, path.parent)
            load.module = load.imports.run_file(path)
        else:
            load = _begin(source, Path.cwd())
            load.module = _import(source, load.imports)
    return load.module


def _begin(source: str, folder: Path) -> _Load:
    """Put a new load in force, in place of the latest."""
    assert _Latest.call
    _Latest.call.close()
    _Latest.load = _Load(source, folder)
    _Latest.call.enter_context(_Latest.load.in_force())
    return _Latest.load


def _readable(path: Path) -> Path:
    if not path.exists():
        sleep(_SAVING_SECONDS)
    try:
        with unobserved():
            path.open("rb").close()
    except OSError as error:
        raise UserCodeError(f"{short_path(path)}: {(error.strerror or '').lower()}") from None
    return path


def _import(name: str, imports: UsersImports) -> ModuleType:
    if not all(part.isidentifier() for part in name.split(".")):
        raise UserCodeError(f"{name!r} is neither a module nor a .py file")
    try:
        return imports.import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            raise UserCodeError(f"there is no module called {name}") from None
        raise


def _code_in(module: ModuleType, source: str, attribute: str) -> Callable[..., Any]:
    code: Callable[..., Any] | None = getattr(module, attribute, None)
    if not callable(code):
        hint = _what_it_has(module, short_path(source), attribute)
        raise UserCodeError(f"{short_path(source)} has no function called {attribute}{hint}")
    return code


def _what_it_has(module: ModuleType, source: str, wanted: str) -> str:
    """The end of the message for a missing function: what the module has in its place."""
    near = get_close_matches(wanted, list(vars(module)), 1)
    if near and near != [wanted]:
        return f"; it has {near[0]}"
    for name, value in vars(module).items():
        if isinstance(value, type) and hasattr(value, "search"):
            return f"; to use its class, write {source}:{name}"
    return " at its top level"
