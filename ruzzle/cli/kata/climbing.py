"""`ruzzle kata next`, `hint`, `answer` and `log`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import click

from ruzzle.cli.kata import log_screen, screens
from ruzzle.cli.kata.common import current_exercise, json_option, run_options
from ruzzle.cli.output import answer_no, escape_controls, note, print_json, progress
from ruzzle.dojo import actions, hints
from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise import cycle, history
from ruzzle.dojo.exercise.entry import OUTPUT
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.judge import judge
from ruzzle.dojo.katas import kata_of
from ruzzle.dojo.logged_run import Choices, judge_and_log
from ruzzle.dojo.verdict import Aim, Progress, Verdict


@click.command("next")
@json_option
@run_options
def next_red(choices: Choices, output_format: str) -> None:
    """Run the scenarios from the bottom, and the unit tests; show the first red.

    The exit status is 1 while there is work to do, and 2 if a scenario is itself wrong.

    \b
    Example:
      ruzzle kata next
    """
    verdict = _verdict(current_exercise(), choices)
    if output_format == "json":
        print_json(asdict(verdict))
    else:
        screens.print_verdict(verdict)
        if not verdict.task.is_done:
            screens.print_faintly("\nStuck? `ruzzle kata hint`")
    if not verdict.task.is_done:
        answer_no()


@click.command("hint")
@run_options
def hint(choices: Choices) -> None:
    """Give a nudge for what is red. Ask again for the lines to change.

    \b
    Example:
      ruzzle kata hint
    """
    exercise = current_exercise()
    task = None if any(choices) else hints.remembered_task(exercise)
    if task is None:
        is_resting = cycle.standing_after(history.read_log(exercise)).is_resting
        task = _verdict(exercise, choices._replace(rests=is_resting)).task
    task, shown = actions.hint(exercise, task)
    screens.print_hint(task, shown, "`ruzzle kata hint` again")


@click.command("answer")
@run_options
def answer(choices: Choices) -> None:
    """Show the worked answer to what you have passed, to compare with yours. It changes nothing.

    \b
    Example:
      ruzzle kata answer
    """
    exercise = current_exercise()
    kata_of(exercise).check_has_answers()
    with _climbing() as on_progress, new_runner() as runner:
        verdict = judge(exercise, runner, Aim(choices.rung_limit, choices.lesson), on_progress)
        files = actions.answer(exercise, verdict, runner)
    for name, text in files.items():
        print(escape_controls(f"# {name}\n{text}" if len(files) > 1 else text.rstrip("\n")))


@click.command("log")
@json_option
@click.option(
    "--html", "page", type=Path, metavar="FILE", help="Write a page that steps through the code."
)
def log(output_format: str, page: Path | None) -> None:
    """Show the reds, greens and refactorings so far, and the time spent on each rung.

    \b
    Example:
      ruzzle kata log
      ruzzle kata log --html history.html
    """
    exercise = current_exercise()
    entries = history.read_log(exercise)
    if page:
        from ruzzle.web.log_page import write_log_page

        write_log_page(page, exercise.folder.name, entries)
    elif output_format == "json":
        print_json([entry.summary() for entry in entries if entry.event != OUTPUT])
    else:
        log_screen.print_log(entries)
    if history.has_changed(exercise, entries):
        note("Your files have changed since the last verdict. `ruzzle kata next` judges them.")


def _verdict(exercise: Exercise, choices: Choices) -> Verdict:
    with _climbing() as on_progress, new_runner() as runner:
        return judge_and_log(exercise, runner, choices, on_progress)


@contextmanager
def _climbing() -> Iterator[Callable[[Progress], None]]:
    """Show a bar, with the test that is running and how long it may take."""
    with progress("Climbing", 1) as update:
        yield lambda news: update(news.share_done, description=screens.what_is_running(news))
