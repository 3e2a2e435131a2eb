"""What the `ruzzle kata` commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.guide import Choices
from ruzzle.errors import RuzzleError


def current_exercise() -> Exercise:
    """The exercise that the user is in."""
    exercise = Exercise.around(Path.cwd())
    if exercise is None:
        raise RuzzleError("this folder is not an exercise; make one with `ruzzle kata init DIR`")
    return exercise


def run_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """`--rung-limit` and `--lesson`, which reach the command as one `choices` argument."""

    @click.option(
        "--rung-limit",
        type=click.FloatRange(0, min_open=True),
        metavar="SECONDS",
        help="The time limit of every test, for a slow machine.",
    )
    @click.option(
        "--lesson",
        type=click.IntRange(1, 4),
        metavar="N",
        help="In the BDD course, work on this lesson, whatever is left of those before.",
    )
    @wraps(command)
    def with_choices(rung_limit: float | None, lesson: int | None) -> Any:
        return command(Choices(rung_limit, lesson))

    return with_choices
