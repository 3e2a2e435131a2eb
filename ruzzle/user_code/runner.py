"""Load users' code, call it, time it, and explain what went wrong."""

import io
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from functools import cached_property
from itertools import starmap
from threading import Event
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar

from ruzzle.deadline import OutOfTime
from ruzzle.user_code.alarm import Alarm, alarm_after, set_alarm
from ruzzle.user_code.failures import TimeLimitError, UserCodeError, explained, users_line
from ruzzle.user_code.loading import already_loaded, calling_users_code, load_source
from ruzzle.user_code.names import split_name
from ruzzle.user_code.own_work import unobserved
from ruzzle.user_code.slowness import slowness
from ruzzle.user_code.streams import UsersStreams, flush_output
from ruzzle.user_code.worker import child
from ruzzle.user_code.worker.messages import Call as Call
from ruzzle.user_code.worker.output import Ends
from ruzzle.user_code.worker.settings import Settings
from ruzzle.user_code.writes import Writes, observed_by

if TYPE_CHECKING:
    from ruzzle.user_code.worker.parent import Worker

T = TypeVar("T")

MEMORY_LIMIT = 2048 << 20
LOADING_SECONDS = 10.0


class Sink(NamedTuple):
    """How a function under `Runner.run` talks to the runner."""

    send: Callable[[Any], None]
    """Passes an item to the caller's `on_item`."""
    restart_clock: Callable[[float | None], None]
    """Allows so many seconds from now; with None, as long as it takes."""
    in_process: bool


class Runner:
    """Runs users' code in a worker process, which is killed at the time or memory limit.

    Functions must be importable, and arguments and results must pickle. Whatever goes wrong is
    raised as a UserCodeError that shows the user's line. Leaving the `with` ends the worker.

    `in_process` is for browsers, debuggers and coverage, which have or see no other process. The
    time limit then cannot stop a long call into C. `keep_output` keeps what is printed for
    `take_output`. `is_fair` counts only the time for which the code computes or sleeps, and allows
    more on a slow processor; without it, limits go by the clock on the wall.
    `environment` has variables to add to the worker's.
    """

    def __init__(
        self,
        memory_limit: int = MEMORY_LIMIT,
        in_process: bool = False,
        keep_output: bool = False,
        is_fair: bool = False,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self.in_process = in_process
        self._settings = Settings(memory_limit, keep_output, is_fair, environment or {})
        self._printed_here = Ends()
        self._is_cancelled = Event()
        self._writes = Writes()

    def load(self, name: str, seconds: float | None) -> None:
        """Load afresh the file or module that has the named code, so that its globals are new."""
        self.call_in_turn([loading(name, seconds)])

    def ask(self, name: str, check: Callable[..., T], *puzzle: object, seconds: float | None) -> T:
        """Return `check(code, *puzzle)`, where `check` calls the named code and vets its answer."""
        answer: T = self.call(_ask, name, check, *puzzle, seconds=seconds)
        return answer

    def call(self, function: Callable[..., T], *arguments: object, seconds: float | None) -> T:
        """Call a function where the code runs, and return its result. None means no time limit."""
        result: T = self.call_in_turn([Call(function, arguments, seconds)])
        return result

    def call_in_turn(self, calls: Sequence[Call]) -> Any:
        """Make calls up to any that fails, and return the last one's result.

        That is quicker than one `call` after another, since the worker need not wait between them.
        """
        wrapped = [Call(_call_users_code, (c.function, *c.arguments), c.seconds) for c in calls]
        coming = (
            starmap(self._call_here, wrapped) if self.in_process else self._worker.results(wrapped)
        )
        results = []
        try:
            for result in coming:
                results.append(result)
        except UserCodeError as error:
            error.while_loading |= calls[len(results)].function is _load
            raise
        return results[-1]

    def stream(
        self, function: Callable[..., Iterable[T]], *arguments: object, seconds: float | None
    ) -> Iterator[T]:
        """Yield a generator function's items as the worker makes them, up to any failure."""
        return self._worker.items(Call(_stream_users_code, (function, *arguments), seconds))

    def run(
        self, function: Callable[..., None], *arguments: object, on_item: Callable[[Any], None]
    ) -> None:
        """Call `function(sink, *arguments)`, which sets its own limits and sends items."""
        if self.in_process:
            sink = Sink(
                send=unobserved()(on_item),
                restart_clock=lambda seconds: set_alarm(self._allowed(seconds)),
                in_process=True,
            )
            self._call_here(_run_job, (function, sink, *arguments), None)
            return
        for item in self._worker.items(Call(_run_job_in_worker, (function, *arguments), None)):
            on_item(item)

    def start(self) -> None:
        """Have the worker get ready in the background."""
        if not self.in_process:
            self._worker.start()

    def stop(self) -> None:
        """Kill the worker, and any process that it started. The next call starts another."""
        if "_worker" in vars(self):
            self._worker.stop()

    def cancel(self) -> None:
        """From another thread, make the call that is under way fail, and every later one."""
        self._is_cancelled.set()

    def take_output(self) -> str:
        """What was printed since this was last asked; only its two ends, if it is long."""
        printed = self._printed_here if self.in_process else self._worker.output.so_far
        return printed.take()

    @property
    def written(self) -> set[str]:
        """The real paths of the files that the code has written, renamed or removed.

        Each is here before the file changes, and stays when the worker is killed. Another thread
        may ask during a call. What a process that the code started has written is not known.
        """
        return self._writes.written.copy()

    @property
    def read(self) -> set[str]:
        """The real paths of the files that the code has read or imported, libraries apart."""
        return self._writes.read.copy()

    @property
    def started_a_process(self) -> bool:
        """Whether the code has started a process, which may write files that `written` lacks."""
        return self._writes.started_a_process

    def forget_writes(self) -> None:
        """Clear `written`, `read` and `started_a_process`, between calls."""
        self._writes.forget()
        if "_worker" in vars(self):
            self._worker.hear_of_effects_again()

    @property
    def peak_memory(self) -> int:
        """The most bytes that the latest worker, with any process that it started, has held."""
        return self._worker.peak_memory

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.stop()

    @cached_property
    def _worker(self) -> "Worker":
        from ruzzle.user_code.worker.parent import Worker  # It needs psutil, which a browser lacks.

        return Worker(self._settings, self._is_cancelled, self._writes)

    def _allowed(self, seconds: float | None) -> float | None:
        return seconds and seconds * self._stretch()

    def _stretch(self) -> float:
        return slowness() if self._settings.is_fair else 1.0

    def _call_here(
        self, function: Callable[..., T], arguments: tuple[object, ...], seconds: float | None
    ) -> T:
        stretch = self._stretch()
        try:
            with ExitStack() as stack:
                if self._settings.keep_output:
                    text = io.TextIOWrapper(self._printed_here, "utf-8", "backslashreplace")
                    text.reconfigure(write_through=True)
                    stack.callback(text.detach)
                    stack.enter_context(redirect_stdout(text))
                    stack.enter_context(redirect_stderr(text))
                with observed_by(self._writes.add), alarm_after(self._allowed(seconds)):
                    return function(*arguments)
        except (Alarm, OutOfTime) as stop:
            raise out_of_time(stop, seconds, stretch) from None
        except (Exception, SystemExit) as error:
            # A debugger follows the traceback to the user's line.
            raise explained(error).with_traceback(error.__traceback__) from None


def loading(name: str, seconds: float | None) -> Call:
    """The call that `Runner.load` makes, to give to `call_in_turn` ahead of others."""
    return Call(_load, (name,), time_to_load(seconds))


def out_of_time(stop: BaseException, seconds: float | None, stretch: float) -> TimeLimitError:
    """The error for code that an Alarm stopped, with the line that it was on."""
    place = users_line(traceback.walk_tb(stop.__traceback__))
    return TimeLimitError(seconds or 0, place, stretch)


def time_to_load(seconds: float | None) -> float | None:
    """The time limit on loading code whose calls have this limit. Imports can be slow."""
    return seconds and max(seconds, LOADING_SECONDS)


def _run_job(function: Callable[..., None], sink: Sink, *arguments: object) -> None:
    """Run a function that may import the user's code by itself, as pytest does."""

    def send(item: object) -> None:
        flush_output()
        sink.send(item)

    with UsersStreams().in_force():
        function(sink._replace(send=send), *arguments)


def _run_job_in_worker(function: Callable[..., None], *arguments: object) -> None:
    sink = Sink(child.send, child.restart_clock, in_process=False)
    _run_job(function, sink, *arguments)


def _stream_users_code(function: Callable[..., Iterable[T]], *arguments: object) -> None:
    with calling_users_code():
        for item in function(*arguments):
            child.send(item)


def _call_users_code(function: Callable[..., T], *arguments: object) -> T:
    with calling_users_code():
        return function(*arguments)


def _load(name: str) -> None:
    source, _ = split_name(name)
    load_source(source)


def _ask(name: str, check: Callable[..., T], *puzzle: object) -> T:
    return check(already_loaded(name), *puzzle)
