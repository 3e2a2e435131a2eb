"""Where a strategy spends its time, by cProfile."""

import cProfile
import marshal
import os
import re
import signal
import sys
import threading
from _thread import interrupt_main
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from time import sleep
from typing import NamedTuple, NoReturn

from ruzzle.compare.bench import BENCH
from ruzzle.compare.contestant import STOPPED, Contestant
from ruzzle.compare.problem import Limits, Problem
from ruzzle.compare.run import Outcome
from ruzzle.own_code import explained

_NOT_THE_STRATEGYS = (__file__, threading.__file__)
_LONGEST_ALARM = 1e6
# For the worker's own threads to come to rest.
_SETTLING_SECONDS = 0.02


class Function(NamedTuple):
    """A function's calls, and its seconds without and with the functions that it called."""

    function: str
    place: str
    calls: int
    own_seconds: float
    total_seconds: float


class Profile(NamedTuple):
    """One run under the profiler. `pstats` is a pstats file's content; empty if it was killed."""

    strategy: str
    outcome: Outcome
    detail: str
    pstats: bytes

    @property
    def functions(self) -> list[Function]:
        """Every function that ran, the hottest first."""
        stats = marshal.loads(self.pstats) if self.pstats else {}
        functions = [
            Function(*_name_and_place(file, line, name), calls, own, total)
            for (file, line, name), (_, calls, own, total, _) in stats.items()
            if file not in _NOT_THE_STRATEGYS and "_lsprof" not in name
        ]
        return sorted(functions, key=lambda function: -function.own_seconds)


def profile(strategy: str, problem: Problem, limits: Limits) -> Profile:
    """Prepare and search once under the profiler. A run that is cut short is profiled so far."""
    with Contestant(strategy, limits) as contestant:
        try:
            contestant.get_ready(problem)
            return contestant.worker.call(
                _profiled_run, strategy, limits.seconds, deadline=contestant.deadline()
            )
        except STOPPED as error:
            return Profile(strategy, Outcome.of(error), str(error), b"")


def _name_and_place(file: str, line: int, name: str) -> tuple[str, str]:
    if line:
        return name, f"{os.path.basename(file)}:{line}"
    name = re.sub(r"<method '(.+)' of '(.+)' objects>", r"\2.\1", name)
    return re.sub(r"<built-in method (?:builtins\.)?(.+)>", r"\1", name), "built in"


class _TimeIsUp(BaseException):
    """Not an Exception, so that it gets past a strategy's own `except Exception`."""


def _profiled_run(strategy: str, seconds: float) -> Profile:
    """Runs in the strategy's process. Killing that would lose the profile, so interrupt it."""

    profiler, outcome, detail = cProfile.Profile(), Outcome.FINISHED, ""
    try:
        with _interrupted_after(min(seconds, _LONGEST_ALARM)), profiler:
            set(BENCH.prepare(BENCH.words).search(BENCH.grid))
    except _TimeIsUp:
        outcome = Outcome.CUT_SHORT
    except (Exception, SystemExit) as error:
        outcome, detail = Outcome.CRASHED, str(explained(error))
    profiler.create_stats()
    return Profile(strategy, outcome, detail, marshal.dumps(profiler.stats))


@contextmanager
def _interrupted_after(seconds: float) -> Iterator[None]:
    """From Python 3.12 any other busy thread garbles a profile, so use one only on Windows."""

    def stop(*_signal: object) -> NoReturn:
        raise _TimeIsUp

    sleep(_SETTLING_SECONDS)
    cancel: Callable[[], object]
    if sys.platform == "win32":
        signal.signal(signal.SIGTERM, stop)
        timer = threading.Timer(seconds, interrupt_main, [signal.SIGTERM])
        timer.start()
        cancel = timer.cancel
    else:
        signal.signal(signal.SIGALRM, stop)
        signal.setitimer(signal.ITIMER_REAL, seconds)
        cancel = partial(signal.setitimer, signal.ITIMER_REAL, 0)
    try:
        yield
    finally:
        cancel()
