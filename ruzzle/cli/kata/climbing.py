"""`ruzzle kata next`, `hint` and `log`."""

import click

from ruzzle.cli.kata import screens
from ruzzle.cli.kata.common import current_exercise, run_options
from ruzzle.cli.output import answer_no, progress
from ruzzle.dojo.climb.process import PytestProcess
from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.guide import Choices, Guidance, guide


@click.command("next")
@run_options
def next_red(choices: Choices) -> None:
    """Run the scenarios from the bottom, and the unit tests; show the first red.

    The exit status is 1 while there is work to do, and 2 if a scenario is itself wrong.

    \b
    Example:
      ruzzle kata next
    """
    exercise = current_exercise()
    guidance = _guidance(exercise, choices)
    screens.print_guidance(guidance, exercise)
    if not guidance.task.is_done:
        screens.print_faintly("\nStuck? `ruzzle kata hint`")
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
    known = None if choices.lesson else history.current_task(exercise)
    task = known or _guidance(exercise, choices).task
    screens.print_hint(task, history.count_hint(exercise), "`ruzzle kata hint` again")


@click.command("log")
def log() -> None:
    """Show the reds and greens so far, and the time spent on each rung.

    \b
    Example:
      ruzzle kata log
    """
    screens.print_log(history.read_log(current_exercise()))


def _guidance(exercise: Exercise, choices: Choices) -> Guidance:
    with progress("Climbing", 1) as update, PytestProcess(exercise) as process:
        return guide(exercise, process, choices, lambda _test, share_done: update(share_done))
