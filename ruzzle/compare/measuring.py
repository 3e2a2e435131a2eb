"""Measure one strategy, in a worker process."""

from collections.abc import Iterator
from time import perf_counter
from typing import Self

from ruzzle.compare import in_worker
from ruzzle.compare.answer import RightAnswer
from ruzzle.compare.in_worker import Measurement
from ruzzle.compare.problem import Limits, Problem
from ruzzle.compare.run import Outcome, Run, detail_of
from ruzzle.deadline import TIME_LIMIT
from ruzzle.errors import RuzzleError
from ruzzle.strategies import BUILT_IN
from ruzzle.user_code.failures import UserCodeError
from ruzzle.user_code.runner import Runner, time_to_load

_WARM_UP_SECONDS = 2.0
# A run stops itself at the limit if it can, and so can still report. It is killed this much later.
_SLACK_SECONDS = 0.4
# Unless told how many, time five runs; but three will do once they have taken a second.
_MOST_REPEATS, _FEWEST_REPEATS, _ENOUGH_SECONDS = 5, 3, 1.0


class Measurer:
    """Measures a strategy on one problem after another. Leaving the `with` kills its process."""

    def __init__(self, name: str, limits: Limits) -> None:
        self.name, self.runner = name, Runner(limits.memory)
        self._limits = limits
        self._problem: Problem | None = None
        self._warm_up_tried = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.runner.stop()

    def measure(self, problem: Problem, answer: RightAnswer, counting: bool = True) -> Run:
        """Watch one run for its words, steps and memory; if it finishes, time some more."""
        run = Run(self.name, answer)
        try:
            self._watch(problem, run, counting)
            measurements = list(self._timed_runs(problem))
        except UserCodeError as error:
            run.outcome, run.detail = Outcome.of(error), detail_of(error)
            self._problem = None
        else:
            run.measurements = measurements
            run.answers_given.update(frozenset(each.found_at) for each in measurements)
        return run

    def get_ready(self, problem: Problem) -> None:
        """Do all that comes before a run and is no part of its time: start, load, warm up."""
        if not self._warm_up_tried:
            self._warm_up(problem)
        self._reset(problem)

    def seconds_to_kill(self) -> float:
        """How long a run may go on before its process is killed."""
        return self._limits.seconds + _SLACK_SECONDS

    def _reset(self, problem: Problem) -> None:
        if problem is not self._problem:
            self.runner.call(in_worker.receive, *problem, seconds=None)
            self._problem = problem
        seconds = self._users_limit(time_to_load(self._limits.seconds))
        self.runner.call(in_worker.reset, self.name, seconds=seconds)

    def _warm_up(self, problem: Problem) -> None:
        self._reset(problem)
        self._warm_up_tried = True
        try:
            self.runner.call(in_worker.warm_up, seconds=self._users_limit(_WARM_UP_SECONDS))
        except RuzzleError:
            # Only the real problem counts, so start afresh and see how far it gets with that.
            self.runner.stop()
            self._problem = None

    def _users_limit(self, seconds: float | None) -> float | None:
        """A built-in strategy never hangs, but may have to be compiled on a slow machine."""
        return TIME_LIMIT if self.name in BUILT_IN else seconds

    def _watch(self, problem: Problem, run: Run, counting: bool) -> None:
        prepare, search, found_at, limit = None, None, {}, self._limits.seconds
        try:
            self.get_ready(problem)
            start = perf_counter()
            events = self.runner.stream(
                in_worker.watched_run, limit, counting, seconds=self.seconds_to_kill()
            )
            for kind, value in events:
                if kind == "found":
                    word, moment = value
                    found_at[word] = moment
                elif kind == "prepared":
                    prepare = value
                else:
                    run.steps = value
        finally:
            if prepare is not None:
                search = max(0.0, min(perf_counter() - start, limit) - prepare)
            run.measurements = [Measurement(prepare, search, found_at)]
            run.answers_given = {frozenset(found_at)}
            run.peak_memory = self.runner.peak_memory

    def _timed_runs(self, problem: Problem) -> Iterator[Measurement]:
        spent, asked = 0.0, self._limits.repeats
        for done in range(asked or _MOST_REPEATS):
            if not asked and done >= _FEWEST_REPEATS and spent > _ENOUGH_SECONDS:
                return
            self.get_ready(problem)
            start = perf_counter()
            yield self.runner.call(in_worker.timed_run, seconds=self.seconds_to_kill())
            spent += perf_counter() - start
