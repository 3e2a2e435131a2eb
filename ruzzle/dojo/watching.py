"""Give a verdict at each save. The process for the next one is ready before the save comes."""

from collections.abc import Callable
from threading import Event, Thread

from ruzzle.dojo.climb.process import CancelledError, PytestProcess
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.guide import Choices, Guidance, guide
from ruzzle.dojo.results import Test
from ruzzle.errors import RuzzleError

# A save may come as several changes: wait this long for more.
_SETTLING_MILLISECONDS = 10
_SETTINGS_SUFFIXES = (".ini", ".toml", ".cfg")


class Attempt:
    """One run of the tests, in a thread. It gets ready at once, and reads the files at `begin`."""

    def __init__(
        self, exercise: Exercise, choices: Choices, on_end: Callable[["Attempt"], None]
    ) -> None:
        self.running: Test | None = None
        self.outcome: Guidance | RuzzleError | None = None
        self._exercise, self._choices, self._on_end = exercise, choices, on_end
        self._settings = _settings(exercise)
        self._begun = Event()
        self._process = PytestProcess(exercise, self._begun.wait)
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def is_up_to_date(self) -> bool:
        """Whether it is still of use: pytest's settings are as it has read them."""
        return self.outcome is None and self._settings == _settings(self._exercise)

    def begin(self) -> None:
        """Read the files as they are now, and run them."""
        self._begun.set()

    def cancel(self) -> None:
        """Stop, and give no verdict."""
        self._process.cancel()
        self._begun.set()

    def has_ended(self) -> bool:
        """Whether its processes have ended."""
        return not self._thread.is_alive()

    def join(self) -> None:
        """Wait until its processes have ended."""
        self._thread.join()

    def _run(self) -> None:
        with self._process:
            try:
                self.outcome = guide(self._exercise, self._process, self._choices, self._note)
            except CancelledError:
                return
            except RuzzleError as error:
                self.outcome = error
                self._begun.wait()
            self._on_end(self)

    def _note(self, test: Test, _share_done: float) -> None:
        self.running = test


def watch_saves(exercise: Exercise, on_save: Callable[[], None], stop: Event) -> None:
    """Call `on_save` once the watching has begun, and after each save, until `stop` is set."""
    import watchfiles

    known = None
    # Timeouts make up for a system that sends no word of changes, as on some network drives.
    for _ in watchfiles.watch(
        exercise.folder,
        step=_SETTLING_MILLISECONDS,
        debounce=20 * _SETTLING_MILLISECONDS,
        rust_timeout=300,
        yield_on_timeout=True,
        stop_event=stop,
        raise_interrupt=False,
    ):
        if (files := exercise.fingerprint()) != known:
            known = files
            on_save()


def _settings(exercise: Exercise) -> dict[str, list[int]]:
    files = exercise.fingerprint().items()
    return {name: stamp for name, stamp in files if name.endswith(_SETTINGS_SUFFIXES)}
