"""How users point to their code: `file.py`, `file.py:name` or `package.module:name`."""

import os
import re
from collections.abc import Iterable

from ruzzle.errors import RuzzleError, unknown


def names_code(name: str) -> bool:
    """Whether a name points to a user's file or module, and not to a built-in strategy."""
    # A slash after the colon makes it a Windows drive.
    return name.endswith(".py") or bool(re.search(r":(?![/\\])", name))


def check_names_code(name: str, built_in: Iterable[str]) -> None:
    """Refuse a name that points to no file or module, or whose file is missing."""
    if not names_code(name):
        raise unknown("strategy", name, [*built_in, "FILE.py", "MODULE:NAME"])
    source, _ = split_name(name)
    if source.endswith(".py") and not os.path.isfile(source):
        raise RuzzleError(f"{source}: no such file")


def split_name(name: str, default: str = "solve") -> tuple[str, str]:
    """The file or module that a name points to, and the function in it."""
    if name.endswith(".py"):
        return name, default
    source, _, function = name.rpartition(":")
    return source, function


def sibling_function(name: str, function: str) -> str:
    """The name of another function in the same file or module."""
    return f"{split_name(name)[0]}:{function}"
