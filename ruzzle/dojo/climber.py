"""The strategy that a scenario is testing, and the clock on it."""

from collections.abc import Callable
from typing import TypeVar

from ruzzle.user_code.names import names_code
from ruzzle.user_code.runner import Runner, time_to_load

T = TypeVar("T")
RUNG_SECONDS = 3.0


class Climber:
    """One strategy on one rung. Steps get it as the `climber` fixture.

    `name` is a built-in strategy's, or points to the user's own code. `seconds` is how long each
    call may take, unless the command line has set a limit for all rungs.
    """

    def __init__(self, name: str, worker: Runner, limit: float | None) -> None:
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
        seconds = time_to_load(self.time_limit) if loading else self.time_limit
        if not self.is_own or seconds is None:
            return function(*arguments)
        return self._worker.call(function, *arguments, seconds=seconds)
