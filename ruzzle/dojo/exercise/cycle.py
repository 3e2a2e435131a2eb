"""Red, green, refactor: the one place that works out a verdict's light, and the time on a task."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from itertools import pairwise
from time import time
from typing import Any

from ruzzle.dojo.exercise.entry import OUTPUT, VERDICT, Entry
from ruzzle.dojo.verdict import Aim, Verdict
from ruzzle.errors import RuzzleError

BREAK_SECONDS = 30 * 60
"""A longer gap between two verdicts is a break, and is not counted."""
_LONGEST_REASON = 1000


class Light(StrEnum):
    """The colour of a verdict. It is about those rungs alone that the learner has been shown."""

    RED = auto()
    """The test in hand fails."""
    GREEN = auto()
    """It has just begun to pass, with all below it."""
    REFACTOR = auto()
    """The files changed, and all that was green still is."""
    BROKEN = auto()
    """Something that was green is not, or the code does not load."""


@dataclass
class Standing:
    """Where a learner stands, by the verdicts since their last jump or reset."""

    last: Entry | None = None
    best: Entry | None = None
    """The latest verdict that was no step back."""
    fullest: Entry | None = None
    """The same, or an earlier one, if tests that were green have been deleted since."""
    been_green: set[str] = field(default_factory=set)
    """The key of every test that has been green."""
    most_reached: int = 0
    shown: int = 0
    """The highest rung that the learner has been shown, or 0 if the log does not say."""
    is_resting: bool = False
    """Whether they have rested on that rung, and not yet gone on."""

    def take(self, verdict: Entry) -> None:
        """Bring it up to date with one more verdict."""
        self.last = verdict
        self.been_green.update(verdict.newly_green)
        self.most_reached = max(self.most_reached, verdict.reached)
        self.is_resting = verdict.is_resting or (self.is_resting and verdict.shown == self.shown)
        self.shown = verdict.shown
        if verdict.light == Light.BROKEN:
            return
        is_behind = self.fullest and _is_behind(verdict, self.fullest)
        # In an older log, only the count tells that a verdict is still short of an earlier one.
        if verdict.digest or not is_behind:
            self.best = verdict
        if not is_behind:
            self.fullest = verdict


def _is_behind(verdict: Entry, earlier: Entry) -> bool:
    """Whether a verdict has fewer green than an earlier one, with no higher rung to show for it."""
    if verdict.digest and verdict.total >= earlier.total:  # Those tests only wait behind a red one.
        return False
    return verdict.green < earlier.green and verdict.reached <= earlier.reached


def standing_after(entries: Iterable[Entry]) -> Standing:
    """Where a learner stands at the end of their log."""
    standing = Standing()
    before_the_restart = Standing()
    for entry in _with_lights(entries):
        if is_restart(entry):
            following = before_the_restart if entry.restarts else Standing()
            before_the_restart = standing
            standing = following
        elif entry.event == VERDICT:
            standing.take(entry)
    return standing


def is_restart(entry: Entry) -> bool:
    """Whether an event put other code in place, to which earlier greens mean nothing."""
    return entry.event in ("jump", "reset") or entry.restarts


def entry_for(
    verdict: Verdict | RuzzleError, aim: Aim, standing: Standing, edited: Container[str] = ()
) -> Entry:
    """A new verdict as the log is to have it, with its light, but not yet its files.

    `edited` has the files that differ from those of the standing's best verdict.
    """
    if isinstance(verdict, RuzzleError):
        return _entry_for_an_error(verdict, standing.last or Entry(0))
    task = verdict.task
    is_broken = _is_broken(verdict, standing, edited)
    light = Light.BROKEN if is_broken else _light_of(verdict, aim, standing)
    # On a ladder, only rungs count: a scenario of one's own takes a learner no higher.
    got_further = light is Light.GREEN and not verdict.rungs
    entry = Entry(
        time(),
        verdict.green,
        verdict.total,
        task.name,
        task.rung,
        light=light,
        why=_reason(verdict),
        reds=[red.test.key for red in verdict.reds],
        newly_green=sorted(set(verdict.passed) - standing.been_green),
        reached=verdict.reached,
        goal=verdict.goal,
        lesson=task.lesson_number,
        shown=_highest_shown(verdict, aim, standing),
        is_resting=task.is_resting,
        got_further=got_further or verdict.reached > standing.most_reached or not standing.last,
    )
    if verdict.reds and not entry.lesson and standing.last and standing.last.lesson:
        # While a file does not load, the course cannot tell the lesson, so it is still the same.
        return replace(entry, lesson=standing.last.lesson, reached=standing.most_reached)
    return entry


def _entry_for_an_error(error: RuzzleError, last: Entry) -> Entry:
    """Nothing is green while the tests cannot be run, as when a scenario is itself wrong."""
    return Entry(
        time(),
        total=last.total,
        task="The tests cannot be run",
        light=Light.BROKEN,
        why=str(error)[:_LONGEST_REASON],
        goal=last.goal,
        lesson=last.lesson,
        shown=last.shown,
    )


def _light_of(verdict: Verdict, aim: Aim, standing: Standing) -> Light:
    """The light of a verdict that is not broken."""
    task = verdict.task
    before = standing.best
    is_all_green = task.is_done or task.is_resting
    if not before:
        return Light.GREEN if is_all_green else Light.RED
    newly_green = set(verdict.passed) - standing.been_green
    has_passed = verdict.reached > standing.most_reached
    has_passed |= bool(before.reds) and before.reds[0] in verdict.passed
    # A red test that was edited, or that did not load, passes under another key.
    has_passed |= bool(before.reds and newly_green and not verdict.reds)
    if is_all_green:
        return Light.GREEN if has_passed else Light.REFACTOR
    if verdict.reds:
        # Whoever does not rest is shown the next red together with the green before it.
        return Light.GREEN if has_passed and not aim.can_rest else Light.RED
    # No test is red, and yet there is something to do: a lesson's task, or a missing rung.
    if has_passed or (task.name != before.task and newly_green):
        return Light.GREEN
    return Light.REFACTOR if task.name == before.task and not task.rung else Light.RED


def _is_broken(verdict: Verdict, standing: Standing, edited: Container[str]) -> bool:
    best = standing.best
    for red in verdict.reds:
        is_new_or_in_hand = not best or red.test.place in edited or red.test.key in best.reds
        is_written_first = red.failure.is_unwritten and is_new_or_in_hand
        if red.failure.does_not_load and not is_written_first:
            return True
    if best and not best.digest:  # An older log does not say which were green.
        is_lower = not best.rung or verdict.highest_passed + 1 < best.rung
        return bool(verdict.reds) and is_lower and verdict.green < best.green
    missing = [rung.name for rung in verdict.rungs if rung.state == "missing"]
    return not standing.been_green.isdisjoint([*(red.test.key for red in verdict.reds), *missing])


def _highest_shown(verdict: Verdict, aim: Aim, standing: Standing) -> int:
    if verdict.task.is_resting:
        return verdict.highest_passed
    if aim.rest_at and not verdict.task.is_done:
        return aim.rest_at
    return max(standing.shown, min(verdict.highest_passed + 1, len(verdict.rungs)))


def _reason(verdict: Verdict) -> str:
    if verdict.reds:
        red = verdict.reds[0]
        return f"{red.title}\n\n{red.failure.message}"[:_LONGEST_REASON]
    task = verdict.task
    return "" if task.is_done or task.is_resting else task.title


def _with_lights(entries: Iterable[Entry]) -> Iterator[Entry]:
    """The same entries. A verdict from a log that has no lights gets one by its count."""
    green_before = None
    for entry in entries:
        if entry.event == VERDICT:
            gain = 0 if green_before is None else entry.green - green_before
            green_before = entry.green
            if entry.light not in list(Light):
                is_green = gain > 0 or not entry.task
                light = Light.BROKEN if gain < 0 else Light.GREEN if is_green else Light.RED
                reached = entry.rung - 1 if entry.rung else 0
                entry = replace(entry, light=light, got_further=gain > 0, reached=reached)
        yield entry


def lights(entries: Iterable[Entry]) -> list[dict[str, Any]]:
    """Each verdict for a page to draw: its `colour`, and the `events` that came just before it."""
    row = []
    events: list[str] = []
    for entry in _with_lights(entries):
        if entry.event == VERDICT:
            facts = {"colour": entry.light, "events": events, "lesson": entry.lesson}
            facts |= {"is_resting": entry.is_resting, "got_further": entry.got_further}
            row.append(entry.summary() | facts)
            events = []
        elif entry.event != OUTPUT:
            events.append(entry.event)
    return row


def fresh_starts(entries: Iterable[Entry]) -> Iterator[bool]:
    """For each entry, whether the time that the learner has been stuck starts again there.

    It does when they get further. It does when they leave a rest on green or the top too,
    since to be there is not to be stuck.
    """
    was_resting = False
    for entry in _with_lights(entries):
        if entry.event == VERDICT:
            yield entry.got_further or was_resting
            was_resting = entry.is_resting or not entry.task
        else:
            yield False


@dataclass
class TimeSpent:
    """The verdicts on which one task was the thing to do, and the seconds until the next."""

    task: str
    rung: int | None
    reds: int = 0
    """The verdicts that were red or broken while it was the task."""
    refactorings: int = 0
    """The verdicts that stayed green while the learner rested after it, but for mendings."""
    seconds: float = 0.0
    state: str = ""
    """`green` or `red` at the last verdict; or nothing, if that may not have run it."""


def time_spent(entries: Iterable[Entry]) -> list[TimeSpent]:
    """Each task, in the order they were met. Time spent resting, or mending, goes to the last."""
    verdicts = [entry for entry in _with_lights(entries) if entry.event == VERDICT]
    tasks: dict[str, TimeSpent] = {}
    in_hand = None
    is_resting = was_broken = False
    for entry, following in pairwise([*verdicts, *verdicts[-1:]]):
        is_broken = bool(entry.light == Light.BROKEN and entry.digest)
        if not is_broken:
            is_resting = entry.is_resting or not entry.task
        if entry.task and not is_resting and not (is_broken and in_hand):
            in_hand = tasks.setdefault(entry.task, TimeSpent(entry.task, entry.rung))
            in_hand.state = "" if following.total < entry.total else "green"
        if in_hand:
            if entry.light != Light.REFACTOR and not is_resting:
                in_hand.reds += 1
            if entry.light == Light.REFACTOR and not was_broken:
                in_hand.refactorings += 1
            was_broken = is_broken
            gap = following.time - entry.time
            if 0 <= gap <= BREAK_SECONDS and (entry.task or following.light == Light.REFACTOR):
                in_hand.seconds += gap
    for spent in tasks.values():
        spent.state = _state_at_the_end(spent, verdicts[-1])
    return list(tasks.values())


def _state_at_the_end(spent: TimeSpent, last: Entry) -> str:
    """`spent.state` is green so far, unless the test was gone straight after its last red."""
    if spent.task == last.task:
        return "red"
    if not last.task or (last.is_resting and (spent.rung or 0) <= (last.rung or 0)):
        return spent.state
    return spent.state if spent.rung and last.rung and spent.rung < last.rung else ""


def count_cycles(colours: Sequence[str]) -> tuple[int, int]:
    """How many greens there are among some lights, and how many of them a refactoring followed."""
    greens = refactored = 0
    is_after_green = False
    for colour in colours:
        if colour == Light.GREEN:
            greens += 1
            is_after_green = True
        elif colour == Light.REFACTOR and is_after_green:
            refactored += 1
            is_after_green = False
        elif colour == Light.RED:
            is_after_green = False
    return greens, refactored
