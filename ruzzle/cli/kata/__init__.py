"""`ruzzle kata`."""

import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent

import click

from ruzzle.cli.kata import screens
from ruzzle.cli.output import answer_no, console, note, progress
from ruzzle.dojo.audit import audit
from ruzzle.dojo.climb import Fall, climb, list_steps
from ruzzle.dojo.exercise import KATAS, SOLUTION, Exercise
from ruzzle.errors import RuzzleError


@click.group("kata")
def command() -> None:
    """Do the kata yourself: make one scenario green at a time.

    \b
    Example:
      ruzzle kata init my-kata
      cd my-kata
      ruzzle kata watch
    """


@command.command("init")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option("--kata", type=click.Choice(list(KATAS)), default="ruzzle", help="Which kata.")
@click.option("--unit-tests", is_flag=True, help="Add starter tests for a Cell and a CellSet.")
def init(folder: Path, kata: str, unit_tests: bool) -> None:
    """Write a new exercise into an empty folder.

    \b
    Example:
      ruzzle kata init my-kata --unit-tests
    """
    Exercise.create(folder, kata, unit_tests)
    print(f"The exercise is ready. {SOLUTION} is the one file to edit. To begin:\n")
    print(indent(f"cd {shlex.quote(str(folder))}\nruzzle kata next", "  "))


_rung_limit_option = click.option(
    "--rung-limit",
    type=click.FloatRange(0, min_open=True),
    metavar="SECONDS",
    help="The time limit of every rung, for a slow machine.",
)


@command.command("next")
@_rung_limit_option
def next_rung(rung_limit: float | None) -> None:
    """Climb from the bottom, and show the first red rung.

    The exit status is 1 at a red rung, and 2 if a scenario is itself wrong.

    \b
    Example:
      ruzzle kata next
    """
    if red := _climb(rung_limit):
        screens.print_fall(*red)
        answer_no()


@command.command("watch")
@_rung_limit_option
def watch(rung_limit: float | None) -> None:
    """Run `next` every time a file is saved, until Ctrl-C.

    \b
    Example:
      ruzzle kata watch
    """
    import watchfiles

    folder, screen = _exercise().folder, console()
    limit = [f"--rung-limit={rung_limit}"] if rung_limit else []
    only_sources = watchfiles.PythonFilter(extra_extensions=(".feature", ".txt"))
    # The first, empty, batch of changes comes once the watching has begun, so no save is missed.
    changes = watchfiles.watch(
        folder, watch_filter=only_sources, yield_on_timeout=True, rust_timeout=200
    )
    for number, changed in enumerate(changes):
        if changed or number == 0:
            screen.clear()
            subprocess.call([sys.executable, "-P", "-m", "ruzzle", "kata", "next", *limit])
            note("Watching for the next save. Ctrl-C stops.")


@command.command("hint")
@_rung_limit_option
def hint(rung_limit: float | None) -> None:
    """Give the hint for the first red rung.

    \b
    Example:
      ruzzle kata hint
    """
    if red := _climb(rung_limit):
        screens.print_hint(red[0])


@command.command("reset")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def reset(yes: bool) -> None:
    """Start again from the bare solution, keeping a copy of yours.

    The exit status is 1 if you decline.

    \b
    Example:
      ruzzle kata reset
    """
    exercise = _exercise()
    try:
        agreed = yes or click.confirm(f"Start {SOLUTION} again? A copy will be kept.", err=True)
    except click.Abort:
        agreed = False
    if not agreed:
        note("Nothing was changed.")
        answer_no()
    kept = exercise.reset()
    print(f"{SOLUTION} is bare again." + (f" Your work is in {kept.name}." if kept else ""))


@command.command("steps")
def steps() -> None:
    """List every phrase that a scenario can use, with an example.

    \b
    Example:
      ruzzle kata steps
    """
    with _scenarios_at_hand() as folder:
        screens.print_steps(list_steps(folder))


@command.command("audit")
@click.argument(
    "paths", nargs=-1, type=click.Path(exists=True, path_type=Path), metavar="[PATH]..."
)
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="Only scenarios with this tag.")
def audit_scenarios(paths: tuple[Path, ...], tags: tuple[str, ...]) -> None:
    """Show which scenario first catches each wrong solver.

    The exit status is 1 if any survives.

    \b
    Examples:
      ruzzle kata audit --tag original
      ruzzle kata audit features/mine.feature
    """
    exercise = Exercise.around(Path.cwd())
    if exercise and exercise.kata != "ruzzle":
        raise RuzzleError("the gallery of wrong solvers is for the ruzzle kata only")
    paths = tuple(path.resolve() for path in paths)
    with _scenarios_at_hand() as folder, progress("Auditing", 1) as update:
        outcome = audit(folder, tags, paths, lambda done, total: update(done / total))
    screens.print_audit(outcome)
    if outcome.survivors:
        answer_no()


def _exercise() -> Exercise:
    exercise = Exercise.around(Path.cwd())
    if exercise is None:
        raise RuzzleError("this folder is not an exercise; make one with `ruzzle kata init DIR`")
    return exercise


def _climb(rung_limit: float | None) -> tuple[Fall, int] | None:
    """The first red rung and the number of rungs. With none red, say so and return None."""
    exercise = _exercise()
    if not (exercise.folder / SOLUTION).is_file():
        raise RuzzleError(f"{SOLUTION} is missing; rename yours, or run `ruzzle kata reset`")
    with progress("Climbing", 1) as update:
        rungs, falls, skipped = climb(
            exercise.folder, on_rung=lambda done, total: update(done / total), rung_limit=rung_limit
        )
    for stray in exercise.strays():
        note(f"{stray} is not run: scenarios go under features/, in files named *.feature")
    for place in sorted(skipped):
        note(f"{place} is tagged @skip, so it is not counted")
    if not rungs:
        raise RuzzleError("there are no scenarios under features/")
    if not falls:
        screens.print_top(len(rungs), exercise.kata)
        return None
    [fall] = falls.values()
    if fall.scenario_is_wrong:
        raise RuzzleError(fall.message)
    return fall, len(rungs)


@contextmanager
def _scenarios_at_hand() -> Iterator[Path]:
    """The exercise or checkout that the user is in, or else a new exercise to throw away."""
    here = Path.cwd()
    checkouts = [f for f in (here, *here.parents) if (f / "steps/ladder.py").is_file()]
    if exercise := Exercise.around(here):
        yield exercise.folder
    elif checkouts:
        yield checkouts[0]
    else:
        with TemporaryDirectory() as folder, chdir(folder):
            yield Exercise.create(Path(folder)).folder
