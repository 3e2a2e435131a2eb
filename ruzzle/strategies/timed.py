"""Stop a built-in strategy on time, even where it does not call its observer."""

from collections.abc import Callable, Generator, Iterator
from itertools import chain, islice
from queue import Empty, SimpleQueue
from threading import Event, Thread

from ruzzle.board import Grid
from ruzzle.deadline import Deadline, OutOfTime
from ruzzle.strategies.interface import Prepare
from ruzzle.words import WordSet

_WORDS_BETWEEN_CHECKS = 10_000
_SECONDS_BETWEEN_CHECKS = 0.01


def search_in_thread(
    load: Callable[[], Prepare], grid: Grid, words: WordSet, deadline: Deadline
) -> Generator[str, None, None]:
    """The words that a strategy finds, until OutOfTime is raised at the deadline.

    Loading Numba or preparing a long list can outlast a time limit, so a thread does the work and
    the caller only waits. Once the caller has gone, the thread ends at its next check.
    """
    results: SimpleQueue[str | BaseException | None] = SimpleQueue()
    abandoned = Event()

    def check(*_step: object) -> None:
        if abandoned.is_set():
            raise OutOfTime

    def work() -> None:
        try:
            prepare = load()
            check()
            for word in prepare(_CheckedWords(words, check)).search(grid, check):
                results.put(word)
            results.put(None)
        except BaseException as error:
            results.put(error)

    try:
        # Not a daemon, since Python can crash if it exits while Numba is compiling.
        Thread(target=work, name="ruzzle search", daemon=False).start()
        while True:
            try:
                result = results.get(timeout=_SECONDS_BETWEEN_CHECKS)
            except Empty:
                deadline()
                continue
            if result is None:
                return
            if isinstance(result, BaseException):
                raise result
            yield result
    finally:
        abandoned.set()


class _CheckedWords(WordSet):
    """The same words, with checks while they are read: `frozenset(words)` lets no thread run."""

    def __init__(self, words: WordSet, check: Callable[[], None]) -> None:
        vars(self).update(vars(words))
        self._check = check

    def __iter__(self) -> Iterator[str]:
        words = super().__iter__()

        def next_words() -> list[str]:
            self._check()
            return list(islice(words, _WORDS_BETWEEN_CHECKS))

        return chain.from_iterable(iter(next_words, []))
