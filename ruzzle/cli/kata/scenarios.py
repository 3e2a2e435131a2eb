"""The `ruzzle kata` commands for whoever writes scenarios: `steps` and `audit`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import fill, indent

import click

from ruzzle.cli.kata.common import current_exercise
from ruzzle.cli.output import (
    answer_no,
    console,
    escape_controls,
    format_option,
    note,
    print_json,
    print_lines,
    progress,
    table,
)
from ruzzle.dojo.audit.auditor import Audited, survivors
from ruzzle.dojo.built_in import DEFAULT
from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.gallery import wrong_solvers
from ruzzle.dojo.kata import Kata
from ruzzle.dojo.katas import create, kata_of
from ruzzle.dojo.scenario_reports import Selection, StepPhrase, audit, step_phrases
from ruzzle.errors import counted


@click.command("steps")
def steps() -> None:
    """List every phrase that a scenario can use, with an example.

    \b
    Example:
      ruzzle kata steps
    """
    with _scenarios_at_hand() as exercise, new_runner() as runner:
        phrases = step_phrases(exercise, runner)
    files: dict[str, dict[str, list[str]]] = {}
    for file, examples, meaning in sorted(phrases, key=_given_when_then):
        files.setdefault(file, {}).setdefault(meaning, []).extend(examples)
    screen = console()
    for file in sorted(files, key=_most_used_first):
        if len(files) > 1:
            screen.print(escape_controls(f"# {file}\n"), style="bold")
        for meaning, examples in files[file].items():
            screen.print(escape_controls("\n".join(examples)), style="cyan", soft_wrap=True)
            screen.print(escape_controls(indent(fill(meaning, 76), "    ")) + "\n")


def _given_when_then(phrase: StepPhrase) -> int:
    """A key that sorts phrases by their keyword's initial. `*` is a step of any kind."""
    return "GWT*".index(phrase.examples[0][0])


def _most_used_first(file: str) -> tuple[bool, bool, str]:
    """A key that sorts files of steps: the ladder's, the game's, and then the rest by name."""
    stem = Path(file).stem
    return stem != "ladder", stem != "game", file


@click.command("audit")
@click.argument(
    "paths", nargs=-1, type=click.Path(exists=True, path_type=Path), metavar="[PATH]..."
)
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="Only scenarios with this tag.")
@format_option()
def audit_scenarios(paths: tuple[Path, ...], tags: tuple[str, ...], output_format: str) -> None:
    """Score the scenarios: show which first catches each wrong solver.

    The exit status is 1 if any survives.

    \b
    Examples:
      ruzzle kata audit --tag original
      ruzzle kata audit features/mine.feature --format json
    """
    selection = Selection([tag.lstrip("@") for tag in tags], [path.resolve() for path in paths])
    with (
        _scenarios_at_hand() as exercise,
        new_runner() as runner,
        progress("Auditing", 1) as update,
    ):
        scenarios = audit(exercise, runner, selection, update)
        kata = kata_of(exercise)
    # A scenario about a change request may go beyond it, where a right solver would not follow.
    failed = [each for each in scenarios if each.right_solver_fails and not each.changed_rules]
    left = [kata.survivor(name).text for name in survivors(scenarios)]
    total = len(wrong_solvers())
    if output_format == "table":
        _print_audit(kata, scenarios)
    elif output_format == "plain":
        print_lines(left)
    else:
        data = {"caught": total - len(left), "total": total, "survivors": left}
        print_json(data | {"failed_by_a_right_solver": [each.test.name for each in failed]})
    for scenario in failed:
        why = indent(scenario.right_solver_fails, "  ")
        who = "A right solver fails" if scenario.calls else "Before any search, a step fails"
        note(f"{who} {scenario.test.place}, {scenario.test.name}:\n{why}")
    if left:
        answer_no()


def _print_audit(kata: Kata, scenarios: list[Audited]) -> None:
    screen = console()
    noun = kata.scenario_noun
    rows = table(">Rung" if noun == "rung" else ">#", "Scenario", "First to catch a solver that")
    for number, scenario in enumerate(scenarios, 1):
        name = escape_controls(scenario.test.name)
        rows.add_row(str(number), name, escape_controls(scenario.worth))
    screen.print(rows)
    left = survivors(scenarios)
    if left:
        screen.print(f"\n{kata.survivors_heading(left)}", style="bold red")
        for wrong_solver in left:
            screen.print(f"  {kata.survivor(wrong_solver).marked}")
    total = len(wrong_solvers())
    idle = [str(number) for number, scenario in enumerate(scenarios, 1) if not scenario.caught]
    screen.print(
        f"\nCaught {total - len(left)} of {total} wrong solvers "
        f"with {counted(len(scenarios), noun)}. "
        f"{noun.title()}s that catch nothing new: {', '.join(idle) or 'none'}."
    )
    if remark := kata.remark_on_audit(left):
        screen.print(f"\n{remark}")


@contextmanager
def _scenarios_at_hand() -> Iterator[Exercise]:
    """The exercise or checkout that the user is in, or else a new exercise to throw away."""
    here = Path.cwd()
    checkouts = [each for each in (here, *here.parents) if (each / "steps/ladder.py").is_file()]
    if Exercise.around(here):
        yield current_exercise()
    elif checkouts:
        yield Exercise(checkouts[0], DEFAULT)
    else:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            yield create(Path(scratch))
