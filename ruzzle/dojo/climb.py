"""Run an exercise's tests one at a time, and keep count of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from ruzzle.dojo.exercise.rungs import Rungs, rung_of, task_at, title_of
from ruzzle.dojo.verdict import Failure, Group, Progress, Red, RungState, Task, Test, Verdict
from ruzzle.errors import RuzzleError, counted

if TYPE_CHECKING:
    import pytest

    from ruzzle.dojo.bdd.session import TestRun

_STRAY_SUFFIXES = (".feature", ".features", ".txt")
_WORST_FIRST = "red", "green", "skipped"


class Climb:
    """The tests of one run. A scenario counts once: green if each row is, with each strategy."""

    def __init__(self, run: "TestRun", rungs: Rungs) -> None:
        self._run = run
        self._rungs = rungs
        cannot_run = run.cannot_run()
        tests = [*run.tests.values(), *(test for test, _ in cannot_run)]
        self._tests = {test.place: test for test in tests}
        self._waiting = Counter(test.place for test in tests)
        self._states: dict[str, str] = {}
        self._not_yet_green = Counter(test.key for test in tests)
        self._reds: dict[Group, Red] = {}
        self._begun = 0
        if cannot_run:
            test, failure = cannot_run[0]
            self._note(test, "red", failure)

    def run(self, items: Sequence["pytest.Item"], stops_at_red: bool) -> None:
        """Run these tests, group by group. With `stops_at_red`, a red test ends its group."""
        tests = self._run.tests
        items = sorted(items, key=lambda item: list(Group).index(tests[item].group))
        for item, following in zip(items, [*items[1:], None], strict=False):
            test = tests[item]
            if "skip" in test.tags:
                self._note(test, "skipped")
            elif not (stops_at_red and test.group in self._reds):
                self._announce(test, self.verdict())
                outcome = self._run.run(item, following)
                self._note(test, outcome.state, outcome.failure)

    def try_quietly(self, item: "pytest.Item", so_far: Verdict) -> bool:
        """Run a test that the learner has not been shown. It counts only if it is not red."""
        test = self._run.tests[item]
        if "skip" in test.tags:
            self._note(test, "skipped")
            return True
        self._announce(test, so_far)
        outcome = self._run.run(item)
        if not outcome.failure:
            self._note(test, outcome.state)
        return not outcome.failure

    def end(self) -> Verdict:
        """Say that the tests have run. Return their verdict, which has no advice yet."""
        strays = _strays(self._run.has_dojo_plugin)
        verdict = replace(self.verdict(), notes=[*strays, *self._notes_on_skips()])
        if not verdict.total:
            raise RuzzleError("no scenario under features/ is run")
        self._run.allow(None)
        self._run.send(Progress(1, None, verdict))
        return verdict

    def verdict(self) -> Verdict:
        """The verdict on the tests that have run so far."""
        states = {place: self._state(place) for place in self._tests}
        by_name = {test.name: states[place] for place, test in reversed(self._tests.items())}
        rungs = [
            RungState(rung.number, name, by_name.get(name, "missing"))
            for name, rung in self._rungs.items()
        ]
        counts = [*states.values(), *(rung.state for rung in rungs if rung.state == "missing")]
        reds = [self._reds[group] for group in Group if group in self._reds]
        set_rungs = [rung for rung in rungs if rung.state != "skipped"]
        return Verdict(
            green=counts.count("green"),
            total=len(counts) - counts.count("skipped"),
            reds=reds,
            task=task_at(reds[0].test, self._rungs) if reds else Task("No test is red so far."),
            rungs=rungs,
            reached=len(list(takewhile(lambda rung: rung.state == "green", set_rungs))),
            goal=len(set_rungs),
            passed=[key for key, rows in self._not_yet_green.items() if not rows],
        )

    def _announce(self, test: Test, so_far: Verdict) -> None:
        rung = rung_of(test, self._rungs)
        share_done = self._begun / len(self._run.tests)
        self._run.announce(Progress(share_done, test, so_far, rung.number if rung else None))
        self._begun += 1

    def _note(self, test: Test, state: str, failure: Failure | None = None) -> None:
        self._waiting[test.place] -= 1
        earlier = self._states.get(test.place, state)
        self._states[test.place] = min(earlier, state, key=_WORST_FIRST.index)
        if state == "green":
            self._not_yet_green[test.key] -= 1
        if failure:
            self._reds.setdefault(test.group, Red(title_of(test, self._rungs), test, failure))

    def _state(self, place: str) -> str:
        """A scenario is red as soon as one of its tests is, and otherwise has to wait for all."""
        state = self._states.get(place, "")
        return state if state == "red" or not self._waiting[place] else ""

    def _notes_on_skips(self) -> list[str]:
        skipped = [test for place, test in self._tests.items() if self._state(place) == "skipped"]
        notes = []
        for test in skipped:
            if test.steps:
                how = "tagged @skip" if "skip" in test.tags else "skipped"
                notes.append(f"{test.place} is {how}, so it is not counted")
        if unit_tests := len(skipped) - len(notes):
            notes.append(f"{counted(unit_tests, 'unit test')} skipped, and not counted")
        return [*notes, *self._run.uncollected_tests()]


def with_red(verdict: Verdict, test: Test, failure: Failure, rungs: Rungs) -> Verdict:
    """A verdict so far, ended by a test that brought the whole run down."""
    reds = {test.group: Red(title_of(test, rungs), test, failure)}
    reds |= {red.test.group: red for red in verdict.reds}
    in_order = [reds[group] for group in Group if group in reds]
    states = [replace(r, state="red") if r.name == test.name else r for r in verdict.rungs]
    return replace(verdict, reds=in_order, task=task_at(in_order[0].test, rungs), rungs=states)


def _strays(features_run_anywhere: bool) -> list[str]:
    """Remarks on files that look like scenarios, but have the wrong name or place to be run."""
    at_top = "*.feature?*" if features_run_anywhere else "*.feature*"
    found = [*Path().glob(at_top), *Path().glob("features/**/*.feature?*")]
    strays = [path for path in found if path.suffix in _STRAY_SUFFIXES]
    where = "scenarios go under features/, in files named *.feature"
    return [f"{p.as_posix()} is not run: {where}" for p in strays if not p.name.startswith(".")]
