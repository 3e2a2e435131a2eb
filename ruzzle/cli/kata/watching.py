"""`ruzzle kata watch`."""

from contextlib import nullcontext
from dataclasses import replace
from queue import SimpleQueue

import click

from ruzzle.cli.kata import screens
from ruzzle.cli.kata.common import current_exercise, run_options
from ruzzle.cli.kata.keys import reading_keys
from ruzzle.cli.output import console, note
from ruzzle.dojo import actions
from ruzzle.dojo.exercise.rungs import task_at
from ruzzle.dojo.katas import kata_of
from ruzzle.dojo.logged_run import Choices
from ruzzle.dojo.verdict import Progress, Verdict
from ruzzle.dojo.watching import Attempt, Watcher

_QUIT = "q", "\x03", "\x04"
_SLOW_SECONDS = 0.5
_SECONDS_BEFORE_NAMING_A_TEST = 1.0


@click.command("watch")
@click.option("--join", "link", metavar="LINK", help="Send your work to a coach's room.")
@click.option("--name", help="What the coach calls you, in place of the folder's name.")
@run_options
def watch(choices: Choices, link: str | None, name: str | None) -> None:
    """Run the tests every time a file is saved, and rest on green so that you can refactor.

    Keys: n for the next rung, h for a hint, l to list the rungs, r to run again, q to quit. With
    no keyboard it never rests, and gives the verdict of `next`. In a room, f lists the files that
    the coach gets.

    \b
    Example:
      ruzzle kata watch
    """
    from ruzzle.cli.kata.joining import joined  # The other commands start sooner without it.

    keys: SimpleQueue[str] = SimpleQueue()
    exercise = current_exercise()
    with (
        joined(exercise, link, name) if link else nullcontext() as room,
        reading_keys(keys.put) as has_keys,
        Watcher(exercise, choices._replace(rests=has_keys)) as watcher,
    ):
        screen = _Screen(watcher, has_keys)
        while True:
            if ended := watcher.wait_a_moment():
                screen.show_outcome(ended)
            elif watcher.running:
                screen.show_progress(watcher.running)
            if room:
                room.update(is_new_screen=bool(ended), has_keys=has_keys)
            if (key := "" if keys.empty() else keys.get()) in _QUIT:
                return
            if room and key == "f":
                room.list_files()
            screen.press(key)


class _Screen:
    """What is on show, and what each key does to it."""

    def __init__(self, watcher: Watcher, has_keys: bool) -> None:
        self._watcher = watcher
        self._has_keys = has_keys
        self._kata = kata_of(watcher.exercise)
        self._verdict: Verdict | None = None
        self._said: set[str] = set()
        """What has been said of the attempts since the last outcome, so that it is said once."""

    def show_outcome(self, attempt: Attempt) -> None:
        """Show the verdict of an attempt that has ended, or the error in its place."""
        console().clear()
        self._said.clear()
        self._verdict = attempt.outcome if isinstance(attempt.outcome, Verdict) else None
        if self._verdict:
            screens.print_verdict(self._verdict, is_stale=attempt.is_overtaken)
        else:
            note(f"Error: {attempt.outcome}")
        if attempt.is_overtaken:
            screens.print_faintly("\nYou have saved since this climb began. Climbing again...")
        else:
            self._prompt()

    def show_progress(self, attempt: Attempt) -> None:
        """Say what an attempt is waiting for, once that takes a while."""
        progress = attempt.progress
        if progress and not progress.running and self._kata.checks_after_tests:
            if not attempt.is_overtaken:
                self._show_count_before_the_checks(progress)
        elif attempt.seconds > _SLOW_SECONDS:
            self._say_once("Climbing...")
            if progress and attempt.seconds_on_this_test > _SECONDS_BEFORE_NAMING_A_TEST:
                self._say_once(screens.what_is_running(progress))

    def press(self, key: str) -> None:
        """Do what a key asks for."""
        if key == "r":
            self._watcher.climb()
        elif key == "n":
            self._watcher.climb(goes_on=True)
        elif key == "l" and self._verdict:
            print()
            screens.print_rungs(self._verdict)
            self._prompt()
        elif key == "h":
            self._hint()

    def _show_count_before_the_checks(self, progress: Progress) -> None:
        checking = "\nChecking the lesson..."
        if checking not in self._said:
            console().clear()
            screens.print_verdict(progress.so_far)
            self._say_once(checking)

    def _say_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            screens.print_faintly(text)

    def _prompt(self) -> None:
        keys = "h hint, l list, r run again, q quit" if self._has_keys else "Ctrl-C stops"
        if self._verdict and self._verdict.task.is_resting:
            console().print("\nWhen you are ready for the next rung, press n.", style="bold")
        screens.print_faintly(f"\nWatching for the next save. {keys}.")

    def _hint(self) -> None:
        """Show one more hint. While a rung is taking long, it is for that rung."""
        task = self._verdict.task if self._verdict else None
        attempt = self._watcher.running
        progress = attempt.progress if attempt and attempt.seconds > _SLOW_SECONDS else None
        if progress and progress.rung and progress.running:
            task = task_at(progress.running, kata_of(self._watcher.exercise).rungs)
            task = replace(task, title=f"Still running: {progress.running.name}")
        if task:
            print()
            screens.print_hint(*actions.hint(self._watcher.exercise, task), "press h again")
