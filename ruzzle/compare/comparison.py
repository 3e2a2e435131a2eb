"""Several strategies on the same problems, checked against the right answers and each other."""

from collections.abc import Callable, Sequence
from math import floor
from typing import NamedTuple

from ruzzle.compare.answer import RightAnswer, right_answer
from ruzzle.compare.measuring import Measurer
from ruzzle.compare.problem import Limits, Problem
from ruzzle.compare.run import Outcome, Run, Timing
from ruzzle.deadline import Deadline
from ruzzle.strategies import BUILT_IN, available
from ruzzle.user_code.strategies import check_strategy

OnProgress = Callable[[float, str], None]
"""Told the share of the work that is done, and what comes next."""

# The right answer gets at least this long, however short the strategies' limit.
_ANSWER_SECONDS = 10.0


class Cost(NamedTuple):
    """The times of a strategy that finished with the right answer."""

    prepare: Timing
    search: Timing

    @property
    def one_board(self) -> float:
        """The seconds to prepare and then search once."""
        return self.prepare.seconds + self.search.seconds

    def overtakes(self, rival: "Cost") -> int | None:
        """After how many boards this has taken less time in all; None if it never clearly does."""
        if self.search.seconds >= min(rival.search.samples):
            return None
        behind = self.prepare.seconds - rival.prepare.seconds
        return max(0, floor(behind / (rival.search.seconds - self.search.seconds))) + 1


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
        """Whether every strategy that finished is right."""
        return not any(run.wrong for run in self.runs) and not self.disputed

    @property
    def costs(self) -> dict[str, Cost]:
        """By strategy. One that is wrong or did not finish has no time to compare."""
        return {
            run.strategy: Cost(run.prepare, run.search)
            for run in self.runs
            if run.complete and not run.wrong and run.prepare and run.search
        }

    @property
    def paybacks(self) -> list[Payback]:
        """When each strategy that searches faster overtakes the one that wins on a single board."""
        costs = self.costs
        if not costs:
            return []
        rival = min(costs, key=lambda name: costs[name].one_board)
        return [
            Payback(name, rival, boards)
            for name, cost in costs.items()
            if (boards := cost.overtakes(costs[rival]))
        ]

    @property
    def moments(self) -> list[float]:
        """The times to report progress at: each power of ten, and the end of the last run."""
        end = max(run.median_measurement.seconds for run in self.runs)
        return [*(10.0**power for power in range(-3, 9) if 10.0**power < end * 0.99), end]

    def run_of(self, strategy: str) -> Run | None:
        """The strategy's run, unless it had dropped out before this problem."""
        return next((run for run in self.runs if run.strategy == strategy), None)


def strategies_to_run(named: Sequence[str]) -> list[str]:
    """Those named, and the built-in strategies too unless one of them is named."""
    for name in named:
        check_strategy(name)
    others = [] if any(name in BUILT_IN for name in named) else available()
    return list(dict.fromkeys([*others, *named]))


def compare(
    strategies: Sequence[str],
    problems: Sequence[Problem],
    limits: Limits,
    on_progress: OnProgress = lambda share, doing: None,
    counting: bool = True,
) -> list[Comparison]:
    """Measure each strategy, one at a time, on problems that grow from first to last.

    A strategy that runs out of time or memory is spared the larger ones.
    """
    share = 1 / (len(strategies) + 1) / len(problems)
    comparisons = []
    for done, problem in enumerate(problems):
        on_progress(done * share, "Finding the right answer")
        answer = right_answer(problem, Deadline(max(_ANSWER_SECONDS, limits.seconds)))
        comparisons.append(Comparison(problem, answer, []))

    # The user's own go first, so that one that cannot be loaded is refused before the long wait.
    for turn, name in enumerate(sorted(strategies, key=BUILT_IN.__contains__), 1):
        with Measurer(name, limits) as measurer:
            for done, (problem, answer, runs) in enumerate(comparisons, turn * len(problems)):
                on_progress(done * share, name)
                runs.append(measurer.measure(problem, answer, counting))
                if runs[-1].outcome in (Outcome.CUT_SHORT, Outcome.OUT_OF_MEMORY):
                    break
    for comparison in comparisons:
        comparison.runs.sort(key=lambda run: strategies.index(run.strategy))
    return comparisons
