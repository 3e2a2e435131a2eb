"""Help that fits what the learner's code has been seen to do."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from difflib import unified_diff
from textwrap import indent
from time import time
from zlib import crc32

from ruzzle.dojo.exercise import cycle, history
from ruzzle.dojo.exercise.contents import Contents
from ruzzle.dojo.exercise.entry import Entry
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.writing import Files, write_all
from ruzzle.dojo.katas import kata_of
from ruzzle.dojo.marks import hints_for_next_mark
from ruzzle.dojo.verdict import Task, Verdict
from ruzzle.errors import RuzzleError

_LAST_TASK = ".kata/last.json"
_MOST_LINES_OF_A_CHANGE = 12
_DOES_NOT_LOAD = (
    "Python cannot load your code, so this says nothing of whether it is right. Mend this first:"
)
_START_AGAIN = "If you mean to start again from the bottom, `ruzzle kata reset` does that."


def fitted_task(verdict: Verdict, log: Sequence[Entry], now: Contents) -> Task:
    """A verdict's task, with hints that go by the code and its history, and not the rung alone."""
    task = verdict.task
    if not verdict.reds:
        return task
    failure = verdict.reds[0].failure
    if verdict.light != cycle.Light.BROKEN:
        if not failure.evidence or not task.rung:
            return task
        nudge = f"This rung's idea, which your code may have already:\n{task.hints[0]}"
        return replace(task, hints=[f"{failure.evidence}\n\n{nudge}", *task.hints[1:]])
    step_back = _step_back(log, now)
    unloadable = [red.failure.message for red in verdict.reds if red.failure.does_not_load]
    if unloadable:
        hint = [_DOES_NOT_LOAD, _without_drawing(unloadable[0]), step_back]
    else:
        hint = [failure.evidence, step_back, _START_AGAIN if task.rung else ""]
    return replace(task, hints=["\n\n".join(filter(None, hint))], advice=step_back)


def take_hint(exercise: Exercise, task: Task) -> tuple[Task, int]:
    """Take one more hint. Return the task with all its hints, and how many of them to show."""
    if task.is_done and (marks := kata_of(exercise).marks):
        task = replace(task, hints=hints_for_next_mark(exercise, marks), name="Make it fast")
    about = f"{crc32(ascii(list(task.hints[-1:])).encode()):x}"
    hints_taken = [entry for entry in history.read_log(exercise) if entry.event == "hint"]
    given = 0
    for entry in reversed(hints_taken):
        if (entry.task, entry.hints) != (task.name, about):
            break
        given += 1
    if given < len(task.hints):
        hint = Entry(time(), task=task.name, rung=task.rung, event="hint", hints=about)
        history.append(exercise, hint)
    return task, given + 1


def remember(exercise: Exercise, entry: Entry, task: Task) -> None:
    """Keep the task of the log's last verdict, so that a hint need not wait for another run."""
    with suppress(RuzzleError):
        last = {"time": entry.time, "task": asdict(task)}
        write_all(exercise.folder, {_LAST_TASK: json.dumps(last).encode()})


def remembered_task(exercise: Exercise) -> Task | None:
    """The task of the log's last verdict, if it was kept and no file has changed since."""
    log = history.read_log(exercise)
    entry = cycle.standing_after(log).last
    if not entry or entry.digest != history.contents_now(exercise, log).digest:
        return None
    try:
        last = json.loads((exercise.folder / _LAST_TASK).read_bytes())
        return Task(**last["task"]) if last["time"] == entry.time else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _step_back(log: Sequence[Entry], now: Contents) -> str:
    """How many were green before the code broke, what has changed since, and the way back."""
    best = cycle.standing_after(log).best
    if not best or not best.green:
        return ""
    before = history.contents_at(history.up_to(best, log)).files
    were = "1 was" if best.green == 1 else f"{best.green} were"
    said = f"{were} green before this edit."
    change = _change(before, now.files) if best.digest else []
    if not change:
        return f"{said} `ruzzle kata undo` goes back to then."
    if len(change) > _MOST_LINES_OF_A_CHANGE:
        change[_MOST_LINES_OF_A_CHANGE:] = ["(and more)"]
    shown = indent("\n".join(change), "    ")
    return (
        f"{said} This is what has changed:\n\n{shown}\n\n"
        "`ruzzle kata undo` goes back to then, and keeps a copy of the change."
    )


def _change(before: Files, after: Files) -> list[str]:
    """The name of each file that differs, and then the lines that it has lost and gained."""
    lines = []
    for name in sorted(before | after):
        if before.get(name) == after.get(name):
            continue
        old = before.get(name, b"").decode(errors="replace").splitlines()
        new = after.get(name, b"").decode(errors="replace").splitlines()
        differing = list(unified_diff(old, new, n=0, lineterm=""))[2:]
        lines.append(name if name in after else f"{name} is gone")
        lines += [f"{line[0]} {line[1:120]}" for line in differing if not line.startswith("@@")]
    return lines


def _without_drawing(message: str) -> str:
    """A failure's message without the indented puzzle that it may open with."""
    return message.partition("\n\n")[2] if message.startswith(" ") else message
