"""Where a strategy spends its time, by cProfile."""

import cProfile
import marshal
import os
import re
import threading
from time import sleep
from typing import NamedTuple

from ruzzle.compare.in_worker import PREPARED
from ruzzle.compare.measuring import Measurer
from ruzzle.compare.problem import Problem
from ruzzle.compare.run import Outcome, ending_of
from ruzzle.user_code import adapter, alarm
from ruzzle.user_code.failures import UserCodeError, explained

_NOT_THE_STRATEGYS = (__file__, adapter.__file__, alarm.__file__, threading.__file__)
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


def profile(measurer: Measurer, problem: Problem) -> Profile:
    """Prepare and search once under the profiler. A run that is cut short is profiled so far."""
    name = measurer.name
    seconds = measurer.limits.seconds
    try:
        measurer.get_ready(problem)
        return measurer.runner.call(profiled_run, name, seconds, seconds=measurer.seconds_to_kill)
    except UserCodeError as error:
        return Profile(name, *ending_of(error), b"")


def _name_and_place(file: str, line: int, name: str) -> tuple[str, str]:
    if line:
        return name, f"{os.path.basename(file)}:{line}"
    name = re.sub(r"<method '(.+)' of '(.+)' objects>", r"\2.\1", name)
    return re.sub(r"<built-in method (?:builtins\.)?(.+)>", r"\1", name), "built in"


def profiled_run(strategy: str, seconds: float) -> Profile:
    """Profile the strategy that this process has loaded.

    At the time limit an alarm interrupts it, since killing the process would lose the profile.
    """
    sleep(_SETTLING_SECONDS)
    profiler = cProfile.Profile()
    outcome = Outcome.FINISHED
    detail = ""
    try:
        with alarm.alarm_after(seconds), profiler:
            set(PREPARED.prepare(PREPARED.words).search(PREPARED.grid))
    except alarm.Alarm:
        outcome = Outcome.CUT_SHORT
    except (Exception, SystemExit) as error:
        outcome = Outcome.CRASHED
        detail = str(explained(error))
    profiler.create_stats()
    return Profile(strategy, outcome, detail, marshal.dumps(profiler.stats))
