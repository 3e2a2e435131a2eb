"""Compile functions with Numba, and cache their machine code safely."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache

F = TypeVar("F", bound=Callable[..., Any])

_IMPORT = re.compile(r"^(?:from ([\w.]+) )?import (\([^)]*\)|.*)", re.MULTILINE)


def compiled(function: F) -> F:
    """Compile a function when it is first called, and keep the machine code for next time.

    It runs without Python's global lock, so threads can run it side by side.
    """
    dispatcher = njit(nogil=True)(function)
    # With no folder to write in, or no source to read, compile on every run.
    with suppress(RuntimeError, OSError):
        dispatcher._cache = _SafeCache(function)
    return cast(F, dispatcher)


def inlined(function: F) -> F:
    """Compile a function into each of its callers, so that calling it costs nothing."""
    return cast(F, njit(inline="always")(function))


class _SafeCache(FunctionCache):  # type: ignore[misc]
    """Numba's cache, but one that is out of date, damaged or full only costs a new compilation.

    Machine code includes the constants and functions that it takes from other files, and Numba
    checks only the function's own file for changes.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        index = self._cache_file
        index._source_stamp = index._source_stamp, _digest_with_imports(function.__module__)

    def load_overload(self, *arguments: object) -> object:
        try:
            return super().load_overload(*arguments)
        except Exception:  # Unpickling a file that is cut short or out of date can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *arguments: object) -> None:
        try:
            super().save_overload(*arguments)
        except OSError:
            # The index is written first, and may now name a file that holds older machine code.
            with suppress(OSError):
                self.flush()


@cache
def _digest_with_imports(module: str) -> str:
    """A hash of a module's source and of all that it imports from its package, at any depth."""
    package = module.partition(".")[0]
    sources: dict[str, str] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        file = getattr(sys.modules.get(name), "__file__", None)
        if file and name not in sources and name.partition(".")[0] == package:
            sources[name] = Path(file).read_text(encoding="utf-8")
            for origin, listed in _IMPORT.findall(sources[name]):
                names = re.findall(r"[\w.]+", listed)
                waiting += [origin, *(f"{origin}.{item}" for item in names)] if origin else names
    return sha256(repr(sorted(sources.items())).encode()).hexdigest()
