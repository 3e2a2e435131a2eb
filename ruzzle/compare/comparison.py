"""Several strategies on the same problems, checked against the right answers and each other."""

from collections.abc import Callable, Sequence
from math import floor
from typing import NamedTuple

from ruzzle.compare.answer import RightAnswer, right_answer
from ruzzle.compare.measuring import Measurer
from ruzzle.compare.problem import Problem
from ruzzle.compare.run import Outcome, Run
from ruzzle.deadline import Deadline

OnProgress = Callable[[float, str], None]
"""Told the share of the work that is done, and what comes next."""
RunsWanted = Callable[[Run, Sequence[Run]], int | None]
"""Asked of one run among all of them: how often to time it. None leaves that to its measurer."""

# The right answer gets at least this long, however short the strategies' limit.
_ANSWER_SECONDS = 10.0


class Payback(NamedTuple):
    """From so many boards on, `strategy` has taken less time in all than `rival`."""

    strategy: str
    rival: str
    boards: int


class Comparison(NamedTuple):
    """The runs of several strategies on one problem."""

    problem: Problem
    answer: RightAnswer
    runs: list[Run]

    @property
    def disputed(self) -> list[str]:
        """Unchecked words that only some of those who finished gave. Someone must be wrong."""
        given = [words for run in self.runs if run.complete for words in run.answers_given]
        return sorted(w for w in self.answer.unchecked if len({w in each for each in given}) > 1)

    @property
    def agree(self) -> bool:
        """Whether no strategy crashed or is wrong."""
        failed = any(run.wrong or run.outcome is Outcome.CRASHED for run in self.runs)
        return not failed and not self.disputed

    @property
    def right_runs(self) -> list[Run]:
        """The runs that finished with the right answer. No other has a time to compare."""
        return [run for run in self.runs if run.complete and not run.wrong]

    @property
    def paybacks(self) -> list[Payback]:
        """When each strategy that clearly searches faster overtakes the winner on one board."""
        rival = min(self.right_runs, key=lambda run: run.one_board, default=None)
        paybacks = []
        for run in self.right_runs:
            if rival and run is not rival and run.search.seconds < min(rival.search):
                behind = run.prepare.seconds - rival.prepare.seconds
                boards = floor(behind / (rival.search.seconds - run.search.seconds)) + 1
                paybacks.append(Payback(run.strategy, rival.strategy, boards))
        return paybacks

    @property
    def moments(self) -> list[float]:
        """The times to report progress at: each power of ten, and the end of the last run."""
        end = max(run.median_measurement.seconds for run in self.runs)
        return [*(10.0**power for power in range(-3, 9) if 10.0**power < end * 0.99), end]

    def run_of(self, strategy: str) -> Run | None:
        """The strategy's run, unless it had dropped out before this problem."""
        return next((run for run in self.runs if run.strategy == strategy), None)


def compare(
    measurers: Sequence[Measurer],
    problems: Sequence[Problem],
    on_progress: OnProgress = lambda share, doing: None,
    counting: bool = True,
    runs_wanted: RunsWanted | None = None,
) -> list[Comparison]:
    """Measure the strategies, never two at once, on problems that grow from first to last.

    A strategy that runs out of time or memory is spared the larger ones.
    """
    answer_seconds = max([_ANSWER_SECONDS, *(each.limits.seconds for each in measurers)])
    comparisons = []
    for done, problem in enumerate(problems):
        on_progress(done / len(problems), "Finding the right answer")
        answer = right_answer(problem, Deadline(answer_seconds))
        runs = {}
        for turn, measurer in enumerate(measurers, 1):
            on_progress((done + turn / (len(measurers) + 1)) / len(problems), measurer.name)
            runs[measurer] = measurer.watch(problem, answer, counting)
        _time_in_turns(runs, problem, runs_wanted)
        comparisons.append(Comparison(problem, answer, list(runs.values())))
        at_a_limit = Outcome.CUT_SHORT, Outcome.OUT_OF_MEMORY
        measurers = [each for each in measurers if runs[each].outcome not in at_a_limit]
    return comparisons


def _time_in_turns(
    runs: dict[Measurer, Run], problem: Problem, runs_wanted: RunsWanted | None
) -> None:
    """Add the timed runs. The strategies take turns, so that a busy moment slows them all alike."""

    def is_waiting(measurer: Measurer) -> bool:
        run = runs[measurer]
        wanted = runs_wanted(run, list(runs.values())) if runs_wanted else None
        return measurer.needs_timing(run, wanted)

    while waiting := list(filter(is_waiting, runs)):
        for measurer in waiting:
            measurer.time(problem, runs[measurer])
