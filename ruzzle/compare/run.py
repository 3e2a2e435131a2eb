"""What was measured of one strategy on one problem."""

from dataclasses import dataclass, field
from enum import StrEnum
from statistics import median

from ruzzle.compare.answer import RightAnswer
from ruzzle.compare.in_worker import Measurement
from ruzzle.user_code.failures import MemoryLimitError, TimeLimitError


class Outcome(StrEnum):
    """How a run ended."""

    FINISHED = "finished"
    CUT_SHORT = "cut-short"
    OUT_OF_MEMORY = "out-of-memory"
    CRASHED = "crashed"


def ending_of(error: Exception) -> tuple[Outcome, str]:
    """The outcome that an error stands for, with the line that was stopped or else the message."""
    if isinstance(error, TimeLimitError):
        return Outcome.CUT_SHORT, error.place
    outcome = Outcome.OUT_OF_MEMORY if isinstance(error, MemoryLimitError) else Outcome.CRASHED
    return outcome, str(error)


class Timing(tuple[float, ...]):
    """The seconds that the same work took each time; empty if it was never done."""

    @property
    def seconds(self) -> float:
        """The median, which one disturbed run cannot move far."""
        return median(self)

    @property
    def spread(self) -> float | None:
        """The median distance of a run from the median, as a share of it. One run has none."""
        if len(self) < 2 or not self.seconds:
            return None
        return median(abs(sample - self.seconds) for sample in self) / self.seconds


@dataclass
class Run:
    """A strategy's result: the run that was watched, and then those that were timed."""

    strategy: str
    answer: RightAnswer
    outcome: Outcome = Outcome.FINISHED
    detail: str = ""
    """The error, or the line at which the strategy was stopped."""
    watched: Measurement = field(default_factory=Measurement)
    timed: list[Measurement] = field(default_factory=list)
    steps: int | None = None
    peak_memory: int = 0

    @property
    def complete(self) -> bool:
        """Whether the strategy finished every one of its runs."""
        return self.outcome is Outcome.FINISHED

    @property
    def measurements(self) -> list[Measurement]:
        """The runs that give the strategy's times: the timed ones, unless it did not finish."""
        return self.timed if self.complete else [self.watched]

    @property
    def answers_given(self) -> set[frozenset[str]]:
        """The sets of words that the runs gave. There is one, unless the runs differed."""
        return {frozenset(each.found_at) for each in (self.watched, *self.timed)}

    @property
    def found(self) -> frozenset[str]:
        """Every word that the strategy gave, right or wrong."""
        return frozenset().union(*self.answers_given)

    @property
    def missing(self) -> list[str]:
        """The right words that it left out, in any of its runs."""
        return sorted(self.answer.words - frozenset.intersection(*self.answers_given))

    @property
    def extra(self) -> list[str]:
        """The words that it gave, and that are surely not on the board or not in the list."""
        return sorted(self.found - self.answer.words - self.answer.unchecked)

    @property
    def wrong(self) -> bool:
        """Whether it gave an extra word, or finished without one that is right."""
        return bool(self.extra or (self.complete and self.missing))

    @property
    def prepare(self) -> Timing:
        """How long it took to prepare, if it got that far."""
        return Timing(each.prepare for each in self.measurements if each.prepare is not None)

    @property
    def search(self) -> Timing:
        """How long it searched: to the end, or until it stopped."""
        return Timing(each.search for each in self.measurements if each.search is not None)

    @property
    def one_board(self) -> float:
        """The seconds to prepare and then search once."""
        return self.prepare.seconds + self.search.seconds

    @property
    def unhindered(self) -> Timing:
        """How long each timed run took in all, less any wait for a busy processor."""
        return Timing(each.seconds - each.queued for each in self.timed)

    @property
    def median_measurement(self) -> Measurement:
        """The run of median length."""
        return sorted(self.measurements, key=lambda each: each.seconds)[len(self.measurements) // 2]

    @property
    def found_at(self) -> list[float]:
        """The moment at which each right word came, in the run of median length."""
        moments = self.median_measurement.found_at
        extra = set(self.extra)
        return sorted(moment for word, moment in moments.items() if word not in extra)
