"""The learner's modules that their tests have loaded, and the caches in them."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ruzzle.user_code.failures import is_users_file


def loaded_modules() -> list[dict[str, Any]]:
    """The global names of each module that was loaded from the learner's folder."""
    folder = str(Path.cwd())
    found = []
    for module in list(sys.modules.values()):
        names = getattr(module, "__dict__", {})
        file = names.get("__file__") or ""
        if file.startswith(folder) and is_users_file(file):
            found.append(names)
    return found


def caches() -> list[Any]:
    """The learner's functions and methods that are wrapped in `functools.cache` or `lru_cache`.

    A cache would give an earlier solver's answer without calling the function that it wraps.
    """
    values = [value for names in loaded_modules() for value in names.values()]
    classes = [value for value in values if isinstance(value, type)]
    members = [member for each in classes for member in vars(each).values()]
    return [value for value in [*values, *members] if hasattr(type(value), "cache_clear")]


def clear(cached: Iterable[Any]) -> None:
    """Empty the caches of these functions."""
    for function in cached:
        function.cache_clear()
