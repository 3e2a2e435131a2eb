"""What the `ruzzle kata` commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from textwrap import fill
from typing import Any

import click

from ruzzle.cli.output import note
from ruzzle.dojo.built_in import BUILT_IN, DEFAULT
from ruzzle.dojo.course.lessons import LESSONS
from ruzzle.dojo.exercise.folder import MARKER, SOLUTION, Exercise
from ruzzle.dojo.handout import Handout, handout_of
from ruzzle.dojo.ladder.settings import SETTINGS
from ruzzle.dojo.logged_run import Choices
from ruzzle.dojo.migration import migrate
from ruzzle.errors import RuzzleError
from ruzzle.text.shell import shell_path

_MOST_NAMES = 30

json_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["table", "json"]),
    default="table",
    help="For people, or for programs.",
)
rung_limit_option = click.option(
    "--rung-limit",
    type=click.FloatRange(0, min_open=True),
    metavar="SECONDS",
    help="The time limit of every test, for a slow machine.",
)
kata_option = click.option(
    "--kata",
    metavar="NAME|FOLDER",
    help=f"A built-in kata ({', '.join(BUILT_IN)}), or a ladder that you have edited, or its zip.",
)


def kata_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """`--kata` and `--no-answers`, which reach the command as `kata` and `no_answers`."""
    about = "Leave out the worked answers, and the lines of code in the hints."
    return kata_option(click.option("--no-answers", is_flag=True, help=about)(command))


def chosen_handout(kata: str | None, no_answers: bool = False) -> Handout:
    """The handout that `--kata` asks for. Say what it leaves out of a coach's folder."""
    handout = handout_of(DEFAULT if kata is None else kata, not no_answers)
    if kata in BUILT_IN and Path(kata, MARKER).is_file():
        note(f"This is the built-in {kata}. For your folder of that name, give --kata ./{kata}")
    if handout.left_out:
        note_left_out(handout)
    return handout


def note_left_out(handout: Handout) -> None:
    """Name the files in a coach's folder that learners do not get."""
    names = list(handout.left_out[:_MOST_NAMES])
    if len(handout.left_out) > len(names):
        names.append(f"and {len(handout.left_out) - len(names)} more")
    said = f"Left out of what learners get: {', '.join(names)}."
    note(fill(said, width=96, break_on_hyphens=False, break_long_words=False))
    if any(name != SOLUTION and not name.startswith(".") for name in handout.left_out):
        note(f"If learners need one of these, list it under hand_out in {SETTINGS}.")


def note_unused_exercise(kata: str | None) -> None:
    """Someone in an exercise, who gives no `--kata`, may expect that exercise to be used."""
    if kata is None and (exercise := Exercise.around(Path.cwd())):
        folder = "." if exercise.folder == Path.cwd() else shell_path(exercise.folder)
        note(f"This uses the built-in katas. For the ladder that you are in, give --kata {folder}")


def current_exercise() -> Exercise:
    """The exercise that the user is in."""
    exercise = Exercise.around(Path.cwd())
    if exercise is None:
        raise RuzzleError("this folder is not an exercise; make one with `ruzzle kata init DIR`")
    if migrated := migrate(exercise):
        note(migrated)
    return exercise


def run_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """`--rung-limit` and `--lesson`, which reach the command as one `choices` argument."""

    @rung_limit_option
    @click.option(
        "--lesson",
        type=click.IntRange(1, len(LESSONS)),
        metavar="N",
        help="In the BDD course, work on this lesson, whatever is left of those before.",
    )
    @wraps(command)
    def with_choices(rung_limit: float | None, lesson: int | None, **options: Any) -> Any:
        return command(Choices(rung_limit, lesson), **options)

    return with_choices
