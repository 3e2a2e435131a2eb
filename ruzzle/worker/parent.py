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

T = TypeVar("T")

MEMORY_LIMIT = 2048 * MB
_POLL_SECONDS = 0.02
# After the deadline, this long for the child's last words and its report of where it was.
_GRACE_SECONDS = 0.2
_START = "import sys; sys.path[:] = sys.argv[1:]; from ruzzle.worker.child import serve; serve()"


class OutOfMemory(OwnCodeError):  # noqa: N818
    """The code went over the memory limit, and was stopped."""


class Worker:
    """A process that runs functions on request. It starts when needed, and again if it is killed.

    Functions must be importable; arguments and results must pickle. Whatever the code prints
    goes to standard error. An exception comes back as a RuzzleError that shows the user's line.
    At the deadline comes OutOfTime, whose message is the line where the code was, if known.
    """

    def __init__(self, memory_limit: int = MEMORY_LIMIT) -> None:
        self._memory_limit = memory_limit
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: Queue[tuple[str, Any]] = Queue()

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
        family: list[psutil.Process] = []
        with suppress(psutil.Error):
            family = psutil.Process(process.pid).children(recursive=True)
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
            self._replies = Queue()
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
                self._check_memory(process.pid)
                next_look = now + _POLL_SECONDS
            with suppress(Empty):
                kind, value = self._replies.get(timeout=_POLL_SECONDS)
                if kind == "gone":
                    self.stop()
                    raise OwnCodeError(f"the process died (exit status {process.returncode})")
                yield kind, value
        yield "stuck", ""

    def _check_memory(self, pid: int) -> None:
        with suppress(psutil.Error):
            if psutil.Process(pid).memory_info().rss > self._memory_limit:
                raise OutOfMemory(f"stopped at the memory limit of {self._memory_limit // MB} MB")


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
