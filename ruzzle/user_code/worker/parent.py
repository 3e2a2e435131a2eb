"""Start the worker, send it calls, and kill it at the time or memory limit."""

import pickle
from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, Any

from ruzzle.user_code.failures import MemoryLimitError, TimeLimitError, UserCodeError
from ruzzle.user_code.worker.messages import Reply
from ruzzle.user_code.worker.output import Output
from ruzzle.user_code.worker.process import Process

MEMORY_LIMIT = 2048 << 20
_POLL_SECONDS = 0.02
# After the time limit, the worker has this long to say which line it is on.
_GRACE_SECONDS = 1.0

_Replies = SimpleQueue[tuple[Reply, Any]]


class Worker:
    """A process that runs functions on request. It starts when needed, and again once killed."""

    def __init__(self, memory_limit: int, keep_output: bool) -> None:
        self._memory_limit, self._keep_output = memory_limit, keep_output
        self._process: Process | None = None
        self._replies: _Replies = SimpleQueue()
        self.output, self._peak_memory, self._next_memory_check = Output(), 0, 0.0

    @property
    def peak_memory(self) -> int:
        """The most bytes that the latest process has held."""
        if self._process:
            self._read_memory(self._process)
        return self._peak_memory

    def start(self) -> Process:
        """Start the process unless it is running, and do not wait for it."""
        if self._process is None:
            self._process = process = Process(self._keep_output)
            self._replies, self.output, self._peak_memory = SimpleQueue(), Output(), 0
            Thread(target=_relay, args=(process.replies, self._replies), daemon=True).start()
            if process.output:
                Thread(target=self.output.read_from, args=[process.output], daemon=True).start()
        return self._process

    def stream(
        self, function: Callable[..., Any], arguments: tuple[object, ...], seconds: float | None
    ) -> Iterator[Any]:
        """What the function yields. The clock starts when the worker has it in hand."""
        process, answered = self.start(), False
        try:
            self.send((function, arguments, seconds))
            for kind, value in self._listen(process):
                if kind is Reply.ITEM:
                    yield value
                    continue
                answered = True
                if kind is Reply.ERROR:
                    raise value
                return
        finally:
            if not answered:
                self.stop()

    def send(self, value: object) -> None:
        """Send a value, pickled twice so that the worker can choose when to unpickle it."""
        pipe = self.start().requests
        # If the process has died, the relay is about to say so.
        with suppress(OSError):
            pickle.dump(pickle.dumps(value), pipe)
            pipe.flush()

    def stop(self) -> int:
        """Kill the process, and any that it started. Return its exit status."""
        process, self._process = self._process, None
        if process is None:
            return 0
        self._read_memory(process)
        status = process.end()
        if self._keep_output:
            self.output.catch_up(to_the_end=True)
        return status

    def kill(self) -> None:
        """Kill the process from another thread."""
        if process := self._process:
            process.kill()

    def _listen(self, process: Process) -> Iterator[tuple[Reply, Any]]:
        limit, give_up = inf, inf
        while (now := monotonic()) < give_up:
            if now >= self._next_memory_check:
                self._check_memory(process)
                self._next_memory_check = now + _POLL_SECONDS
            try:
                kind, value = self._replies.get(timeout=_POLL_SECONDS)
            except Empty:
                continue
            if self._keep_output:
                self.output.catch_up()
            if kind is Reply.CLOCK:
                limit = inf if value is None else value
                give_up = monotonic() + limit + _GRACE_SECONDS
            elif kind is Reply.GONE:
                raise UserCodeError(f"the process died (exit status {self.stop()})")
            elif kind is Reply.STUCK:
                raise TimeLimitError(limit, value)
            else:
                yield kind, value
        raise TimeLimitError(limit)

    def _check_memory(self, process: Process) -> None:
        if self._read_memory(process) > self._memory_limit:
            limit = f"the memory limit of {self._memory_limit >> 20} MB"
            raise MemoryLimitError(f"It kept taking memory, and was stopped at {limit}.")

    def _read_memory(self, process: Process) -> int:
        now, most_ever = process.memory()
        self._peak_memory = max(self._peak_memory, now, most_ever)
        return now


def _relay(pipe: IO[bytes], replies: _Replies) -> None:
    # A reply that is cut off, or will not unpickle, is as good as none.
    with pipe, suppress(Exception):
        while True:
            replies.put(pickle.load(pipe))
    replies.put((Reply.GONE, None))
