"""Run many submissions side by side, so that none can spoil another's grade."""

import os
import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Lock, Timer
from typing import NamedTuple

from ruzzle.dojo.grading.bench import Bench, Result, Work
from ruzzle.errors import RuzzleError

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
        self._busy: set[Bench] = set()
        self._idle: list[Bench] = []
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
                for bench in self._busy:
                    bench.runner.cancel()
            threads.shutdown(cancel_futures=True)
            for bench in self._idle:
                bench.close()

    def _outcome(self, work: Work) -> Outcome:
        times_full = self._times_full
        try:
            with self._bench() as bench:
                result = _in_time(bench, work)
        except RuzzleError as error:
            return NotGraded(str(error), bool(_SHORTAGE.search(str(error))))
        except Exception as error:  # Whatever goes wrong here, the others must get their grades.
            return NotGraded(f"the grader failed: {type(error).__name__}: {error}", True)
        if _SHORTAGE.search(result.reason):
            return NotGraded(f"the machine may be the cause: {result.reason}", True)
        if result.reason and self._times_full != times_full:
            return NotGraded("the disk was full while it ran", True)
        return result

    @contextmanager
    def _bench(self) -> Iterator[Bench]:
        """A bench for one run. It is kept for another only if that can find no trace of this."""
        with self._lock:
            bench = self._idle.pop() if self._idle else Bench()
            self._busy.add(bench)
            if self._is_closed:
                bench.runner.cancel()
        is_fit = False
        try:
            try:
                yield bench
            finally:
                self._note_a_full_disk(bench.folder)
            is_fit = bench.clear()
        finally:
            with self._lock:
                self._busy.remove(bench)
                if is_fit:
                    self._idle.append(bench)
            if not is_fit:
                bench.close()

    def _note_a_full_disk(self, folder: Path) -> None:
        """Every run that is under way may have suffered, even if its code hid the error."""
        if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
            with self._lock:
                self._times_full += 1


def _in_time(bench: Bench, work: Work) -> Result:
    """Grade some work, unless that takes longer than any may."""
    is_late = Event()

    def stop() -> None:
        is_late.set()
        bench.runner.cancel()

    timer = Timer(MOST_SECONDS, stop)
    timer.start()
    try:
        return bench.grade(work)
    except RuzzleError:
        if is_late.is_set():
            raise RuzzleError(f"it was stopped after {MOST_SECONDS} seconds") from None
        raise
    finally:
        timer.cancel()
