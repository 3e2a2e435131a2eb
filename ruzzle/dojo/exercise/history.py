"""The verdicts so far, kept in the exercise: for `hint` to answer at once, and for `log`."""

import json
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from time import time
from typing import Any, NamedTuple

from ruzzle.dojo.exercise.folder import Exercise, Fingerprint
from ruzzle.dojo.exercise.task import Task
from ruzzle.dojo.exercise.writing import write_all
from ruzzle.dojo.results import Climb
from ruzzle.errors import RuzzleError

_LAST, _LOG = ".kata/last.json", ".kata/log.jsonl"
BREAK_SECONDS = 30 * 60
"""A longer gap between two verdicts is a break, and is not counted."""


class Entry(NamedTuple):
    """One verdict. `task` is empty at the top."""

    time: float
    green: int
    total: int
    task: str
    rung: int | None


@dataclass
class TimeSpent:
    """The verdicts on which one task was the thing to do, and the seconds until the next."""

    task: str
    rung: int | None
    reds: int = 0
    seconds: float = 0.0


def record(exercise: Exercise, fingerprint: Fingerprint, climb: Climb, task: Task) -> None:
    """Keep a verdict. A folder that cannot be written to still gets its verdict on the screen."""
    last = _last(exercise)
    given = last.get("given", 0) if last.get("hints") == list(task.hints) else 0
    _save(exercise, {"files": fingerprint, "task": task, "hints": list(task.hints), "given": given})
    if last.get("files") != fingerprint:
        entry = Entry(time(), climb.green, climb.total, task.name, task.rung)
        with suppress(OSError), open(exercise.folder / _LOG, "a", encoding="utf-8") as log:
            log.write(json.dumps(entry._asdict()) + "\n")


def current_task(exercise: Exercise) -> Task | None:
    """The task of the last verdict, if no file has changed since."""
    last = _last(exercise)
    with suppress(KeyError, TypeError):
        return Task(*last["task"]) if last["files"] == exercise.fingerprint() else None
    return None


def count_hint(exercise: Exercise) -> int:
    """Note that a hint is asked for, and return how many were before it on this task."""
    last = _last(exercise)
    given = int(last.get("given", 0))
    _save(exercise, last | {"given": given + 1})
    return given


def read_log(exercise: Exercise) -> list[Entry]:
    """Every verdict that followed a change. A line that was cut short is passed over."""
    entries = []
    with suppress(OSError):
        for line in (exercise.folder / _LOG).read_bytes().splitlines():
            with suppress(ValueError, TypeError):
                entries.append(Entry(**json.loads(line)))
    return entries


def time_spent(entries: list[Entry]) -> list[TimeSpent]:
    """Each task, in the order they were met. Coming back to one adds to it."""
    tasks: dict[str, TimeSpent] = {}
    for entry, following in pairwise([*entries, *entries[-1:]]):
        if entry.task:
            spent = tasks.setdefault(entry.task, TimeSpent(entry.task, entry.rung))
            gap = following.time - entry.time
            spent.reds += 1
            spent.seconds += gap if 0 <= gap <= BREAK_SECONDS else 0
    return list(tasks.values())


def state_now(spent: TimeSpent, last: Entry) -> str:
    """`green` or `red`; or nothing, for a task that the last verdict did not get as far as."""
    if not last.task or (spent.rung and last.rung and spent.rung < last.rung):
        return "green"
    return "red" if spent.task == last.task else ""


def _last(exercise: Exercise) -> dict[str, Any]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((exercise.folder / _LAST).read_bytes()))
    return {}


def _save(exercise: Exercise, last: dict[str, Any]) -> None:
    with suppress(RuzzleError):
        write_all(exercise.folder, {".kata/.gitignore": b"*\n", _LAST: json.dumps(last).encode()})
