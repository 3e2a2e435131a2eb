"""Run a user's word-grid strategy so that it stops at the deadline, whatever it does."""

import ctypes
import threading
from collections.abc import Callable, Iterator
from queue import Empty, Queue
from reprlib import repr as short_repr
from typing import Any

from ruzzle.board import Grid
from ruzzle.deadline import Deadline, OutOfTime
from ruzzle.user_code.adapter import Adapted
from ruzzle.user_code.failures import TimeLimitError, UserCodeError
from ruzzle.user_code.loading import load_named
from ruzzle.user_code.runner import Runner
from ruzzle.words import WordSet

_SHORTEST_LIMIT = 1e-3


def search_until(
    deadline: Deadline, code: str | Callable[..., Any], grid: Grid, words: WordSet
) -> Iterator[str]:
    """Named code runs in a process of its own; a function or class, in a thread."""
    with Runner() as runner:
        if isinstance(code, str):
            seconds = max(deadline.seconds_left, _SHORTEST_LIMIT)
            found = runner.stream(_search, code, grid, words, seconds=seconds)
        else:
            found = _in_a_thread(_search(code, grid, words), deadline)
        try:
            for word in found:
                gave = f"the strategy gave {short_repr(word)}"
                if word != word.lower():
                    raise UserCodeError(f"{gave}; words are lower case")
                if word not in words:
                    raise UserCodeError(f"{gave}, which is not in the word list")
                yield word
        except TimeLimitError:
            raise OutOfTime from None


def _search(code: str | Callable[..., Any], grid: Grid, words: WordSet) -> Iterator[str]:
    """Each word once, so that repeats without end cannot fill the caller's memory."""
    found = set()
    for word in Adapted(load_named(code) if isinstance(code, str) else code, words).search(grid):
        if word not in found:
            found.add(word)
            yield word


def _in_a_thread(words: Iterator[str], deadline: Deadline) -> Iterator[str]:
    """An object cannot always be sent to another process, but a thread can be interrupted."""
    queue: Queue[str | BaseException | None] = Queue()

    def run() -> None:
        try:
            for word in words:
                queue.put(word)
            queue.put(None)
        except BaseException as error:
            queue.put(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        while True:
            try:
                item = queue.get(timeout=0.05)
            except Empty:
                deadline()
                continue
            if isinstance(item, BaseException):
                raise item
            if item is None:
                return
            yield item
    except (OutOfTime, KeyboardInterrupt, GeneratorExit):
        if thread.is_alive() and thread.ident:
            stop = ctypes.py_object(SystemExit)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident), stop)
        raise
