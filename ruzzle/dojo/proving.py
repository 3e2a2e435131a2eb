"""Prove what a ladder says of itself, by running it: one stage for `jump`, or all for `check`."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent
from typing import TYPE_CHECKING, NamedTuple

from ruzzle.dojo.driver import Job, drive, new_runner
from ruzzle.dojo.exercise.folder import LADDER, SOLUTION, STAGES, STARTER, Exercise
from ruzzle.dojo.exercise.rungs import HINTS
from ruzzle.dojo.exercise.scratch import scratch_copy
from ruzzle.dojo.exercise.writing import Files, read_files, write_all
from ruzzle.dojo.handout import Handout
from ruzzle.dojo.judge import judge
from ruzzle.dojo.katas import create, kata_of
from ruzzle.dojo.ladder.ladder import Ladder, order_of
from ruzzle.dojo.ladder.settings import SETTINGS
from ruzzle.dojo.verdict import Aim, RungState, Test, Verdict
from ruzzle.errors import RuzzleError, counted
from ruzzle.user_code.runner import Runner

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun


class Finding(NamedTuple):
    """What a check of a ladder found."""

    text: str
    needs_mending: bool = True


class Trial(NamedTuple):
    """How a worked answer did on the rungs below one."""

    red: RungState | None = None
    """The first of them that it fails."""
    obstacle: str = ""
    """What kept them from being run, if something did."""


def try_below(number: int, exercise: Exercise, worked: Files, runner: Runner | None) -> Trial:
    """Run a worked answer on the rungs below this one, in a copy without the learner's tests."""
    if number == 1 or not kata_of(exercise).rungs:
        return Trial()
    with scratch_copy(exercise) as copy, nullcontext(runner) if runner else new_runner() as at_hand:
        for name in copy.files():
            is_own_scenario = name.endswith(".feature") and not name.startswith(f"{LADDER}/")
            if is_own_scenario or name.startswith("tests/"):
                (copy.folder / name).unlink()
        write_all(copy.folder, worked)
        try:
            verdict = judge(copy, at_hand, Aim(rest_at=number - 1))
        except RuzzleError as error:
            return Trial(obstacle=str(error))
    if verdict.highest_passed >= number - 1:
        return Trial()
    if red := next((rung for rung in verdict.rungs if rung.state == "red"), None):
        return Trial(red)
    return Trial(obstacle=_first_failure(verdict))


def check_ladder(
    source: Exercise,
    handout: Handout,
    rung_limit: float | None,
    on_progress: Callable[[float], None],
) -> Iterator[Finding]:
    """Check the handout that an exercise makes, which is the ladder as a learner would get it."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, new_runner() as runner:
        ladder = Ladder(create(Path(scratch), handout))
        try:
            if mistakes := list(_mistakes_in_the_scenarios(ladder, runner)):
                yield from map(Finding, mistakes)
                return
            yield Finding(f"{counted(len(ladder.rungs), 'rung')}, with hints and steps.", False)
            yield _check_starter(ladder, runner, rung_limit)
            # An exercise that was handed out without answers still names its stages.
            if ladder.stages and (source.folder / STAGES).exists():
                yield from _check_stages(ladder, runner, rung_limit, on_progress)
            else:
                yield Finding("There are no stages, so learners cannot `jump`.", False)
        except RuzzleError as error:
            yield Finding(str(error))


def _mistakes_in_the_scenarios(ladder: Ladder, runner: Runner) -> Iterator[str]:
    """Where the scenarios do not match the list of rungs, and each step that is not defined."""
    sent: list[Test | str] = []
    drive(ladder.exercise, runner, Job(_describe_the_tests), sent.append)
    yield from dict.fromkeys(each for each in sent if isinstance(each, str))
    by_place = {test.place: test for test in sent if isinstance(test, Test) and test.steps}
    tests = sorted(by_place.values(), key=order_of)
    scenarios = [test for test in tests if test.place.startswith(f"{LADDER}/")]
    names = [test.name for test in scenarios]
    for name, times in Counter(names).items():
        if times > 1:
            yield f'{times} scenarios are called "{name}". Give each a name of its own.'
    for test in scenarios:
        if test.name not in ladder.rungs:
            table = json.dumps(test.name, ensure_ascii=False)
            yield f"{test.place}: this scenario is not in {HINTS}. Add a table [{table}]."
    for name in ladder.rungs:
        if name not in names and tests:
            yield f'{HINTS} lists "{name}", but no scenario in {LADDER}/ has that name.'
    listed = [name for name in ladder.rungs if name in names]
    running = [name for name in dict.fromkeys(names) if name in ladder.rungs]
    for expected, found in zip(listed, running, strict=True):
        if expected != found:
            yield f'"{found}" runs before "{expected}", but {HINTS} lists it after.'
            break


def _describe_the_tests(run: "TestRun") -> None:
    """Send each test, and a sentence for each thing that would keep one from running."""
    for test, failure in run.load_failures:
        run.send(f"{test.name} fails with {STARTER}/{SOLUTION} in place:\n{failure.message}")
    if run.load_failures:
        return
    for test, failure in run.cannot_run():
        run.send(f"{test.place}: {failure.message}")
    for item, test in run.tests.items():
        run.send(test)
        for step in run.undefined_steps(item):
            run.send(f"{step}: no definition in steps/ fits this step.")
    if not run.tests:
        run.send(f"No scenario in {LADDER}/ is run.")


def _check_starter(ladder: Ladder, runner: Runner, rung_limit: float | None) -> Finding:
    verdict = judge(ladder.exercise, runner, Aim(rung_limit))
    starter = f"The starter, {STARTER}/{SOLUTION},"
    if any(red.failure.does_not_load for red in verdict.reds):
        return Finding(f"{starter} does not load:\n{_first_failure(verdict)}")
    if verdict.highest_passed == len(ladder.rungs):
        return Finding(f"{starter} passes every rung, so a learner would have nothing to do.")
    return Finding(f"The starter is red at rung {verdict.highest_passed + 1}.", False)


def _check_stages(
    ladder: Ladder, runner: Runner, rung_limit: float | None, on_progress: Callable[[float], None]
) -> Iterator[Finding]:
    folder = ladder.exercise.folder
    green = 0
    for done, (file, highest) in enumerate(ladder.stages.items()):
        on_progress(done / len(ladder.stages))
        name = f"{STAGES}/{file}"
        if not (stage := read_files(folder, [name])):
            yield Finding(f"{SETTINGS} names {name}, which is not there.")
            continue
        write_all(folder, {SOLUTION: stage[name]})
        verdict = judge(ladder.exercise, runner, Aim(rung_limit, rest_at=highest))
        if verdict.highest_passed >= highest:
            green += 1
        else:
            yield Finding(
                f"{name} should be green up to rung {highest}.\n{_first_failure(verdict)}"
            )
    if green == len(ladder.stages):
        yield Finding(f"{counted(green, 'stage')}, green up to the rungs that name them.", False)
    named = ladder.settings.stages
    without = [f"rung {rung.number}" for name, rung in ladder.rungs.items() if name not in named]
    if without:
        said = f"{SETTINGS} names no stage for {', '.join(without)}."
        yield Finding(f"{said} `jump` gets past such a rung only if an earlier stage does.", False)


def _first_failure(verdict: Verdict) -> str:
    if not verdict.reds:
        return verdict.task.title
    return indent(f"{verdict.reds[0].title}\n\n{verdict.reds[0].failure.message}", "  ")
