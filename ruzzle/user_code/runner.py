"""Load users' code, call it, time it, and explain what went wrong."""

import traceback
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self, TypeVar

from ruzzle.deadline import OutOfTime
from ruzzle.user_code.alarm import Alarm, alarm_after
from ruzzle.user_code.failures import TimeLimitError, explained, users_line
from ruzzle.user_code.loading import load_named
from ruzzle.user_code.worker.parent import MEMORY_LIMIT, Worker

T = TypeVar("T")

_LOADING_SECONDS = 10.0
# This lives wherever the code runs, which is usually the worker.
_loaded: dict[str, Callable[..., Any]] = {}


class Runner:
    """Runs users' code in a worker process, which is killed at the time or memory limit.

    Functions must be importable, and arguments and results must pickle. Whatever goes wrong is
    raised as a UserCodeError that shows the user's line. Leaving the `with` ends the worker.

    `in_process` is for debuggers and coverage, which see no other process. The time limit then
    cannot stop a long call into C. `keep_output` keeps what is printed for `take_output`; without
    it, that goes to standard error.
    """

    def __init__(
        self, memory_limit: int = MEMORY_LIMIT, in_process: bool = False, keep_output: bool = False
    ) -> None:
        self._worker = Worker(memory_limit, keep_output)
        self._in_process = in_process

    def load(self, name: str, seconds: float | None) -> None:
        """Load the named code afresh, so that its globals start empty."""
        self.call(_load, name, seconds=time_to_load(seconds))

    def ask(self, name: str, check: Callable[..., T], *puzzle: object, seconds: float | None) -> T:
        """Return `check(code, *puzzle)`, where `check` calls the named code and vets its answer."""
        answer: T = self.call(_ask, name, check, *puzzle, seconds=seconds)
        return answer

    def call(self, function: Callable[..., T], *arguments: object, seconds: float | None) -> T:
        """What a function returns."""
        if self._in_process:
            return _call_here(function, arguments, seconds)
        [result] = self.stream(_yield_result, function, *arguments, seconds=seconds)
        return result  # type: ignore[no-any-return]

    def stream(
        self, function: Callable[..., Iterable[T]], *arguments: object, seconds: float | None
    ) -> Iterator[T]:
        """What a function yields in the worker, as it comes, so that it outlasts a failure."""
        return self._worker.stream(function, arguments, seconds)

    def send(self, value: object) -> None:
        """Send a value to the function that is streaming, which waits in `child.receive`."""
        self._worker.send(value)

    def start(self) -> None:
        """Have the worker get ready in the background."""
        if not self._in_process:
            self._worker.start()

    def stop(self) -> None:
        """Kill the worker, and any process that it started. The next call starts another."""
        self._worker.stop()

    def cancel(self) -> None:
        """From another thread, make the call that is under way fail."""
        self._worker.kill()

    def take_output(self) -> str:
        """What was printed since this was last asked; only its two ends, if it is long."""
        return self._worker.output.take()

    @property
    def peak_memory(self) -> int:
        """The most bytes that the latest worker, with any process that it started, has held."""
        return self._worker.peak_memory

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.stop()


def time_to_load(seconds: float | None) -> float | None:
    """The limit on loading, given the limit on a call: imports can be slow."""
    return seconds and max(seconds, _LOADING_SECONDS)


def _call_here(function: Callable[..., T], arguments: tuple[object, ...], limit: float | None) -> T:
    try:
        with alarm_after(limit):
            return function(*arguments)
    except (Alarm, OutOfTime) as stop:
        place = users_line(traceback.extract_tb(stop.__traceback__))
        raise TimeLimitError(limit or 0, place) from None
    except (Exception, SystemExit) as error:
        # A debugger follows the traceback to the user's line.
        raise explained(error).with_traceback(error.__traceback__) from None


def _yield_result(function: Callable[..., Any], *arguments: object) -> Iterator[Any]:
    yield function(*arguments)


def _load(name: str) -> None:
    _loaded[name] = load_named(name)


def _ask(name: str, check: Callable[..., T], *puzzle: object) -> T:
    if name not in _loaded:
        _load(name)
    return check(_loaded[name], *puzzle)
