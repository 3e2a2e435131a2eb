"""Start the worker, send it calls, and kill it at the time or memory limit."""

import pickle
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf
from queue import Empty, SimpleQueue
from threading import Event, Thread
from time import monotonic
from typing import Any

from ruzzle.errors import RuzzleError
from ruzzle.user_code.failures import MemoryLimitError, TimeLimitError, UserCodeError
from ruzzle.user_code.own_work import unobserved
from ruzzle.user_code.worker.messages import FORGOTTEN, NOTED, UNMARKED, WHICH_LINE, Call, Reply
from ruzzle.user_code.worker.output import Output
from ruzzle.user_code.worker.process import Process
from ruzzle.user_code.worker.settings import Settings
from ruzzle.user_code.worker.stopwatch import FairStopwatch, Stopwatch
from ruzzle.user_code.writes import Writes, announce

_POLL_SECONDS = 0.02
# Reading the worker's memory and clock takes a processor from it.
_SECONDS_BETWEEN_CHECKS = 0.04
# After the time limit, the worker has this long to say which line it is on.
_GRACE_SECONDS = 1.0

_Replies = SimpleQueue[tuple[Reply, Any]]


class Worker:
    """A process that runs functions on request. It starts when needed, and again once killed."""

    def __init__(self, settings: Settings, is_cancelled: Event, writes: Writes) -> None:
        self._settings = settings
        self._process: Process | None = None
        self._is_cancelled = is_cancelled
        self._writes = writes
        self._replies: _Replies = SimpleQueue()
        self.output = Output()
        self._peak_memory = 0
        self._next_check = 0.0

    @property
    def peak_memory(self) -> int:
        """The most bytes that the latest process has held."""
        if self._process:
            self._read_memory(self._process)
        return self._peak_memory

    def start(self) -> Process:
        """Start the process unless it is running, and do not wait for it."""
        if self._process is None:
            with unobserved():
                process = Process(self._settings)
            self._process = process
            self._replies = SimpleQueue()
            self.output = Output()
            self._peak_memory = 0
            Thread(target=_relay, args=(process, self._replies, self._writes), daemon=True).start()
            if process.output:
                Thread(target=self.output.read_from, args=[process.output], daemon=True).start()
        return self._process

    def results(self, calls: Sequence[Call]) -> Iterator[Any]:
        """Yield the result of each call. The process goes from one to the next without waiting."""
        return self._replies_to(calls, Reply.DONE)

    def items(self, call: Call) -> Iterator[Any]:
        """Yield the items that a function sends while it runs."""
        return self._replies_to([call], Reply.ITEM)

    def hear_of_effects_again(self) -> None:
        """Have the process report those effects too that it has reported before."""
        if self._process:
            self._process.send(FORGOTTEN)

    def stop(self) -> int:
        """Kill the process, and any that it started. Return its exit status."""
        process = self._process
        self._process = None
        if process is None:
            return 0
        self._read_memory(process)
        status = process.end()
        if self._settings.keep_output:
            self.output.catch_up(to_the_end=True)
        return status

    def _replies_to(self, calls: Sequence[Call], wanted: Reply) -> Iterator[Any]:
        """Send a request, and yield the values of one kind of reply. Raise if a call fails."""
        process = self.start()
        unanswered = len(calls)
        try:
            # Pickled twice, so that the worker can choose when to import the functions.
            process.send(pickle.dumps(calls))
            for _ in calls:
                for kind, value in self._listen(process):
                    if kind is Reply.ERROR:
                        unanswered = 0
                        raise value
                    if kind is Reply.DONE:
                        unanswered -= 1
                    if kind is wanted:
                        yield value
        finally:
            if unanswered:
                self.stop()

    def _listen(self, process: Process) -> Iterator[tuple[Reply, Any]]:
        """Yield one call's items, then its last reply. Raise if it meets a limit, or dies."""
        limit = inf
        is_up = False
        stopwatch = FairStopwatch(process) if self._settings.is_fair else Stopwatch()
        while True:
            if (now := monotonic()) >= self._next_check:
                self._next_check = now + _SECONDS_BETWEEN_CHECKS
                self._check_memory(process)
                if stopwatch.has_passed(_GRACE_SECONDS if is_up else limit):
                    if is_up:
                        raise TimeLimitError(limit, stretch=stopwatch.stretch())
                    is_up = True
                    stopwatch.restart()
                    process.send(WHICH_LINE)
            if self._is_cancelled.is_set():
                raise RuzzleError("it was cancelled")
            try:
                kind, value = self._replies.get(timeout=_POLL_SECONDS)
            except Empty:
                continue
            if self._settings.keep_output and kind not in UNMARKED:
                self.output.catch_up()
            if kind is Reply.STUCK:
                raise TimeLimitError(limit, value, stopwatch.stretch())
            if kind is Reply.GONE:
                raise UserCodeError(f"the process died (exit status {self.stop()})")
            if is_up and kind is not Reply.ITEM:
                raise TimeLimitError(limit, stretch=stopwatch.stretch())
            if kind is Reply.CLOCK:
                limit = inf if value is None else value
                stopwatch.restart()
                continue
            yield kind, value
            if kind is not Reply.ITEM:
                return

    def _check_memory(self, process: Process) -> None:
        if self._read_memory(process) > self._settings.memory_limit:
            limit = f"the memory limit of {self._settings.memory_limit >> 20} MB"
            raise MemoryLimitError(f"It kept taking memory, and was stopped at {limit}.")

    def _read_memory(self, process: Process) -> int:
        now, most_ever = process.memory()
        self._peak_memory = max(self._peak_memory, now, most_ever)
        return now


def _relay(process: Process, replies: _Replies, writes: Writes) -> None:
    """Queue the process's replies until it ends. Effects cannot wait, so deal with them here."""
    # A reply that is cut off, or will not unpickle, is as good as none.
    with process.replies, suppress(Exception):
        while True:
            kind, value = pickle.load(process.replies)
            if kind is Reply.EFFECT:
                writes.add(value)
                announce(value)  # If this process is itself a worker, its parent must know too.
                if value.may_change_files:
                    process.send(NOTED)
            else:
                replies.put((kind, value))
    replies.put((Reply.GONE, None))
