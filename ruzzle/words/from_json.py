"""Word files that are JSON, or a list as Python prints it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ruzzle.errors import OnNote, RuzzleError, excerpt
from ruzzle.words.entries import MAX_WORDS, Layout, check_count

_START = re.compile(r"""\s*+(?:(?:#|//).*\s*+){0,20}+(?=\[\s*["'\[\]{]|\{\s*["}])""")
_STRING = r"""'[^'\n]*'|"[^"\n]*\""""
_PYTHON_LIST = re.compile(rf"\[(?:\s*+(?:{_STRING})\s*+,?)*+\s*+\]\s*+")
_DEPTH = 3


def read_json(text: str, column: str | None, on_note: OnNote) -> Layout | None:
    """The entries, or None if the text is not JSON. `column` is the key that holds the words."""
    if not (start := _START.match(text)):
        return None
    text = text[start.end() :]
    if text.count(",") > MAX_WORDS:
        check_count((text.count('"') + text.count("'")) // 2)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        if _PYTHON_LIST.fullmatch(text):
            return Layout("a Python list", [quoted[1:-1] for quoted in re.findall(_STRING, text)])
        raise RuzzleError(f"starts like JSON, but is not: {error}") from None
    items = _in_object(data, column, on_note) if isinstance(data, dict) else data
    key = column or "word"
    entries: list[Any] = [item.get(key) if isinstance(item, dict) else item for item in items]
    if not all(isinstance(entry, str) for entry in entries):
        raise RuzzleError(
            "JSON words must be an array of strings, or the keys of an object; "
            "--column names the key that holds them"
        )
    return Layout("JSON", entries)


def _in_object(data: dict[str, Any], column: str | None, on_note: OnNote) -> Any:
    """The part of an object that holds the words: an array in it, or else its own keys."""
    key = column or "words"
    if isinstance(data.get(key), list | dict):
        return data[key]
    parts = dict(_parts(data))
    named = [path for path in parts if path[-1] == key]
    arrays = [path for path, part in parts.items() if isinstance(part, list)]
    # Words with their meanings are alike, where a report has data beside a status.
    alike = len({isinstance(value, dict) for value in data.values() if value is not None}) < 2
    if len(named) == 1:
        path = named[0]
    elif len(arrays) == 1 and (len(arrays[0]) == 1 or len(data) == 1 or not alike):
        path = arrays[0]
    elif column is not None or not alike:
        raise RuzzleError("cannot tell which part of the JSON is the words; --column names its key")
    else:
        if arrays:
            on_note("took the object's keys as the words; --column picks an array under them")
        return data
    on_note(f"took the words from under {excerpt('.'.join(path))}")
    return parts[path]


def _parts(data: dict[str, Any], *above: str) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Each array or object within, after the keys that lead to it."""
    for key, value in data.items():
        if isinstance(value, list | dict):
            yield (*above, key), value
        if isinstance(value, dict) and len(above) < _DEPTH:
            yield from _parts(value, *above, key)
