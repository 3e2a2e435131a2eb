"""Remember which lines of a log were written in a room. Only those are sent with their files."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ruzzle.dojo.exercise.entry import Entry
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.writing import write_all
from ruzzle.dojo.room.messages import digest_of
from ruzzle.errors import RuzzleError

_STAYS = ".kata/rooms.json"


class Stays:
    """An exercise's stays in one room. A stay is the range of lines from joining to leaving."""

    def __init__(self, exercise: Exercise, secret: str) -> None:
        self._exercise = exercise
        # An exercise may be handed to others, who are not to learn the room's link from it.
        self._room = digest_of(secret.encode())
        self._ranges: list[range] = []
        self._log_began: float | None = None
        """The time of the log's first line, which tells it from a log that has replaced it."""
        with suppress(LookupError, TypeError, ValueError):
            stored = self._read_all()[self._room]
            self._ranges = [range(start, stop) for start, stop in stored["ranges"]]
            self._log_began = stored["log_began"]

    @property
    def lines(self) -> set[int]:
        """The index of each line that belongs to a stay."""
        return {index for stay in self._ranges for index in stay}

    def begin(self, log: Sequence[Entry], start: int) -> None:
        """Begin a stay at a line."""
        if self._is_another(log):
            self._ranges = []
        if self._ranges and self._ranges[-1].stop >= start:
            start = min(start, self._ranges.pop().start)
        self._ranges.append(range(start, len(log)))
        self._save(log)

    def extend(self, log: Sequence[Entry]) -> None:
        """Make the present stay reach to the end of the log."""
        if not self._ranges:
            return
        if self._is_another(log):
            # The log was deleted or swapped during this stay. Only its last line is surely new.
            self._ranges = [range(max(len(log) - 1, 0), len(log))]
            self._save(log)
        elif self._ranges[-1].stop != len(log):
            self._ranges[-1] = range(self._ranges[-1].start, len(log))
            self._save(log)

    def _is_another(self, log: Sequence[Entry]) -> bool:
        if self._log_began is None:
            return False
        is_shorter = any(stay.stop > len(log) for stay in self._ranges)
        return is_shorter or not log or log[0].time != self._log_began

    def _save(self, log: Sequence[Entry]) -> None:
        self._log_began = log[0].time if log else None
        ranges = [[stay.start, stay.stop] for stay in self._ranges]
        stored = self._read_all() | {self._room: {"log_began": self._log_began, "ranges": ranges}}
        # If this cannot be written, the only loss is that a later stay sends fewer files.
        with suppress(RuzzleError):
            write_all(self._exercise.folder, {_STAYS: json.dumps(stored).encode()})

    def _read_all(self) -> dict[str, Any]:
        with suppress(OSError, ValueError, TypeError):
            return dict(json.loads((self._exercise.folder / _STAYS).read_bytes()))
        return {}
