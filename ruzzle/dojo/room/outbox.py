"""Work out what to send to a room next. joining.py and kata/joining.js only carry it."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.entry import VERDICT, Entry
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.room.messages import LINES_AT_ONCE, Held, digest_of, packed
from ruzzle.dojo.room.privacy import (
    BEHIND_A_LINK,
    MOST_BYTES,
    MOST_FILES,
    OVER_THE_LIMIT,
    Shared,
    shared_log,
)
from ruzzle.dojo.room.stays import Stays

_BYTES_AT_ONCE = 1_000_000


class Outgoing(NamedTuple):
    """The next thing to send, and what to tell the learner."""

    fields: dict[str, Any]
    """A Message's fields, but for those that say who is sending and when."""
    is_due: bool
    """Whether there is anything in it that the room lacks."""
    needs_new_key: bool
    """Whether the room holds another history under this key, as from a copy of the exercise."""
    files: list[str]
    """The names of the files that the coach gets."""
    kept_back: dict[str, str]
    """Each file that the tests need and the coach does not get, with the reason."""


class Outbox:
    """An exercise's log, as one room may see it."""

    def __init__(self, exercise: Exercise, secret: str) -> None:
        self._exercise = exercise
        self._stays = Stays(exercise, secret)

    def join(self) -> None:
        """Begin a stay. The last verdict is part of it only if its files are as they are now."""
        entries = history.read_log(self._exercise)
        start = len(entries)
        verdicts = [index for index, entry in enumerate(entries) if entry.event == VERDICT]
        if verdicts and not history.has_changed(self._exercise, entries):
            start = verdicts[-1]
        self._stays.begin(entries, start)

    def outgoing(self, held: Held | None) -> Outgoing:
        """What follows the room's last answer, or opens the exchange if there has been none."""
        entries = history.read_log(self._exercise)
        self._stays.extend(entries)
        needs_new_key = held is not None and held.last != _time_before(entries, held.count)
        if needs_new_key:
            held = None
        log = list(shared_log(entries, self._stays.lines, held.files if held else {}))
        latest = self._latest_verdict(log)
        unsent = entries[held.count :] if held else entries
        fields = {"kata": self._exercise.kata, "is_untouched": _is_untouched(entries)}
        if held:
            lines = _lines(log[held.count :], held.files if held.ends_with_files else {})
            fields |= {"start": held.count, "after": held.last, "lines": lines}
            if latest.files and len(lines) == len(unsent):
                fields["large"] = self._large_changes(latest, held)
        return Outgoing(
            fields,
            is_due=not held or not held.was_taken or bool(unsent or fields.get("large")),
            needs_new_key=needs_new_key,
            files=sorted(latest.files | latest.large),
            kept_back=latest.kept_back,
        )

    def _latest_verdict(self, log: list[Shared]) -> Shared:
        """The last verdict, with only those large files that are here, and fit in the room."""
        verdicts = [shared for shared in log if shared.entry.event == VERDICT]
        latest = verdicts[-1] if verdicts else Shared(Entry(0), {}, {}, {})
        size = sum(map(len, latest.files.values()))
        large: dict[str, str] = {}
        kept_back = dict(latest.kept_back)
        for name, digest in latest.large.items():
            with suppress(OSError):
                own_size = (self._exercise.folder / name).stat().st_size
                if not self._exercise.holds(name):
                    kept_back[name] = BEHIND_A_LINK
                elif size + own_size > MOST_BYTES or len(latest.files | large) >= MOST_FILES:
                    kept_back[name] = OVER_THE_LIMIT
                else:
                    large[name] = digest
                    size += own_size
        return latest._replace(large=large, kept_back=kept_back)

    def _large_changes(self, latest: Shared, held: Held) -> dict[str, list[str] | None]:
        changes: dict[str, list[str] | None] = dict.fromkeys(held.large.keys() - latest.large)
        for name, digest in latest.large.items():
            if held.large.get(name) != digest:
                with suppress(OSError):
                    changes[name] = [digest, packed((self._exercise.folder / name).read_bytes())]
        return changes


def _time_before(entries: list[Entry], index: int) -> float | None:
    return entries[index - 1].time if 0 < index <= len(entries) else None


def _is_untouched(entries: list[Entry]) -> bool:
    """Whether nothing has happened beyond the first verdict, which opening an exercise gives."""
    return len(entries) <= 1 and not any(entry.green for entry in entries)


def _lines(unsent: list[Shared], held_files: dict[str, str]) -> list[dict[str, Any]]:
    """As many lines as suit one message. Each verdict has the files that differ from the last's."""
    lines: list[dict[str, Any]] = []
    size = 0
    for entry, files, *_ in unsent[:LINES_AT_ONCE]:
        if entry.event == VERDICT:
            digests = {name: digest_of(data) for name, data in files.items()}
            is_whole = not held_files or not files
            changes: dict[str, str | None] = {}
            if not is_whole:
                changes = dict.fromkeys(sorted(held_files.keys() - files.keys()))
            for name, data in files.items():
                if held_files.get(name) != digests[name]:
                    changes[name] = packed(data)
            entry = replace(entry, changes=changes, is_whole=is_whole)
            held_files = digests
        size += sum(len(data or "") for data in entry.changes.values())
        if lines and size > _BYTES_AT_ONCE:
            break
        lines.append(json.loads(entry.as_line()))
    return lines
