"""How functions are compiled."""

from collections.abc import Callable
from contextlib import suppress
from pickle import UnpicklingError
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile a function when it is first called, and keep the machine code for next time.

    It runs without Python's global lock, so threads can run it side by side.
    """
    dispatcher = njit(nogil=True)(function)
    # If neither the package's folder nor the user's cache can be written, compile on every run.
    with suppress(RuntimeError):
        dispatcher._cache = _MendingCache(function)
    return cast(F, dispatcher)


def inlined(function: F) -> F:
    """Compile a function into each of its callers, so that giving it a name costs nothing."""
    return cast(F, njit(inline="always")(function))


class _MendingCache(FunctionCache):  # type: ignore[misc]
    """Numba's own cache fails on every run once a power cut has left one of its files short."""

    def load_overload(self, *arguments: object) -> object:
        try:
            return super().load_overload(*arguments)
        except (EOFError, UnpicklingError):
            self.flush()
            return None
