"""The side that asks, waits, and pulls the plug."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from queue import Empty, Queue
from time import monotonic
from typing import IO, Any, Self, TypeVar

import psutil

from ruzzle.deadline import Deadline, OutOfTime
from ruzzle.files import MB
from ruzzle.own_code import OwnCodeError
from ruzzle.worker.memory import high_water_mark, in_use

T = TypeVar("T")

MEMORY_LIMIT = 2048 * MB
_POLL_SECONDS = 0.02
# Finding the processes that the code has started is dearer than reading their memory.
_CENSUS_SECONDS = 0.2
# After the deadline, this long for the child's last words and its report of where it was.
_GRACE_SECONDS = 0.2
# Ctrl-C is the parent's to handle. Ignoring it outright would pass on to the child's own children.
_START = """\
import signal, sys
signal.signal(signal.SIGINT, lambda *_: None)
sys.path[:] = sys.argv[1:]
from ruzzle.worker.child import serve
serve()"""


class OutOfMemory(OwnCodeError):  # noqa: N818
    """The code went over the memory limit, and was stopped."""


class Worker:
    """A process that runs functions on request. It starts when needed, and again if it is killed.

    Functions must be importable; arguments and results must pickle. Whatever the code prints
    goes to standard error. An exception comes back as a RuzzleError that shows the user's line.
    At the deadline comes OutOfTime, whose message is the line where the code was, if known.

    `peak_memory` is the most bytes that the latest process, with any that it started, has held.
    """

    def __init__(self, memory_limit: int = MEMORY_LIMIT) -> None:
        self._memory_limit = memory_limit
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: Queue[tuple[str, Any]] = Queue()
        self._family: set[psutil.Process] = set()
        self._next_census = 0.0
        self.peak_memory = 0

    def call(self, function: Callable[..., T], *arguments: object, deadline: Deadline) -> T:
        """What the function returns."""
        [result] = self.stream(_once, function, *arguments, deadline=deadline)
        return result  # type: ignore[no-any-return]

    def stream(
        self, function: Callable[..., Iterable[T]], *arguments: object, deadline: Deadline
    ) -> Iterator[T]:
        """What the function yields, as it comes, so that it outlasts a crash or the deadline."""
        finished = False
        try:
            self._send((function, arguments, deadline.seconds_left))
            for kind, value in self._listen(deadline):
                if kind == "item":
                    yield value
                    continue
                finished = kind in ("done", "error")
                self._weigh()
                if kind == "done":
                    return
                raise value if kind == "error" else OutOfTime(value)
        finally:
            if not finished:
                self.stop()

    def start(self) -> None:
        """Start the process now, so that its start is not charged to the first request."""
        if self._process is None:
            self.call(os.getpid, deadline=Deadline(None))

    def stop(self) -> None:
        """Kill the process, and any that it started."""
        process, self._process = self._process, None
        if process is None:
            return
        self._take_census()
        family, self._family = self._family, set()
        process.kill()
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        process.wait()
        with suppress(OSError):
            _pipe(process.stdin).close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.stop()

    def _send(self, request: object) -> None:
        data = pickle.dumps(request)
        if self._process is None:
            # -B: cached bytecode could hide an edit to a module that the user's file imports.
            command = [sys.executable, "-B", "-u", "-c", _START, *sys.path]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            self._replies, self.peak_memory = Queue(), 0
            self._family = {psutil.Process(self._process.pid)}
            relay = (_pipe(self._process.stdout), self._replies)
            threading.Thread(target=_relay, args=relay, daemon=True).start()
        # If the process has died, the relay is about to say so.
        with suppress(OSError):
            _pipe(self._process.stdin).write(data)
            _pipe(self._process.stdin).flush()

    def _listen(self, deadline: Deadline) -> Iterator[tuple[str, Any]]:
        process = self._process
        assert process is not None
        give_up, next_look = monotonic() + deadline.seconds_left + _GRACE_SECONDS, 0.0
        while (now := monotonic()) < give_up:
            if now >= next_look:
                self._check_memory()
                next_look = now + _POLL_SECONDS
            with suppress(Empty):
                kind, value = self._replies.get(timeout=_POLL_SECONDS)
                if kind == "gone":
                    self.stop()
                    raise OwnCodeError(f"the process died (exit status {process.returncode})")
                yield kind, value
        yield "stuck", ""

    def _check_memory(self) -> None:
        if monotonic() >= self._next_census:
            self._take_census()
        if self._weigh() > self._memory_limit:
            raise OutOfMemory(f"stopped at the memory limit of {self._memory_limit // MB} MB")

    def _weigh(self) -> int:
        now = sum(map(in_use, self._family))
        self.peak_memory = max(self.peak_memory, now, *map(high_water_mark, self._family))
        return now

    def _take_census(self) -> None:
        """Note the process's descendants while it lives: after a crash, nothing leads to them."""
        self._family = {member for member in self._family if member.is_running()}
        for member in list(self._family):
            with suppress(psutil.Error):
                self._family.update(member.children(recursive=True))
        self._next_census = monotonic() + _CENSUS_SECONDS


def _once(function: Callable[..., Any], *arguments: object) -> Iterator[Any]:
    yield function(*arguments)


def _relay(pipe: IO[bytes], replies: Queue[tuple[str, Any]]) -> None:
    # A reply that is cut off, or will not unpickle, is as good as none.
    with pipe, suppress(Exception):
        while True:
            replies.put(pickle.load(pipe))
    replies.put(("gone", None))


def _pipe(pipe: IO[bytes] | None) -> IO[bytes]:
    assert pipe is not None
    return pipe
