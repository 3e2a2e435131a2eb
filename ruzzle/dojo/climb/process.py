"""pytest in a worker process, where a test that never ends can be stopped."""

from collections.abc import Callable, Iterator
from typing import Any, Self

from ruzzle.dojo.climb import in_worker
from ruzzle.dojo.exercise.folder import Exercise, Fingerprint
from ruzzle.dojo.results import READY
from ruzzle.user_code.runner import Runner
from ruzzle.user_code.worker.parent import MEMORY_LIMIT

# That worker has a worker of its own for the learner's code, which should meet its limit first.
_MEMORY_LIMIT = MEMORY_LIMIT * 5 // 4


class CancelledError(Exception):
    """The run was cancelled from another thread."""


class PytestProcess:
    """Runs pytest in an exercise, in a new process each time. Leaving the `with` ends the process.

    With `wait`, the process first does all that needs none of the learner's files, then `wait` is
    called, and the tests are read only when that returns.
    """

    def __init__(self, exercise: Exercise, wait: Callable[[], object] | None = None) -> None:
        self.exercise, self._wait = exercise, wait
        self.fingerprint: Fingerprint = {}
        """The state of the files when the latest run began to read them."""
        self._runner = Runner(_MEMORY_LIMIT, keep_output=True)
        self._cancelled = False

    def run(self, plugin: str, *settings: object) -> Iterator[Any]:
        """Whatever the plugin sends. It is a class, named `module:Class`, made from `settings`."""
        wait, self._wait = self._wait, None
        self._runner.stop()
        self._runner.start()
        self.fingerprint = self.exercise.fingerprint()
        try:
            self._check_cancelled()
            request = in_worker.run_pytest, self.exercise.folder, plugin, settings, bool(wait)
            events: Iterator[Any] = self._runner.stream(*request, seconds=None)
            for event in events:
                if wait and event == READY:
                    wait()
                    self.fingerprint = self.exercise.fingerprint()
                    self._runner.send(None)
                else:
                    yield event
        except Exception:
            self._runner.stop()
            self._check_cancelled()
            raise

    def output(self) -> str:
        """What the tests printed since this was last asked."""
        return self._runner.take_output()

    def cancel(self) -> None:
        """From another thread, make the run raise CancelledError."""
        self._cancelled = True
        self._runner.cancel()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._runner.stop()

    def _check_cancelled(self) -> None:
        if self._cancelled:
            raise CancelledError from None
