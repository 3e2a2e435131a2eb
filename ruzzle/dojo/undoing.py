"""Put a learner's files back as they were before a step back, a jump, a reset or an undo."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from time import time
from typing import NamedTuple

from ruzzle.dojo.exercise import cycle, history
from ruzzle.dojo.exercise.contents import Contents
from ruzzle.dojo.exercise.entry import VERDICT, Entry
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.writing import Files, replace_files
from ruzzle.errors import RuzzleError

_ALWAYS_IN_AN_OLDER_LOG = ".py", ".feature"
_KEPT_COPY = re.compile(r"solution_before_\w+_\d+\.py")


class _Point(NamedTuple):
    """A moment to go back to."""

    entry: Entry
    contents: Contents
    words: str
    """How "as they were" goes on."""

    def would_list(self, name: str) -> bool:
        """Whether the log would have this file, had it been there at that moment."""
        if self.entry.digest:
            return self.entry.digest == self.contents.digest  # They differ if a line is damaged.
        return name.endswith(_ALWAYS_IN_AN_OLDER_LOG)


class _Plan(NamedTuple):
    """What going back to a moment would do."""

    point: _Point
    to_restore: Files
    to_delete: list[str]
    left_alone: str
    """Sentences on the files that cannot be put back."""


@contextmanager
def undoable(exercise: Exercise, event: Entry) -> Iterator[None]:
    """Log an event that changes files, together with the files as they were before it."""
    before = history.contents_now(exercise, history.read_log(exercise))
    yield
    after = history.contents_now(exercise, history.read_log(exercise))
    history.record(exercise, replace(event, leaves=after.digest), before)


def undo_question(exercise: Exercise) -> str | None:
    """What `undo` would do now, as a question; or None, if it would change no file."""
    plan = _plan_for(exercise)
    if not plan.to_restore and not plan.to_delete:
        return None
    return f"Put your files back as they were {plan.point.words}?"


def undo(exercise: Exercise) -> str:
    """Take back a jump, reset or undo that nothing has followed; or else go back to a verdict."""
    point, to_restore, to_delete, left_alone = _plan_for(exercise)
    if not to_restore and not to_delete:
        if left_alone:
            return f"No file was changed. The rest are as they were {point.words}.{left_alone}"
        return f"Your files are already as they were {point.words}."

    with undoable(exercise, Entry(time(), event="undo", restarts=cycle.is_restart(point.entry))):
        kept = replace_files(exercise, to_restore, "undo", delete=to_delete)
    said = f"Your files are {'partly ' if left_alone else ''}as they were {point.words}"
    said += f", without {', '.join(sorted(to_delete))}." if to_delete else "."
    return f"{said}{left_alone} Your work is in {kept}." if kept else f"{said}{left_alone}"


def _plan_for(exercise: Exercise) -> _Plan:
    point = _point_to_go_back_to(exercise)
    then = point.contents
    now = history.contents_now(exercise, history.read_log(exercise))
    older = {name: data for name, data in then.files.items() if now.files.get(name) != data}
    newer = [name for name in now.files if name not in {*then.files, *then.unkept, *then.output}]
    newer = [name for name in newer if not _KEPT_COPY.fullmatch(name)]
    newer = [name for name in newer if point.would_list(name)]
    to_delete = list(filter(exercise.holds, newer))
    left_alone = _what_is_left_alone(point, now, sorted(set(newer) - set(to_delete)))
    return _Plan(point, older, to_delete, left_alone)


def _what_is_left_alone(point: _Point, now: Contents, newer: Sequence[str]) -> str:
    """Sentences on the files that differ from then, but that the log cannot put back."""
    then = point.contents
    said = ""
    unkept = {*then.unkept, *now.unkept} - {*then.files, *then.output, *now.output}
    differing = sorted(name for name in unkept if then.unkept.get(name) != now.unkept.get(name))
    if differing and point.entry.digest:
        said += f" Could not restore {', '.join(differing)}: the log keeps no hidden or large file."
    if edited := sorted(then.output.keys() & {*now.files, *now.unkept}):
        said += f" Could not restore {', '.join(edited)}: the log keeps no file that a run wrote."
    if newer:
        said += f" Did not delete {', '.join(newer)}: it lies behind a link."
    return said


def _point_to_go_back_to(exercise: Exercise) -> _Point:
    log = history.read_log(exercise)
    now = history.contents_now(exercise, log)
    if event := _event_to_take_back(log, now):
        contents = history.contents_at(history.up_to(event, log))
        return _Point(event, contents, f"before the {event.event}")
    standing = cycle.standing_after(log)
    if not standing.best:  # Nothing has been judged since a jump or a reset, so look before it.
        standing = cycle.standing_after(history.verdicts_in(log))
    is_there_already = standing.best and standing.best.digest == now.digest
    best = standing.fullest if is_there_already else standing.best
    contents = history.contents_at(history.up_to(best, log)) if best else Contents()
    if not best or not contents.files:
        raise RuzzleError("there is no verdict to go back to; `ruzzle kata next` logs one")
    if best.digest and best.digest != contents.digest:
        raise RuzzleError("the log is damaged, and lacks some files of the verdict to go back to")
    if best.is_resting:
        return _Point(best, contents, f"when rung {best.rung} was green")
    return _Point(best, contents, f"when {best.green} of {best.total} were green")


def _event_to_take_back(log: Sequence[Entry], now: Contents) -> Entry | None:
    """The last jump, reset or undo, if the files have stayed as it left them."""
    for entry in reversed(log):
        if entry.leaves and entry.leaves != entry.digest:
            return entry if entry.leaves == now.digest else None
        if entry.event == VERDICT and entry.digest != now.digest:
            return None
    return None
