"""What was measured of one strategy on one problem."""

from dataclasses import dataclass, field
from enum import StrEnum
from statistics import median
from typing import NamedTuple

from ruzzle.compare.answer import RightAnswer
from ruzzle.compare.in_worker import Measurement
from ruzzle.user_code.failures import MemoryLimitError, TimeLimitError


class Outcome(StrEnum):
    """How a run ended."""

    FINISHED = "finished"
    CUT_SHORT = "cut-short"
    OUT_OF_MEMORY = "out-of-memory"
    CRASHED = "crashed"

    @classmethod
    def of(cls, error: Exception) -> "Outcome":
        """The outcome that an error from a worker stands for."""
        if isinstance(error, TimeLimitError):
            return cls.CUT_SHORT
        return cls.OUT_OF_MEMORY if isinstance(error, MemoryLimitError) else cls.CRASHED


def detail_of(error: Exception) -> str:
    """What to show with an outcome: the line that a strategy was stopped at, or else the error."""
    return error.place if isinstance(error, TimeLimitError) else str(error)


class Timing(NamedTuple):
    """The seconds that the same work took each time."""

    samples: tuple[float, ...]

    @property
    def seconds(self) -> float:
        """The median, which one disturbed run cannot move far."""
        return median(self.samples)

    @property
    def spread(self) -> float | None:
        """The median distance of a run from the median, as a share of it. One run has none."""
        if len(self.samples) < 2 or not self.seconds:
            return None
        return median(abs(sample - self.seconds) for sample in self.samples) / self.seconds


@dataclass
class Run:
    """A strategy's result: the timed runs if it finished, or else the one run that it began."""

    strategy: str
    answer: RightAnswer
    outcome: Outcome = Outcome.FINISHED
    detail: str = ""
    """The error, or the line at which the strategy was stopped."""
    measurements: list[Measurement] = field(default_factory=list)
    answers_given: set[frozenset[str]] = field(default_factory=set)
    """One set of words, unless the runs gave different words."""
    steps: int | None = None
    peak_memory: int = 0

    @property
    def complete(self) -> bool:
        """Whether it finished."""
        return self.outcome is Outcome.FINISHED

    @property
    def found(self) -> frozenset[str]:
        """Every word that it gave, right or wrong."""
        return frozenset().union(*self.answers_given)

    @property
    def missing(self) -> list[str]:
        """The right words that it left out, in any of its runs."""
        return sorted(frozenset().union(*map(self.answer.missing, self.answers_given)))

    @property
    def extra(self) -> list[str]:
        """The words that it should not have given."""
        return sorted(self.answer.extra(self.found))

    @property
    def wrong(self) -> bool:
        """Whether it finished, and with a wrong answer."""
        return self.complete and bool(self.missing or self.extra)

    @property
    def prepare(self) -> Timing | None:
        """How long it took to prepare, if it got that far."""
        return _timing([each.prepare for each in self.measurements])

    @property
    def search(self) -> Timing | None:
        """How long it searched: to the end, or until it stopped."""
        return _timing([each.search for each in self.measurements])

    @property
    def median_measurement(self) -> Measurement:
        """The run of median length."""
        return sorted(self.measurements, key=lambda each: each.seconds)[len(self.measurements) // 2]

    @property
    def found_at(self) -> list[float]:
        """The moment at which each right word came, in that run."""
        moments, extra = self.median_measurement.found_at, set(self.extra)
        return sorted(moment for word, moment in moments.items() if word not in extra)


def _timing(samples: list[float | None]) -> Timing | None:
    taken = tuple(sample for sample in samples if sample is not None)
    return Timing(taken) if taken else None
