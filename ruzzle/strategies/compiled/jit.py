"""How functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile a function when it is first called, and keep the machine code for next time.

    It runs without Python's global lock, so threads can run it side by side.
    """
    try:
        return cast(F, njit(cache=True, nogil=True)(function))
    except RuntimeError:
        # Neither the package's folder nor the user's cache can be written: compile on every run.
        return cast(F, njit(nogil=True)(function))


def inlined(function: F) -> F:
    """Compile a function into each of its callers, so that giving it a name costs nothing."""
    return cast(F, njit(inline="always")(function))
