"""The `ruzzle kata` commands for whoever writes scenarios: `steps` and `audit`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import fill, indent

import click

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
from ruzzle.dojo.audit import Audit, Selection, audit
from ruzzle.dojo.climb.process import PytestProcess
from ruzzle.dojo.course.behaviours import behaviours
from ruzzle.dojo.exercise import writing
from ruzzle.dojo.exercise.folder import COURSE, Exercise
from ruzzle.dojo.gallery import wrong_solvers
from ruzzle.dojo.results import Audited, StepPhrase
from ruzzle.errors import RuzzleError, counted


@click.command("steps")
def steps() -> None:
    """List every phrase that a scenario can use, with an example.

    \b
    Example:
      ruzzle kata steps
    """
    with _scenarios_at_hand() as process:
        phrases: list[StepPhrase] = list(process.run("ruzzle.dojo.climb.lister:Lister"))
    files: dict[str, dict[str, list[str]]] = {}
    for file, examples, meaning in sorted(phrases, key=lambda p: "GWT*".index(p.examples[0][0])):
        files.setdefault(file, {}).setdefault(meaning, []).extend(examples)
    screen = console()
    for file in sorted(files, key=lambda f: (Path(f).stem != "ladder", Path(f).stem != "game", f)):
        if len(files) > 1:
            screen.print(escape_controls(f"# {file}\n"), style="bold")
        for meaning, examples in files[file].items():
            screen.print(escape_controls("\n".join(examples)), style="cyan", soft_wrap=True)
            screen.print(escape_controls(indent(fill(meaning, 76), "    ")) + "\n")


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
    with _scenarios_at_hand() as process, progress("Auditing", 1) as update:
        if process.exercise.kata not in ("ruzzle", COURSE):
            raise RuzzleError("the gallery of wrong solvers is for the word-grid exercises only")
        outcome, is_course = audit(process, selection, update), process.exercise.is_course
    # The solvers play the usual game, so they cannot judge a scenario about a change request.
    failed = [s for s in outcome.scenarios if s.right_solver_fails and not s.changed_rules]
    if failed and not is_course:
        raise RuzzleError(
            f"a right solver fails {failed[0].test.place}:\n{failed[0].right_solver_fails}"
        )
    survivors = [behaviours()[n].rule if is_course else _slip(n) for n in outcome.survivors]
    total = len(wrong_solvers())
    if output_format == "table":
        _print_audit(outcome, survivors, is_course)
    elif output_format == "plain":
        print_lines(survivors)
    else:
        data = {"caught": total - len(survivors), "total": total, "survivors": survivors}
        print_json(data | {"failed_by_a_right_solver": [each.test.name for each in failed]})
    for scenario in failed:
        why = indent(scenario.right_solver_fails, "  ")
        who = "A right solver fails" if scenario.strategies else "Before any search, a step fails"
        note(f"{who} {scenario.test.place}, {scenario.test.name}:\n{why}")
    if survivors:
        answer_no()


def _print_audit(outcome: Audit, survivors: list[str], is_course: bool) -> None:
    screen, noun = console(), "scenario" if is_course else "rung"
    rows = table(">#" if is_course else ">Rung", "Scenario", "First to catch a solver that")
    for number, scenario in enumerate(outcome.scenarios, 1):
        caught = "\n".join(map(_slip, scenario.caught)) or f"({_why_idle(scenario)})"
        rows.add_row(str(number), escape_controls(scenario.test.name), caught)
    screen.print(rows)
    if survivors:
        heading = "No scenario pins these down yet:" if is_course else "These survive:"
        screen.print(f"\n{heading}", style="bold red")
        screen.print("\n".join(f"  {survivor}" for survivor in survivors))
    total = len(wrong_solvers())
    idle = [str(n) for n, scenario in enumerate(outcome.scenarios, 1) if not scenario.caught]
    screen.print(
        f"\nCaught {total - len(survivors)} of {total} wrong solvers "
        f"with {counted(len(outcome.scenarios), noun)}. "
        f"{noun.title()}s that catch nothing new: {', '.join(idle) or 'none'}."
    )


def _why_idle(scenario: Audited) -> str:
    if scenario.changed_rules:
        return "nothing: it is about a change request"
    if scenario.right_solver_fails:
        return "nothing: a right solver fails it"
    if not scenario.strategies and not scenario.checks_result:
        return "nothing: it never calls solve"
    return "nothing new" if scenario.checks_result else "nothing: no step checks the words found"


def _slip(wrong_solver: str) -> str:
    slip = wrong_solvers()[wrong_solver]
    return slip[0].lower() + slip[1:]


@contextmanager
def _scenarios_at_hand() -> Iterator[PytestProcess]:
    """For the exercise or checkout that the user is in, or else a new exercise to throw away."""
    here = Path.cwd()
    checkouts = (f for f in (here, *here.parents) if (f / "steps/ladder.py").is_file())
    exercise = Exercise.around(here) or next((Exercise(f, "ruzzle") for f in checkouts), None)
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        PytestProcess(exercise or writing.create(Path(scratch))) as process,
    ):
        yield process
