"""`ruzzle kata grade`."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

import click

from ruzzle.cli.output import (
    answer_no,
    console,
    escape_controls,
    note,
    print_json,
    progress,
    table,
)
from ruzzle.dojo.exercise.folder import SOLUTION
from ruzzle.dojo.exercise.writing import write_all
from ruzzle.errors import RuzzleError

if TYPE_CHECKING:
    from ruzzle.dojo.grading.grades import Grade

_WIDEST_LIST_OF_NAMES = 80


@click.command("grade")
@click.argument("paths", nargs=-1, required=True, type=Path, metavar="PATH...")
@click.option(
    "--kata",
    metavar="NAME|FOLDER|ZIP",
    help="Grade everything on this kata. Your own ladder must be given so.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "csv", "json"]),
    default="table",
    help="How the grades are printed.",
)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    metavar="FILE",
    help="Also write them to this CSV file, as a spreadsheet needs it.",
)
def grade(paths: tuple[Path, ...], kata: str | None, form: str, output: Path | None) -> None:
    """Give each student partial credit.

    A PATH is a class's download from Moodle, Canvas or Gradescope, a room, a folder, a zip or a
    solution file. The exit status is 1 if anything is not graded.

    This runs the students' code, with all your rights. Use a machine that you can throw away.

    \b
    Examples:
      ruzzle kata grade submissions.zip --output grades.csv
      ruzzle kata grade tuesday --kata my-ladder
    """
    from ruzzle.dojo.grading.grades import NOT_GRADED, Gradebook
    from ruzzle.dojo.grading.submissions import find_submissions
    from ruzzle.dojo.handout import handout_of

    if output:
        _check_output(output)
    handout = None if kata is None else handout_of(kata)
    submissions = find_submissions(paths, handout.files[SOLUTION] if handout else b"")
    book = Gradebook(submissions, handout)
    try:
        with progress("Grading", len(submissions)) as update:
            book.fill_in(update)
    finally:  # After Ctrl-C too.
        _report(book.rows(), form, output)
    if ungraded := sum(row.status == NOT_GRADED for row in book.rows()):
        note(f"Not graded: {ungraded} of {len(book.rows())}. The reason is in each one's row.")
        answer_no()


def _check_output(file: Path) -> None:
    """Refuse now what would otherwise fail, or do harm, once all the work has been run."""
    if not file.parent.is_dir():
        raise RuzzleError(f"--output: there is no folder called {file.parent}")
    if file.suffix.lower() in (".zip", ".py", ".xlsx", ".xls", ".ods", ".json"):
        raise RuzzleError(f"--output writes CSV, so name a file such as {file.stem}.csv")


def _report(rows: Sequence["Grade"], form: str, output: Path | None) -> None:
    from ruzzle.dojo.grading.spreadsheet import as_csv

    try:
        if output:
            # Excel reads a CSV as UTF-8 only if it starts with a byte-order mark.
            data = as_csv(rows, escape_controls, "\r\n").encode("utf-8-sig", "backslashreplace")
            write_all(output.parent, {output.name: data})
    finally:  # If the file cannot be written, the grades are still not lost.
        if form == "json":
            print_json(list(map(asdict, rows)))
        elif form == "csv":
            sys.stdout.write(as_csv(rows, escape_controls, "\n"))
        else:
            _print_table(rows)
    note("Hints and jumps are each learner's own report: they come from a log that can be edited.")


def _print_table(rows: Sequence["Grade"]) -> None:
    lines = [_cells(row) for row in rows]
    headings = [heading for heading in lines[0] if any(line[heading] for line in lines)]
    shown = table(*headings)
    for line in lines:
        shown.add_row(*(escape_controls(line[heading]) for heading in headings))
    console().print(shown)


def _cells(row: "Grade") -> dict[str, str]:
    """A row's text under each heading of the table."""
    remarks = [row.reason, row.notes]
    if row.lessons is not None:
        remarks.insert(0, f"Lessons done: {row.lessons}. Wrong solvers caught: {row.caught}.")
    if row.worked_answer:
        remarks.append(f"The same as the worked answer {row.worked_answer}.")
    if row.same_as:
        remarks.append(f"The same as: {shorten(row.same_as, _WIDEST_LIST_OF_NAMES)}")
    return {
        "Name": row.name,
        "Id": row.id,
        ">Green": row.status if row.green is None else f"{row.green}/{row.total}",
        ">Hints": "?" if row.hints is None else str(row.hints),
        "Jumps": row.jumps or "",
        "Notes": "\n".join(filter(None, remarks)),
    }
