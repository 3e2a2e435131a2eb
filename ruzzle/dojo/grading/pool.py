"""Run many submissions side by side, so that none can spoil another's grade."""

import os
import re
import shutil
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Timer
from time import monotonic
from typing import NamedTuple

from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.writing import Files
from ruzzle.dojo.grading.origins import Choice
from ruzzle.dojo.grading.running import Result, Run
from ruzzle.errors import RuzzleError
from ruzzle.user_code.runner import Runner

MOST_SECONDS = 600

_LEAST_FREE_BYTES = 1_000_000
# Waiting in short turns lets Ctrl-C through on Windows.
_TURN_SECONDS = 0.2
# These reach the judge as failures of the student's code, though the machine may be the cause.
_SHORTAGE = re.compile(
    r"no space left|not enough space|disk is full|disk quota|no usable temporary directory"
    r"|too many open files|cannot allocate memory|paging file is too small"
    r"|resource temporarily unavailable|can't start new thread|input/output error"
    r"|process died \(exit status -(9|15)\)",
    re.IGNORECASE,
)


class Work(NamedTuple):
    """A student's files, and the kata to run them on."""

    files: Files
    choice: Choice


class NotGraded(NamedTuple):
    """Why some work has no grade."""

    why: str
    is_worth_another_try: bool = False


Outcome = Result | NotGraded


def run_all(works: Mapping[int, Work], on_outcome: Callable[[int, Outcome], None]) -> None:
    """Run the works on every processor. Any that met a shortage is then run again, alone."""
    again = {}

    def take(key: int, outcome: Outcome) -> None:
        if isinstance(outcome, NotGraded) and outcome.is_worth_another_try:
            again[key] = works[key]
        else:
            on_outcome(key, outcome)

    _Pool().run(works, os.cpu_count() or 1, take)
    _Pool().run(again, 1, on_outcome)


class _Pool:
    """Some runs that share the machine."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._runners: set[Runner] = set()
        self._is_closed = False
        self._times_full = 0

    def run(
        self, works: Mapping[int, Work], at_once: int, on_outcome: Callable[[int, Outcome], None]
    ) -> None:
        """However this ends, no process and no scratch folder is left."""
        threads = ThreadPoolExecutor(at_once)
        try:
            waiting = {threads.submit(self._outcome, work): key for key, work in works.items()}
            while waiting:
                for future in wait(waiting, _TURN_SECONDS, "FIRST_COMPLETED").done:
                    on_outcome(waiting.pop(future), future.result())
        finally:
            with self._lock:
                self._is_closed = True
                for runner in self._runners:
                    runner.cancel()
            threads.shutdown(cancel_futures=True)

    def _outcome(self, work: Work) -> Outcome:
        times_full = self._times_full
        try:
            with TemporaryDirectory(prefix="ruzzle-grade-", ignore_cleanup_errors=True) as folder:
                scratch = Path(folder).resolve()
                try:
                    result = self._result(Run(work.files, work.choice, scratch))
                finally:
                    self._note_a_full_disk(scratch)
        except RuzzleError as error:
            return NotGraded(str(error), bool(_SHORTAGE.search(str(error))))
        except Exception as error:  # Whatever goes wrong here, the others must get their grades.
            return NotGraded(f"the grader failed: {type(error).__name__}: {error}", True)
        if _SHORTAGE.search(result.reason):
            return NotGraded(f"the machine may be the cause: {result.reason}", True)
        if result.reason and self._times_full != times_full:
            return NotGraded("the disk was full while it ran", True)
        return result

    def _result(self, run: Run) -> Result:
        runner = new_runner(environment=run.set_up())
        with self._lock:
            self._runners.add(runner)
            if self._is_closed:
                runner.cancel()
        deadline = monotonic() + MOST_SECONDS
        timer = Timer(MOST_SECONDS, runner.cancel)
        timer.start()
        try:
            with runner:
                return run.result(runner)
        except RuzzleError:
            if monotonic() >= deadline:
                raise RuzzleError(f"it was stopped after {MOST_SECONDS} seconds") from None
            raise
        finally:
            timer.cancel()
            with self._lock:
                self._runners.remove(runner)

    def _note_a_full_disk(self, scratch: Path) -> None:
        """Every run that is under way may have suffered, even if its code hid the error."""
        if shutil.disk_usage(scratch).free < _LEAST_FREE_BYTES:
            with self._lock:
                self._times_full += 1
