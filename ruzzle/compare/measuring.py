"""Measure one strategy, in a worker process."""

from time import perf_counter

from ruzzle.compare import in_worker
from ruzzle.compare.answer import RightAnswer
from ruzzle.compare.problem import Limits, Problem
from ruzzle.compare.run import Run, ending_of
from ruzzle.deadline import TIME_LIMIT
from ruzzle.errors import RuzzleError
from ruzzle.strategies import BUILT_IN
from ruzzle.user_code.failures import UserCodeError
from ruzzle.user_code.runner import Runner, time_to_load

_WARM_UP_SECONDS = 2.0
# A run stops itself at the limit if it can, and so can still report. It is killed this much later.
_SLACK_SECONDS = 0.4
# Unless told how many, so many timed runs are enough once they have taken so many seconds.
_ENOUGH = {1: 5.0, 3: 1.0, 5: 0.0}


class Measurer:
    """Measures the strategy that `source` names, and shows it as `name`. Stop its runner after."""

    def __init__(self, name: str, limits: Limits, source: str | None = None) -> None:
        self.name = name
        self.limits = limits
        self._source = source or name
        self.runner = Runner(limits.memory, keep_output=True)
        self.seconds_to_kill = limits.seconds + _SLACK_SECONDS
        self._problem: Problem | None = None
        self._warm_up_tried = False

    def watch(self, problem: Problem, answer: RightAnswer, counting: bool = True) -> Run:
        """Make the first run, which gives the words, steps and memory even if it does not end."""
        run = Run(self.name, answer)
        limit = self.limits.seconds
        try:
            self.get_ready(problem)
            start = perf_counter()
            for kind, value in self.runner.stream(
                in_worker.watched_run, limit, counting, seconds=self.seconds_to_kill
            ):
                if kind == "found":
                    run.watched.found_at.update(value)
                elif kind == "prepared":
                    run.watched.prepare = value
                else:
                    run.steps = value
        except UserCodeError as error:
            run.outcome, run.detail = ending_of(error)
        if run.watched.prepare is not None:
            run.watched.search = max(0.0, min(perf_counter() - start, limit) - run.watched.prepare)
        run.peak_memory = self.runner.peak_memory
        return run

    def needs_timing(self, run: Run, wanted: int | None = None) -> bool:
        """Whether the strategy has always finished so far, and has too few timed runs.

        Enough is the number in the limits; or else `wanted`; or else it depends on their length.
        """
        if not run.complete:
            return False
        done = len(run.timed)
        if enough := self.limits.repeats or wanted:
            return done < enough
        spent = sum(each.seconds for each in run.timed)
        return not any(done >= runs and spent >= seconds for runs, seconds in _ENOUGH.items())

    def time(self, problem: Problem, run: Run) -> None:
        """Add one timed run."""
        try:
            self.get_ready(problem)
            run.timed.append(self.runner.call(in_worker.timed_run, seconds=self.seconds_to_kill))
        except UserCodeError as error:
            run.outcome, run.detail = ending_of(error)

    def get_ready(self, problem: Problem) -> None:
        """Do all that comes before a run and is no part of its time: start, load, warm up."""
        if not self._warm_up_tried:
            self._reset(problem)
            self._warm_up_tried = True
            try:
                self.runner.call(in_worker.warm_up, seconds=self._limit(_WARM_UP_SECONDS))
            except RuzzleError:
                # Only the real problem counts, so start afresh and see how far it gets with that.
                self.runner.stop()
                self._problem = None
            self.runner.take_output()
        self._reset(problem)

    def _reset(self, problem: Problem) -> None:
        if problem is not self._problem:
            self.runner.call(in_worker.receive, *problem, seconds=None)
            self._problem = problem
        seconds = self._limit(time_to_load(self.limits.seconds))
        self.runner.call(in_worker.reset, self._source, seconds=seconds)

    def _limit(self, seconds: float | None) -> float | None:
        """A built-in strategy never hangs, but may have to be compiled on a slow machine."""
        return TIME_LIMIT if self._source in BUILT_IN else seconds
