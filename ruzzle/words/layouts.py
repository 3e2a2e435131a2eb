"""Tell how a word file is laid out, once for the whole file, and take out its entries."""

import json
import re
from itertools import islice
from typing import Any

from ruzzle.errors import OnNote, RuzzleError, excerpt
from ruzzle.words.entries import MAX_WORDS, Layout, check_count
from ruzzle.words.tables import WORD_HEADINGS, delimiter_of, read_table

_QUOTED_CELL = re.compile(r'(?<=[,;])"(?:[^"]|""){0,2000}"(?=[,;\n]|$)')
_JSON_START = re.compile(r'\s*+(?:(?:#|//).*\s*+){0,20}+(?=\[\s*["\[\]{]|\{\s*["}])')


def read_layout(text: str, spreadsheet: bool, on_note: OnNote) -> Layout:
    """The entries of a word file. In a `spreadsheet`, a lone first cell `word` is a heading."""
    if "```" in text:
        text = re.sub("(?m)^```.*", "", text)
    if start := _JSON_START.match(text):
        return _json(text[start.end() :], on_note)
    if len(text) > 2 * MAX_WORDS:
        _count_before_splitting(text)
    if '"' in text:
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    lines = [line for line in text.split("\n") if line.strip()[:1] not in ("", "#")]
    if lines and re.fullmatch(r'"?sep=.?"?', lines[0].strip()):
        del lines[0]
    lines = _without_empty_rows(lines) if re.search("[,;|]", text) else lines
    if len(lines) > 1 and lines[0].strip().isdigit():
        if any("/" in line for line in lines):
            on_note("a Hunspell dictionary holds only stems: plurals and other forms are missing")
            return Layout("Hunspell stems", [re.split("[/\t]", line)[0] for line in lines[1:]])
        del lines[0]
    if delimiter := delimiter_of(lines):
        if delimiter == " " and _is_set_apart(lines[0], text):
            on_note(f"skipped the title line {excerpt(lines.pop(0).strip())}")
        return read_table(lines, delimiter, on_note)
    entries = [_unquoted(line) for line in lines] if re.search('[",;|]', text) else lines
    for number, entry in enumerate(entries[:5] if spreadsheet else ()):
        if entry.strip().lower() in WORD_HEADINGS:
            on_note(f"skipped the heading {excerpt(entries.pop(number))}")
        if entry.strip().isalpha():
            break
    return Layout("one word a line", entries)


def _is_set_apart(first: str, text: str) -> bool:
    """Whether a blank line follows the first line, and not the next two."""
    return bool(
        re.match(rf"{re.escape(first[:1000])}\n\s*\n(\S.*\n){{2}}", text[:1000].lstrip("\n"))
    )


def _count_before_splitting(text: str) -> None:
    if text.count("\n") > MAX_WORDS:
        check_count(_count(r"\S[^\n]*", text))


def _count(pattern: str, text: str) -> int:
    return sum(1 for _ in islice(re.finditer(pattern, text), MAX_WORDS + 1))


def _without_empty_rows(lines: list[str]) -> list[str]:
    return [line for line in lines if line.strip(' \t,;|"-:')[:1] not in ("", "#")]


def _unquoted(line: str) -> str:
    line = line.strip().strip(",;|").strip()
    return line[1:-1] if len(line) > 1 and line[0] == line[-1] == '"' else line


def _json(text: str, on_note: OnNote) -> Layout:
    if text.count(",") > MAX_WORDS:
        check_count(text.count('"') // 2)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RuzzleError(f"starts like JSON, but is not: {error}") from None
    if isinstance(data, dict) and isinstance(data.get("words"), list | dict):
        data = data["words"]
    elif isinstance(data, dict):
        arrays = [key for key, value in data.items() if isinstance(value, list)]
        if len(arrays) == 1:
            on_note(f"took the words from the array under {excerpt(arrays[0])}")
            data = data[arrays[0]]
        elif arrays:
            on_note("took the object's keys as the words, and not the arrays under them")
    entries: list[Any] = [item.get("word") if isinstance(item, dict) else item for item in data]
    if not all(isinstance(entry, str) for entry in entries):
        raise RuzzleError("JSON words must be an array of strings, or the keys of an object")
    return Layout("JSON", entries)
