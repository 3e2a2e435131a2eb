"""Judge an exercise at each save. The process for the next verdict is ready before the save."""

from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from time import monotonic, sleep
from typing import Self

from ruzzle.dojo.driver import new_runner, warm_up
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.listing import Stamps, changed
from ruzzle.dojo.logged_run import Choices, LoggedRun
from ruzzle.dojo.verdict import Progress, Verdict
from ruzzle.errors import RuzzleError

# Looking at the files works on every system and drive, where waiting for word of a save does not.
_SECONDS_BETWEEN_LOOKS = 0.01
# Looking takes a processor from the run, whose end is heard of at once anyway.
_SECONDS_BETWEEN_LOOKS_IN_A_RUN = 0.1
# A save may come as several changes, so wait this long for more.
_SETTLING_SECONDS = 0.005
# Getting the next process ready any sooner would slow a quick verdict down.
_QUICK_SECONDS = 0.5


class Attempt:
    """One verdict, in a thread of its own. It gets ready at once, and then waits to `begin`."""

    def __init__(self, exercise: Exercise) -> None:
        self.progress: Progress | None = None
        self.outcome: Verdict | Exception | None = None
        self.ended = Event()
        self.is_overtaken = False
        """Whether the learner has saved since it began."""
        self._exercise = exercise
        self._runner = new_runner()
        self._run = LoggedRun(exercise, self._runner)
        self._choices: SimpleQueue[Choices | None] = SimpleQueue()
        self._thread = Thread(target=self._judge, daemon=True)
        self._thread.start()

    def begin(self, choices: Choices) -> None:
        """Judge the files as they are now."""
        self._began = monotonic()
        self._stamps = self._exercise.files()
        self._choices.put(choices)

    @property
    def seconds(self) -> float:
        """How long ago it began."""
        return monotonic() - self._began

    @property
    def seconds_on_this_test(self) -> float:
        """How long ago the test that is running began."""
        return monotonic() - self._progressed

    def saves_among(self, names: set[str]) -> set[str]:
        """Those of some changed files that the run did not write itself.

        Until it has ended, that cannot be told of a new file, which another program may have made.
        """
        if not self.ended.is_set():
            names = names & self._stamps.keys()
        return self._run.not_its_output(names)

    def changes_since_it_began(self, stamps_now: Stamps) -> set[str]:
        """The files that were added, changed or deleted, whoever did it."""
        return changed(self._stamps, stamps_now)

    def end(self) -> None:
        """Stop it if it is still running, and wait until its processes have gone."""
        self._run.cancel()
        self._choices.put(None)
        self._thread.join()

    def _judge(self) -> None:
        with self._runner:
            with suppress(RuzzleError, OSError):
                warm_up(self._exercise, self._runner)
            if choices := self._choices.get():
                try:
                    self.outcome = self._run.outcome(choices, self._note)
                except Exception as error:  # Whatever it is, the screen must not keep an old green.
                    self.outcome = error
                self.ended.set()

    def _note(self, progress: Progress) -> None:
        self._progressed = monotonic()
        self.progress = progress


class Watcher:
    """Begins an attempt at each save, one at a time. Leaving the `with` ends every process."""

    def __init__(self, exercise: Exercise, choices: Choices) -> None:
        self.exercise = exercise
        self.running: Attempt | None = None
        self._choices = choices
        self._goes_on = False
        self._spare: Attempt | None = None
        self._latest: Attempt | None = None
        self._stamps = exercise.files()
        self._pause = _SECONDS_BETWEEN_LOOKS
        self._cancelled_in_a_row = 0
        self.climb()

    def climb(self, goes_on: bool = False) -> None:
        """Judge the files as they are now, in place of any attempt that is running."""
        if self.running:
            self.running.end()
        self._goes_on |= goes_on
        self.running = self._latest = self._spare or Attempt(self.exercise)
        self._spare = None
        self.running.begin(self._choices._replace(goes_on=self._goes_on))

    def wait_a_moment(self) -> Attempt | None:
        """Look for a save. If an attempt has just ended, return it."""
        if self.running is None:
            self._spare = self._spare or Attempt(self.exercise)
            sleep(self._pause)
            before = self._stamps
            if self._look() != before:
                sleep(_SETTLING_SECONDS)
                self.climb()
            return None

        attempt = self.running
        has_ended = attempt.ended.wait(max(self._pause, _SECONDS_BETWEEN_LOOKS_IN_A_RUN))
        attempt.is_overtaken = bool(
            attempt.saves_among(attempt.changes_since_it_began(self._look()))
        )
        if has_ended:
            self._after_the_end_of(attempt)
            return attempt
        if attempt.is_overtaken and attempt.seconds > self._patience and not attempt.ended.is_set():
            self._cancelled_in_a_row += 1
            self.climb()
        elif attempt.seconds > _QUICK_SECONDS:
            self._spare = self._spare or Attempt(self.exercise)
        return None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        for attempt in self._latest, self._spare:
            if attempt:
                attempt.end()

    @property
    def _patience(self) -> float:
        """The seconds for which an overtaken attempt may run on.

        They double with each attempt that is cancelled, so that one ends however fast the saves
        come. That also finds out the files that only look saved, since another program writes them.
        """
        return 0.0 if self._cancelled_in_a_row < 2 else 2.0 ** (self._cancelled_in_a_row - 3)

    def _after_the_end_of(self, attempt: Attempt) -> None:
        self.running = None
        self._cancelled_in_a_row = 0
        if attempt.is_overtaken:
            self.climb()
        else:
            self._goes_on = False

    def _look(self) -> Stamps:
        """The files' stamps. The longer they take to get, the longer the pause between looks."""
        began = monotonic()
        self._stamps = self.exercise.files()
        self._pause = min(max(_SECONDS_BETWEEN_LOOKS, 10 * (monotonic() - began)), 1)
        return self._stamps
