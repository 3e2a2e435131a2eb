"""The strategy that a scenario is testing, and the clock on it."""

from collections.abc import Callable
from typing import TypeVar

from ruzzle.deadline import Deadline, OutOfTime
from ruzzle.own_code import OwnCodeError, names_code, overdue
from ruzzle.worker import OutOfMemory, Worker

T = TypeVar("T")

RUNG_SECONDS = 3.0
_LOADING_SECONDS = 10.0


class TooSlowError(OwnCodeError):
    """The code ran out of time or memory, and was stopped."""


class Climber:
    """One strategy on one rung. Steps get it as the `climber` fixture.

    `name` is a built-in strategy's, or points to the user's own code. `seconds` is how long each
    call may take, unless the command line has set a limit for all rungs.
    """

    def __init__(self, name: str, worker: Worker, limit: float | None) -> None:
        self.name, self.is_own = name, names_code(name)
        self.seconds = RUNG_SECONDS
        self._worker, self._limit = worker, limit

    @property
    def time_limit(self) -> float | None:
        """The limit in force, in seconds; None if there is none."""
        return self.seconds if self._limit is None else self._limit or None

    def call(self, function: Callable[..., T], *arguments: object, loading: bool = False) -> T:
        """Call an importable function that runs the strategy, and return its plain result.

        With the user's own code, that happens in another process, which the limit really stops.
        Imports can be slow, so a call that is `loading` the code gets longer.
        """
        seconds = self.time_limit
        if seconds and loading:
            seconds = max(seconds, _LOADING_SECONDS)
        try:
            if not self.is_own or seconds is None:
                return function(*arguments)
            self._worker.start()
            # Receiving the function imports its module, which is not the learner's time.
            self._worker.call(callable, function, deadline=Deadline(max(seconds, _LOADING_SECONDS)))
            return self._worker.call(function, *arguments, deadline=Deadline(seconds))
        except OutOfTime as stuck:
            late = f"Still running after {seconds:g} s, so it was stopped."
            raise TooSlowError(overdue(late, stuck)) from None
        except OutOfMemory as error:
            raise TooSlowError(f"It kept taking memory, and was {error}.") from None
