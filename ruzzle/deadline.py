"""The time limit."""

from math import inf
from time import perf_counter  # On Windows, monotonic can move in steps of 16 ms.

from ruzzle.errors import RuzzleError

TIME_LIMIT = 120.0


class OutOfTime(Exception):  # noqa: N818
    """The time is up. Whoever set the deadline catches this and keeps what was found."""


class Deadline:
    """A moment by which work must stop. Calling it raises OutOfTime once that has passed.

    It ignores its arguments, so it can watch any search as the observer.
    """

    def __init__(self, seconds: float | None) -> None:
        if seconds is not None and not hasattr(seconds, "__float__"):
            raise RuzzleError(f"the time limit must be a number of seconds, not {seconds!r}")
        if seconds is not None and not seconds > 0:
            raise RuzzleError(f"the time limit must be more than 0 seconds, not {seconds:g}")
        self.seconds = seconds
        self._end = inf if seconds is None else perf_counter() + seconds

    @property
    def seconds_left(self) -> float:
        """How long until the deadline: 0 after it, infinite if there is none."""
        return max(0.0, self._end - perf_counter())

    def __call__(self, *_step: object) -> None:
        """Raise OutOfTime if the time is up."""
        if perf_counter() > self._end:
            raise OutOfTime
