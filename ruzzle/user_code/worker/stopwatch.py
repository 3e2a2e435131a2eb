"""Count a worker's time: by the clock on the wall, or so that a busy machine costs it nothing."""

from math import inf
from time import monotonic

import psutil

from ruzzle.user_code.slowness import slowness
from ruzzle.user_code.worker.process import Process

# A longer gap between two looks means that this process was suspended, or had no processor.
_LONGEST_GAP = 0.25
# However busy a machine is, code that wants a processor gets this share of one in each period.
# Linux says when a process sleeps, so there this is only a last resort.
_PERIOD_SECONDS = 2.0
_LEAST_SHARE = 1 / 400 if psutil.LINUX else 1 / 40


class Stopwatch:
    """Counts the time on the wall."""

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        """Count from 0."""
        self._last_look = monotonic()

    def stretch(self) -> float:
        """The factor by which this stopwatch lengthens a limit."""
        return 1.0

    def has_passed(self, limit: float) -> bool:
        """Whether more than so many seconds are counted."""
        return monotonic() - self._last_look > limit


class FairStopwatch(Stopwatch):
    """Counts the time for which a process computes or sleeps, but not its waits for a processor.

    Only Linux says that a process is asleep. Elsewhere, a period in which the process has hardly
    computed at all is taken for sleep.
    """

    def __init__(self, process: Process) -> None:
        self._process = process
        super().__init__()

    def restart(self) -> None:
        """Count from 0."""
        super().restart()
        self._counted = 0.0
        self._processor_seconds: float | None = None
        self._start_period()

    def stretch(self) -> float:
        """The factor by which a limit is lengthened, if this processor is a slow one."""
        return slowness()

    def has_passed(self, limit: float) -> bool:
        """Whether the count is over the stretched limit. Call it many times a second."""
        now = monotonic()
        gap = min(now - self._last_look, _LONGEST_GAP)
        self._last_look = now
        if limit == inf:
            return False
        self._count(gap)
        # Measuring the stretch takes time, so it waits until it can matter.
        return self._counted > limit and self._counted > limit * self.stretch()

    def _count(self, gap: float) -> None:
        before = self._processor_seconds
        self._processor_seconds = self._process.processor_seconds()
        if before is None or self._process.is_suspended():
            return
        if self._processor_seconds > before:
            self._counted += self._processor_seconds - before
        elif self._process.is_asleep():
            self._counted += gap
        self._period_length += gap
        if self._period_length >= _PERIOD_SECONDS:
            self._end_period()

    def _start_period(self) -> None:
        self._period_length = 0.0
        self._counted_before_period = self._counted

    def _end_period(self) -> None:
        if self._counted - self._counted_before_period < self._period_length * _LEAST_SHARE:
            self._counted = self._counted_before_period + self._period_length
        self._start_period()
