"""The `ruzzle kata` commands that write files: `init`, `tests`, `jump` and `reset`."""

from pathlib import Path
from textwrap import indent

import click

from ruzzle.cli.kata.common import current_exercise
from ruzzle.cli.output import answer_no, escape_controls, note
from ruzzle.dojo.course import answers
from ruzzle.dojo.exercise import ladder, writing
from ruzzle.dojo.exercise.folder import COURSE, KATAS, SOLUTION
from ruzzle.errors import RuzzleError
from ruzzle.text.shell import shell_path

_yes_option = click.option("--yes", is_flag=True, help="Do not ask first.")


@click.command("init")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option("--kata", type=click.Choice(KATAS), default="ruzzle", help="Which exercise.")
@click.option("--unit-tests", is_flag=True, help="Add starter tests for a Cell and a CellSet.")
def init(folder: Path, kata: str, unit_tests: bool) -> None:
    """Write a new exercise into an empty folder.

    `ruzzle` is the ladder: the scenarios are written, and you write the code. `bdd` is the course
    in which you write the steps and scenarios too. The others are companion katas.

    \b
    Examples:
      ruzzle kata init my-kata
      ruzzle kata init my-course --kata bdd
    """
    writing.create(folder, kata, unit_tests)
    start = "README.md has the lessons" if kata == COURSE else f"{SOLUTION} is the file to edit"
    print(f"The exercise is ready. {start}. To begin:\n")
    print(escape_controls(indent(f"cd {shell_path(folder)}\nruzzle kata next", "  ")))


@click.command("tests")
@click.argument("name", type=click.Choice(list(writing.STARTER_TESTS), case_sensitive=False))
def tests(name: str) -> None:
    """Add a few unit tests to start a Cell or a CellSet from.

    \b
    Example:
      ruzzle kata tests Cell
    """
    exercise = current_exercise()
    if exercise.kata not in ("ruzzle", COURSE):
        raise RuzzleError("the starter unit tests are for the word-grid exercises only")
    path = writing.add_starter_tests(exercise, name)
    print(f"{path} tests a {name} in {SOLUTION}. `pytest {path}` runs it alone.")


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
    if exercise.is_course:
        files = answers.start_of(rung)
        point = f"the start of lesson {rung}" if rung <= answers.LESSONS else "the finished course"
        _confirm(yes, f"Replace your work with {point}?")
        _report(f"This is {point}.", answers.replace_work(exercise, files))
        return
    stage = ladder.stage_below(exercise, rung)
    text = stage.read_bytes() if stage else writing.bare_solution(exercise)
    _confirm(yes, f"Replace {SOLUTION} with one that is green below rung {rung}?")
    kept = writing.replace_solution(exercise, text, "jump")
    _report(f"{SOLUTION} is now green below rung {rung}.", kept)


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
    kept = writing.replace_solution(exercise, writing.bare_solution(exercise), "reset")
    _report(f"{SOLUTION} is bare again.", kept)


def _confirm(yes: bool, question: str) -> None:
    try:
        agreed = yes or click.confirm(f"{question} A copy will be kept.", err=True)
    except click.Abort:
        agreed = False
    if not agreed:
        note("Nothing was changed.")
        answer_no()


def _report(done: str, kept: Path | None) -> None:
    print(f"{done} Your work is in {kept.name}." if kept else done)
