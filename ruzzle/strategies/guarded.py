"""Run someone else's strategy so that it stops at the deadline, whatever it does."""

import ctypes
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import Empty, Queue

from ruzzle.board import Grid
from ruzzle.deadline import Deadline, OutOfTime
from ruzzle.own_code import OwnCodeError, shown
from ruzzle.strategies import load
from ruzzle.strategies.interface import Observer, Strategy
from ruzzle.words import WordSet
from ruzzle.worker import Worker


@contextmanager
def guarded(
    strategy: str | Callable[..., object], words: WordSet, deadline: Deadline
) -> Iterator[Strategy]:
    """A named strategy runs in a process of its own; a function or class, in a thread."""
    with Worker() as worker:

        class Guarded:
            def search(self, grid: Grid, observer: Observer | None = None) -> Iterator[str]:
                if isinstance(strategy, str):
                    found = worker.stream(_search, strategy, words, grid, deadline=deadline)
                else:
                    found = _in_a_thread(_search(strategy, words, grid), deadline)
                for word in found:
                    if word != word.lower():
                        raise OwnCodeError(f"the strategy gave {shown(word)}; words are lower case")
                    if word not in words:
                        raise OwnCodeError(
                            f"the strategy gave {shown(word)}, which is not in the word list"
                        )
                    yield word

        yield Guarded()


def _search(strategy: str | Callable[..., object], words: WordSet, grid: Grid) -> Iterator[str]:
    yield from load(strategy)(words).search(grid)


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
