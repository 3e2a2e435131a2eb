"""See which files running code is about to write or read, and whether it starts a process.

Python announces both through audit events: https://docs.python.org/3/library/audit_events.html
Nothing announces what another process writes, so starting one is reported instead.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from ruzzle.user_code.failures import is_users_file
from ruzzle.user_code.own_work import is_unobserved, unobserved

_WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_NO_FOLDER_DESCRIPTOR = (-1, None)
_SQLITE_SUFFIXES = ("", "-journal", "-wal", "-shm")


class Effect(NamedTuple):
    """What code is about to do: write or read files, named by real path, or start a process."""

    written: frozenset[str] = frozenset()
    read: frozenset[str] = frozenset()
    starts_a_process: bool = False

    @property
    def may_change_files(self) -> bool:
        """Whether it does more than read."""
        return bool(self.written) or self.starts_a_process


Listener = Callable[[Effect], None]


class Writes:
    """The sum of many effects. One thread may read it while another adds to it."""

    def __init__(self) -> None:
        self.written: set[str] = set()
        self.read: set[str] = set()
        self.started_a_process = False

    def add(self, effect: Effect) -> None:
        """Take in one more effect."""
        self.written.update(effect.written)
        self.read.update(effect.read)
        if effect.starts_a_process:
            self.started_a_process = True

    def forget(self) -> None:
        """Forget every effect so far."""
        self.written.clear()
        self.read.clear()
        self.started_a_process = False


_listeners: list[Listener] = []


@contextmanager
def observed_by(listener: Listener) -> Iterator[None]:
    """During the block, tell the listener of each effect in this process, before it happens."""
    _add_audit_hook()
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


def announce(effect: Effect) -> None:
    """Tell every listener in this process of an effect."""
    with unobserved():
        for listener in list(_listeners):
            listener(effect)


@cache
def _add_audit_hook() -> None:
    """Add the hook once only, since Python has no way to remove it."""
    sys.addaudithook(_audit)


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in _EFFECTS or not _listeners or is_unobserved():
        return
    effect = Effect()
    # If the arguments are bad, the call itself is about to say so.
    with suppress(OSError, TypeError, ValueError):
        effect = _EFFECTS[event](*arguments)
    if any(effect):
        announce(effect)


def _opening(path: Any, _mode: object, flags: int) -> Effect:
    if isinstance(path, int):
        # Python has no event for multiprocessing's start on macOS, but that opens a pipe.
        opener = sys._getframe(2).f_globals.get("__name__", "")
        return Effect(starts_a_process=opener.startswith("multiprocessing.popen_"))
    written = _changing(path).written if flags & _WRITING_FLAGS else frozenset()
    read = frozenset() if flags & (os.O_WRONLY | os.O_TRUNC) else _reading(os.fsdecode(path))
    return Effect(written, read)


def _reading(path: str) -> frozenset[str]:
    """The files that reading a path depends on. A bytecode file stands for its source."""
    # A worker's parent reads /proc many times a second, to measure the worker.
    if not is_users_file(path) or path.startswith("/proc/"):
        return frozenset()
    folder, name = os.path.split(path)
    if os.path.basename(folder) == "__pycache__":
        path = os.path.join(os.path.dirname(folder), name.partition(".")[0] + ".py")
    return frozenset([os.path.realpath(path)])


def _changing(path: Any, *_rest: object) -> Effect:
    """The effect of changing a file's content. A link stands for the file that it leads to."""
    if isinstance(path, int) or os.path.isdir(path):
        return Effect()
    return Effect(frozenset([os.path.realpath(os.fsdecode(path))]))


def _touching(path: Any, _times: object, _nanoseconds: object, folder: int) -> Effect:
    return _changing(path) if folder in _NO_FOLDER_DESCRIPTOR else Effect()


def _copying(_source: object, target: Any, *_rest: object) -> Effect:
    return _changing(target)


def _linking(_source: object, link: Any, *_rest: object) -> Effect:
    return Effect(frozenset([_real_name(link)]))


def _removing(path: Any, folder: int | None = None) -> Effect:
    # `shutil.rmtree` names each file from an open folder, but it has announced the whole tree.
    if folder not in _NO_FOLDER_DESCRIPTOR:
        return Effect()
    return Effect(frozenset(_files_at(_real_name(path))))


def _renaming(source: Any, target: Any, *folders: int) -> Effect:
    if any(folder not in _NO_FOLDER_DESCRIPTOR for folder in folders):
        return Effect()
    old_name = _real_name(source)
    old_paths = _files_at(old_name)
    new_paths = [_real_name(target) + path.removeprefix(old_name) for path in old_paths]
    return Effect(frozenset(old_paths + new_paths))


def _connecting_to_sqlite(database: Any) -> Effect:
    path = os.fsdecode(database)
    mode = None
    if path.startswith("file:"):
        address = urlsplit(path)
        mode = parse_qs(address.query).get("mode")
        path = unquote(address.path)
    if path in ("", ":memory:") or mode == ["memory"]:
        return Effect()
    if mode == ["ro"]:
        return Effect(read=_reading(path))
    written = frozenset(os.path.realpath(path) + suffix for suffix in _SQLITE_SUFFIXES)
    return Effect(written, _reading(path))


def _starting_a_process(*_arguments: object) -> Effect:
    return Effect(starts_a_process=True)


def _real_name(path: Any) -> str:
    """The real path of a name in a folder. A link stands for itself."""
    folder, name = os.path.split(os.path.abspath(os.fsdecode(path)))
    return os.path.join(os.path.realpath(folder), name)


def _files_at(path: str) -> list[str]:
    """The file at a path, or all the files under it if it is a folder."""
    if os.path.islink(path) or not os.path.isdir(path):
        return [path]
    return [os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names]


_EFFECTS: dict[str, Callable[..., Effect]] = {
    "open": _opening,
    "os.truncate": _changing,
    "os.utime": _touching,
    "_winapi.CopyFile2": _copying,
    "os.link": _linking,
    "os.symlink": _linking,
    "os.remove": _removing,
    "shutil.rmtree": _removing,
    "os.rename": _renaming,
    "sqlite3.connect": _connecting_to_sqlite,
    "subprocess.Popen": _starting_a_process,
    "os.system": _starting_a_process,
    "os.fork": _starting_a_process,
    "os.forkpty": _starting_a_process,
    "os.exec": _starting_a_process,
    "os.spawn": _starting_a_process,
    "os.posix_spawn": _starting_a_process,
    "os.startfile": _starting_a_process,
    "_winapi.CreateProcess": _starting_a_process,
}
