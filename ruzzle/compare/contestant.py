"""One strategy in a process of its own, driven from outside."""

from collections.abc import Iterator
from time import monotonic
from typing import Self

from ruzzle.compare import bench
from ruzzle.compare.answer import Answer
from ruzzle.compare.bench import Lap
from ruzzle.compare.problem import Limits, Problem
from ruzzle.compare.run import Outcome, Run
from ruzzle.deadline import TIME_LIMIT, Deadline, OutOfTime
from ruzzle.errors import RuzzleError
from ruzzle.own_code import OwnCodeError
from ruzzle.strategies import BUILT_IN
from ruzzle.worker import Worker

STOPPED = (OutOfTime, OwnCodeError)
"""What a worker raises when the code in it hangs, crashes or eats memory."""

_LOAD_SECONDS = 10.0
_WARM_UP_SECONDS = 2.0
# A run stops itself at the limit if it can, and so can still report. It is killed this much later.
_SLACK_SECONDS = 0.4
# Unless told how many, time five runs; but three will do once they have taken a second.
_MOST_REPEATS, _FEWEST_REPEATS, _ENOUGH_SECONDS = 5, 3, 1.0


class Contestant:
    """Measures a strategy on one problem after another. Leaving the `with` kills its process."""

    def __init__(self, name: str, limits: Limits) -> None:
        self.name, self.worker = name, Worker(limits.memory)
        self._limits = limits
        self._problem: Problem | None = None
        self._warm_up_tried = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.worker.stop()

    def measure(self, problem: Problem, answer: Answer, counting: bool = True) -> Run:
        """Watch one run for its words, steps and memory; if it finishes, time some more."""
        run = Run(self.name, answer)
        try:
            self._watch(problem, run, counting)
            laps = list(self._timed_laps(problem))
        except STOPPED as error:
            run.outcome, run.detail = Outcome.of(error), str(error)
            self._problem = None
        else:
            run.laps = laps
            run.answers_given.update(frozenset(lap.found_at) for lap in laps)
        return run

    def get_ready(self, problem: Problem) -> None:
        """Do all that comes before a run and is no part of its time: start, load, warm up."""
        if not self._warm_up_tried:
            self._warm_up(problem)
        self._lay_out(problem)

    def deadline(self) -> Deadline:
        """When to kill a run that starts now."""
        return Deadline(self._limits.seconds + _SLACK_SECONDS)

    def _lay_out(self, problem: Problem) -> None:
        if problem is not self._problem:
            self.worker.call(bench.receive, *problem, deadline=Deadline(None))
            self._problem = problem
        deadline = self._patience(max(_LOAD_SECONDS, self._limits.seconds))
        self.worker.call(bench.lay_out, self.name, deadline=deadline)

    def _warm_up(self, problem: Problem) -> None:
        self._lay_out(problem)
        self._warm_up_tried = True
        try:
            self.worker.call(bench.warm_up, deadline=self._patience(_WARM_UP_SECONDS))
        except (OutOfTime, RuzzleError):
            # Only the real problem counts, so start afresh and see how far it gets with that.
            self.worker.stop()
            self._problem = None

    def _patience(self, seconds: float) -> Deadline:
        """A built-in strategy never hangs, but may have to be compiled on a slow machine."""
        return Deadline(TIME_LIMIT if self.name in BUILT_IN else seconds)

    def _watch(self, problem: Problem, run: Run, counting: bool) -> None:
        prepare, search, found_at, limit = None, None, {}, self._limits.seconds
        try:
            self.get_ready(problem)
            start = monotonic()
            events = self.worker.stream(
                bench.watched_run, limit, counting, deadline=self.deadline()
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
                search = max(0.0, min(monotonic() - start, limit) - prepare)
            run.laps = [Lap(prepare, search, found_at)]
            run.answers_given = {frozenset(found_at)}
            run.peak_memory = self.worker.peak_memory

    def _timed_laps(self, problem: Problem) -> Iterator[Lap]:
        spent, asked = 0.0, self._limits.repeats
        for done in range(asked or _MOST_REPEATS):
            if not asked and done >= _FEWEST_REPEATS and spent > _ENOUGH_SECONDS:
                return
            self.get_ready(problem)
            start = monotonic()
            yield self.worker.call(bench.timed_run, deadline=self.deadline())
            spent += monotonic() - start
