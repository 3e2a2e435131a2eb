"""What a review shows of each verdict: its whole files, with the change marked in them.

common/review.js draws this: on the coach's page, in `log --html` and in the browser kata.
"""

import codecs
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from ruzzle.dojo.exercise import cycle
from ruzzle.dojo.exercise.colouring import Line, coloured, lines_of
from ruzzle.dojo.exercise.history import Entry, with_files
from ruzzle.dojo.exercise.writing import Files

_NOT_TEXT = "This file is not text."


class Row(NamedTuple):
    """A line of a file, as it is shown."""

    mark: str
    """`+` if it was added, `-` if it was removed, and otherwise empty."""
    number: int | None
    """None for a line that was removed."""
    parts: Line


def lights_of(entries: Iterable[Entry]) -> list[dict[str, Any]]:
    """What a page needs to draw each verdict's light, and to say where the learner was."""
    return [
        {
            "time": light["time"],
            "colour": light["colour"],
            "events": light["events"],
            "why": _why(light),
            "score": _score(light),
            "doing": _doing(light),
            "is_at_ease": light["is_resting"] or not light["task"],
        }
        for light in cycle.lights(entries)
    ]


class Review:
    """The files of each verdict in a log. An `index` counts the verdicts, from 0."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._steps: list[tuple[Files, Files]] = []
        latest: Files = {}
        for _, files in with_files(entries):
            if files:
                # The first files that a log holds are a starting point, and no change.
                self._steps.append((latest or files, files))
                latest = files
            else:
                self._steps.append(({}, {}))

    def files(self, index: int) -> list[tuple[str, str]]:
        """Each file's name, and `added`, `changed`, `deleted` or `same`."""
        before, after = self._step(index)
        names = sorted(before | after)
        return [(name, _state(before.get(name), after.get(name))) for name in names]

    def versions(self, index: int, name: str) -> tuple[bytes, bytes]:
        """A file as it was at the verdict before, and at this one. A missing file is empty."""
        before, after = self._step(index)
        return before.get(name, b""), after.get(name, b"")

    def rows(self, index: int, name: str) -> list[Row]:
        """The whole of a file, with the removed lines where they used to be."""
        old_text, new_text = map(_as_text, self.versions(index, name))
        old_lines, new_lines = coloured(name, old_text), coloured(name, new_text)
        matcher = SequenceMatcher(None, lines_of(old_text), lines_of(new_text))
        rows = []
        for operation, old_start, old_end, new_start, new_end in matcher.get_opcodes():
            mark = "" if operation == "equal" else "+"
            if mark:
                rows += [Row("-", None, line) for line in old_lines[old_start:old_end]]
            rows += [Row(mark, at + 1, new_lines[at]) for at in range(new_start, new_end)]
        return rows

    def _step(self, index: int) -> tuple[Files, Files]:
        return self._steps[index] if 0 <= index < len(self._steps) else ({}, {})


def _why(light: dict[str, Any]) -> str:
    """The failure, without blank lines, and without a heading that only repeats the task."""
    heading, _, message = str(light["why"]).partition("\n\n")
    text = message if message and heading.endswith(light["task"]) else light["why"]
    return "\n".join(line for line in text.splitlines() if line.strip())


def _score(light: dict[str, Any]) -> str:
    """How far up a ladder or the course. The learner's own tests do not count towards that."""
    if light["lesson"] and light["task"]:
        return f"lesson {light['lesson']}"
    if light["goal"]:
        return f"{light['reached']} of {light['goal']}"
    return f"{light['green']} of {light['total']}" if light["total"] else "not run"


def _doing(light: dict[str, Any]) -> str:
    if light["is_resting"]:
        return f"Resting on green, after rung {light['rung']}"
    if light["rung"]:
        return f"Rung {light['rung']}: {light['task']}"
    return str(light["task"] or "All done")


def _state(before: bytes | None, after: bytes | None) -> str:
    if before is None:
        return "added"
    if after is None:
        return "deleted"
    return "same" if before == after else "changed"


def _as_text(data: bytes) -> str:
    is_utf_16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_utf_16 else "utf-8-sig", errors="replace")
    return _NOT_TEXT if "\0" in text else text
