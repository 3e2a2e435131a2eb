"""Read the TOML files that a coach edits, and say what is wrong with one."""

import tomllib
from collections.abc import Mapping
from typing import Any

from ruzzle.errors import RuzzleError, excerpt

_KINDS = {str: "text in quotes", bool: "true or false", list: "a list", dict: "a table"}


def parse_toml(data: bytes, file: str) -> dict[str, Any]:
    """The keys and tables of a file. `file` is its name, for a message."""
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise RuzzleError(f"{file} is not UTF-8 text; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise RuzzleError(f"{file} is damaged: {error}") from None


def checked_table(table: object, kinds: Mapping[str, type], place: str) -> dict[str, Any]:
    """A table that has only these keys, each with its kind of value. `place` is for a message."""
    if not isinstance(table, dict):
        raise RuzzleError(f"{place} must be a table")
    for key, value in table.items():
        if key not in kinds:
            raise RuzzleError(f"{place} has a key {excerpt(key)}; choose from {', '.join(kinds)}")
        if not isinstance(value, kinds[key]):
            raise RuzzleError(f"{place}: {key} must be {_KINDS[kinds[key]]}")
    return table
