"""The `ruzzle kata` commands that write files: `init`, `tests`, `jump`, `reset` and `undo`."""

from pathlib import Path
from textwrap import indent

import click

from ruzzle.cli.kata.common import (
    chosen_handout,
    current_exercise,
    kata_options,
    note_unused_exercise,
)
from ruzzle.cli.output import answer_no, escape_controls, note, progress
from ruzzle.dojo import actions
from ruzzle.dojo.exercise.folder import SOLUTION
from ruzzle.dojo.katas import create, kata_of
from ruzzle.text.shell import shell_path

_yes_option = click.option("--yes", is_flag=True, help="Do not ask first.")


@click.command("init")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@kata_options
@click.option("--unit-tests", is_flag=True, help="Add starter tests for a Cell and a CellSet.")
def init(folder: Path, kata: str | None, no_answers: bool, unit_tests: bool) -> None:
    """Write a new exercise into an empty folder.

    `ruzzle` is the ladder: the scenarios are written, and you write the code. `bdd` is the course
    in which you write the steps and scenarios too. `blank` is a ladder of one rung, to build your
    own kata from. The others are companion katas.

    \b
    Examples:
      ruzzle kata init my-kata
      ruzzle kata init my-course --kata bdd
      ruzzle kata init for-a-pair --kata my-edited-ladder --no-answers
    """
    note_unused_exercise(kata)
    exercise = create(folder, chosen_handout(kata, no_answers), unit_tests)
    print(f"The exercise is ready. {kata_of(exercise).where_to_begin}. To begin:\n")
    print(escape_controls(indent(f"cd {shell_path(folder)}\nruzzle kata watch", "  ")))


@click.command("tests")
@click.argument("name")
def tests(name: str) -> None:
    """Add a few unit tests to start a class from: on the word grid, Cell or CellSet.

    \b
    Example:
      ruzzle kata tests Cell
    """
    print(escape_controls(actions.add_starter_tests(current_exercise(), name)))


@click.command("jump")
@click.argument("rung", type=int)
@_yes_option
def jump(rung: int, yes: bool) -> None:
    """Catch up: take a solution that is green below RUNG, keeping a copy of yours.

    In the BDD course RUNG is a lesson, and you get the worked answers to those before it. The exit
    status is 1 if you decline.

    \b
    Example:
      ruzzle kata jump 20
    """
    exercise = current_exercise()
    _confirm(yes, actions.jump_question(exercise, rung))
    with progress("Trying the worked answer", None):
        said = actions.jump(exercise, rung)
    print(escape_controls(said))


@click.command("reset")
@_yes_option
def reset(yes: bool) -> None:
    """Start again from the bare solution, keeping a copy of yours.

    The exit status is 1 if you decline.

    \b
    Example:
      ruzzle kata reset
    """
    exercise = current_exercise()
    _confirm(yes, f"Start {SOLUTION} again?")
    print(actions.reset(exercise))


@click.command("undo")
@_yes_option
def undo(yes: bool) -> None:
    """Go back to the latest verdict that was not broken, keeping a copy of what that replaces.

    Straight after a jump, a reset or an undo, it takes that back. The exit status is 1 if you
    decline.

    \b
    Example:
      ruzzle kata undo
    """
    exercise = current_exercise()
    if question := actions.undo_question(exercise):
        _confirm(yes, question)
    print(escape_controls(actions.undo(exercise)))


def _confirm(yes: bool, question: str) -> None:
    try:
        agreed = yes or click.confirm(f"{question} A copy will be kept.", err=True)
    except click.Abort:
        agreed = False
    if not agreed:
        note("Nothing was changed.")
        answer_no()
