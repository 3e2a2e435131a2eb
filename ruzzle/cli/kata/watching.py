"""`ruzzle kata watch`."""

from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread

import click

from ruzzle.cli.kata import screens
from ruzzle.cli.kata.common import current_exercise, run_options
from ruzzle.cli.kata.keys import reading_keys
from ruzzle.cli.output import console, note
from ruzzle.dojo.exercise import history, ladder
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.task import Task
from ruzzle.dojo.guide import Choices, Guidance
from ruzzle.dojo.results import Failure, Fault, Red
from ruzzle.dojo.watching import Attempt, watch_saves

_RUN_AGAIN = "r"
_QUIT = "q", "\x03", "\x04"
# A climb that takes longer than this is said to be under way, and the next one gets ready.
_QUICK_SECONDS = 0.5


@click.command("watch")
@run_options
def watch(choices: Choices) -> None:
    """Give the verdict of `next` every time a file is saved.

    Keys: h for a hint, l to list the rungs, r to run again, q to quit.

    \b
    Example:
      ruzzle kata watch
    """
    exercise, stop = current_exercise(), Event()
    events: SimpleQueue[str | Attempt] = SimpleQueue()
    saves = Thread(target=watch_saves, args=(exercise, lambda: events.put(_RUN_AGAIN), stop))
    with reading_keys(events.put) as has_keys:
        session = _Session(exercise, choices, events, has_keys)
        saves.start()
        try:
            while (event := session.next_event()) not in _QUIT:
                session.handle(event)
        finally:
            stop.set()
            session.close()
            saves.join()


class _Session:
    """The climb that is under way, if any, and the spare one that is ready for the next save."""

    def __init__(
        self,
        exercise: Exercise,
        choices: Choices,
        events: SimpleQueue[str | Attempt],
        has_keys: bool,
    ) -> None:
        self._exercise, self._choices, self._events = exercise, choices, events
        keys = "h hint, l list, r run again, q quit" if has_keys else "Ctrl-C stops"
        self._prompt = f"\nWatching for the next save. {keys}."
        self._climbing: Attempt | None = None
        self._spare: Attempt | None = None
        self._cancelled: list[Attempt] = []
        self._task: Task | None = None
        self._hints_while_climbing = 0

    def next_event(self) -> str | Attempt:
        """Wait for a key, a save or the end of a climb."""
        while True:
            with suppress(Empty):
                return self._events.get(timeout=_QUICK_SECONDS)
            if self._climbing and not self._spare:
                screens.print_faintly("Climbing...")
                self._spare = self._attempt()

    def handle(self, event: str | Attempt) -> None:
        """Act on one."""
        if event == _RUN_AGAIN:
            self._climb()
        elif event == "h":
            self._hint()
        elif event == "l":
            print()
            screens.print_rungs(self._exercise, self._task)
            screens.print_faintly(self._prompt)
        elif isinstance(event, Attempt) and event is self._climbing:
            self._climbing = None
            self._show(event)
            self._spare = self._spare or self._attempt()

    def close(self) -> None:
        """End every process."""
        self._cancel(self._climbing, self._spare)
        for attempt in self._cancelled:
            attempt.join()

    def _climb(self) -> None:
        spare, self._spare = self._spare, None
        is_ready = spare is not None and spare.is_up_to_date()
        self._cancel(self._climbing, None if is_ready else spare)
        self._climbing = spare if spare and is_ready else self._attempt()
        self._climbing.begin()
        self._hints_while_climbing = 0

    def _show(self, attempt: Attempt) -> None:
        console().clear()
        if isinstance(attempt.outcome, Guidance):
            self._task = attempt.outcome.task
            screens.print_guidance(attempt.outcome, self._exercise)
        else:
            self._task = None
            note(f"Error: {attempt.outcome}")
        screens.print_faintly(self._prompt)

    def _hint(self) -> None:
        """During a slow climb, it is for the rung that is taking so long."""
        running = self._spare and self._climbing and self._climbing.running
        print()
        if running and not self._exercise.is_course:
            task = ladder.task_at(Red(running, Failure(Fault.CODE, "")), self._exercise)
            task = task._replace(title=f"Still running: {running.name}")
            screens.print_hint(task, self._hints_while_climbing, "press h again")
            self._hints_while_climbing += 1
        elif self._task:
            screens.print_hint(self._task, history.count_hint(self._exercise), "press h again")

    def _attempt(self) -> Attempt:
        return Attempt(self._exercise, self._choices, self._events.put)

    def _cancel(self, *attempts: Attempt | None) -> None:
        self._cancelled = [attempt for attempt in self._cancelled if not attempt.has_ended()]
        for attempt in filter(None, attempts):
            attempt.cancel()
            self._cancelled.append(attempt)
