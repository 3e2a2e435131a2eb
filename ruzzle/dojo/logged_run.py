"""Judge a learner's files as one step of their history: with a light, and a line in the log."""

from contextlib import suppress
from dataclasses import replace
from posixpath import dirname
from time import time
from typing import NamedTuple

from ruzzle.dojo import hints
from ruzzle.dojo.exercise import cycle, history
from ruzzle.dojo.exercise.contents import Contents, contents_of
from ruzzle.dojo.exercise.entry import OUTPUT, Entry
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.listing import changed
from ruzzle.dojo.exercise.scratch import scratch_copy
from ruzzle.dojo.judge import OnProgress, judge
from ruzzle.dojo.katas import kata_of
from ruzzle.dojo.migration import migrate
from ruzzle.dojo.verdict import Aim, Verdict
from ruzzle.errors import RuzzleError
from ruzzle.user_code.runner import Runner

_MOST_RUNS = 3


class Choices(NamedTuple):
    """What a learner may choose about a run."""

    rung_limit: float | None = None
    """The time limit of every test."""
    lesson: int | None = None
    """The lesson to check, in place of the one that they have come to."""
    rests: bool = False
    """Whether to rest on green when the rung in hand passes, in place of showing the next red."""
    goes_on: bool = False
    """Whether someone who rests on green asks for the next red now."""


def judge_and_log(
    exercise: Exercise,
    runner: Runner,
    choices: Choices = Choices(),  # noqa: B008
    on_progress: OnProgress = lambda _progress: None,
) -> Verdict:
    """Judge the files, and log the verdict. A save during the run makes it start again."""
    for _ in range(_MOST_RUNS):
        run = LoggedRun(exercise, runner)
        outcome = run.outcome(choices, on_progress)
        if not run.judged_mixed_files:
            break
    if isinstance(outcome, RuzzleError):
        raise outcome
    return outcome


def log_a_crash(exercise: Exercise, why: str) -> None:
    """Log that the files as they are now brought the judge down, so that it gave no verdict."""
    log = history.read_log(exercise)
    entry = cycle.entry_for(RuzzleError(why), Aim(), cycle.standing_after(log))
    history.record(exercise, entry, history.contents_now(exercise, log))


class LoggedRun:
    """One run of an exercise's tests, which tells what it wrote from what the learner saved."""

    def __init__(self, exercise: Exercise, runner: Runner) -> None:
        self.judged_mixed_files = False
        """Whether a save during the run may have made its verdict that of no one version."""
        self._exercise = exercise
        self._runner = runner
        self._is_cancelled = False
        self._earlier_output: set[str] = set()
        self._unobserved_output: set[str] = set()

    def not_its_output(self, names: set[str]) -> set[str]:
        """Those of some files that no run is known to have written. Any thread may ask."""
        written = self._exercise.names_among(names, self._runner.written)
        earlier = names & self._earlier_output
        # A file that the run only reads is its input now, and so may have been saved.
        if not self._runner.started_a_process:
            earlier -= self._exercise.names_among(earlier, self._runner.read)
        return names - written - earlier - self._unobserved_output

    def cancel(self) -> None:
        """From another thread, make the run fail."""
        self._is_cancelled = True
        self._runner.cancel()

    def outcome(self, choices: Choices, on_progress: OnProgress) -> Verdict | RuzzleError:
        """The verdict, or the error in its place. It is logged, unless the files were mixed."""
        exercise = self._exercise
        migrated = migrate(exercise)
        log = history.read_log(exercise)
        aim = _aim_for(choices, cycle.standing_after(log))
        kata_of(exercise).check_aim(aim)
        stamps = exercise.files()
        contents = history.contents_now(exercise, log)
        self._earlier_output = set(contents.output)
        self._runner.forget_writes()
        try:
            outcome: Verdict | RuzzleError = judge(exercise, self._runner, aim, on_progress)
        except RuzzleError as error:
            outcome = error

        touched = changed(stamps, exercise.files())
        saved = self._saved_among(touched, aim)
        notes = [migrated] if migrated else []
        if saved or self._is_cancelled:
            self.judged_mixed_files = bool(saved)
            _log_output(exercise, touched - saved)
            notes += [f"{name} changed meanwhile, so this verdict is not logged" for name in saved]
        elif any(map(cycle.is_restart, history.read_log(exercise)[len(log) :])):
            # A jump or a reset in another terminal was logged after it had changed the files.
            _log_output(exercise, touched)
            return self.outcome(choices, on_progress)
        else:
            outcome = self._log(outcome, aim, self._as_judged(contents, touched))
        if isinstance(outcome, RuzzleError):
            return outcome
        return replace(outcome, notes=[*notes[:3], *outcome.notes])

    def _as_judged(self, contents: Contents, written: set[str]) -> Contents:
        """What this run wrote is output. What an earlier one wrote and it only read is work now."""
        exercise = self._exercise
        if inputs := exercise.names_among(contents.output, self._runner.read) - written:
            output = {name: each for name, each in contents.output.items() if name not in inputs}
            contents = contents_of(exercise, output)
        return contents.with_output(exercise, written)

    def _log(
        self, outcome: Verdict | RuzzleError, aim: Aim, contents: Contents
    ) -> Verdict | RuzzleError:
        """Log a verdict, or the error in its place. Return it with its light and fitting help."""
        exercise = self._exercise
        log = history.read_log(exercise)
        standing = cycle.standing_after(log)
        read = exercise.names_among([*contents.files, *contents.unkept], self._runner.read)
        reds = () if isinstance(outcome, RuzzleError) else outcome.reds
        # Finding the edited files replays the log, and only such a red needs them.
        needs_edits = any(red.failure.is_unwritten for red in reds)
        edited = _edited_since(standing.best, log, contents) if needs_edits else set()
        entry = replace(
            cycle.entry_for(outcome, aim, standing, edited),
            digest=contents.digest,
            read=[] if read == history.files_read(log) else sorted(read),
            ran_a_program=self._runner.started_a_process,
        )
        if standing.last and _gist(standing.last) == _gist(entry) and not entry.read:
            entry = standing.last
            if contents.output != history.contents_at(log).output:
                history.record(exercise, Entry(time(), event=OUTPUT), contents)
        else:
            history.record(exercise, entry, contents)
        if isinstance(outcome, RuzzleError):
            return outcome
        verdict = replace(outcome, light=entry.light)
        verdict = replace(verdict, task=hints.fitted_task(verdict, log, contents))
        hints.remember(exercise, entry, verdict.task)
        return verdict

    def _saved_among(self, touched: set[str], aim: Aim) -> set[str]:
        """Those of some files, which changed during the run, that the run itself did not change."""
        in_doubt = self.not_its_output(touched)
        if in_doubt and not self._is_cancelled:
            with suppress(RuzzleError):
                self._unobserved_output |= self._output_by_trial(in_doubt, aim)
        return self.not_its_output(touched)

    def _output_by_trial(self, in_doubt: set[str], aim: Aim) -> set[str]:
        """Python does not see what another program writes. So run a copy, where nobody saves."""
        exercise = self._exercise
        logged = history.contents_at(history.read_log(exercise))
        known_work = {*logged.files, *logged.unkept}
        stamps_here = exercise.files()
        with scratch_copy(exercise) as copy:
            stamps = copy.files()
            with suppress(RuzzleError):
                judge(copy, self._runner, aim)
            written = changed(stamps, copy.files())
            written -= copy.names_among(written, self._runner.written)
        if self._runner.started_a_process and not self._is_cancelled:
            # That program may have been given the real folder's path.
            written_here = changed(stamps_here, exercise.files()) - known_work
            written |= written_here
        # A program that makes a file of another name each time makes them in the same folder.
        folders = {dirname(name) for name in written - stamps.keys()}
        written |= {name for name in in_doubt - known_work if dirname(name) in folders}
        return written


def _aim_for(choices: Choices, standing: cycle.Standing) -> Aim:
    aim = Aim(choices.rung_limit, choices.lesson, can_rest=choices.rests)
    if not choices.rests or choices.goes_on or not standing.shown:
        return aim
    return aim._replace(rest_at=standing.shown, looks_ahead=not standing.is_resting)


def _edited_since(verdict: Entry | None, log: list[Entry], now: Contents) -> set[str]:
    then = history.contents_at(history.up_to(verdict, log) if verdict else [])
    return {name for name, data in now.files.items() if data != then.files.get(name)}


def _gist(entry: Entry) -> tuple[object, ...]:
    """What two verdicts must share for the second to be only a repeat of the first."""
    return entry.digest, entry.green, entry.total, entry.task, entry.rung, entry.shown


def _log_output(exercise: Exercise, names: set[str]) -> None:
    """Note what a run that gave no verdict wrote, so that it is never taken for work."""
    if names:
        logged = history.contents_at(history.read_log(exercise))
        history.record(exercise, Entry(time(), event=OUTPUT), logged.with_output(exercise, names))
