"""Each kind of result of `ruzzle compare`, in each of the forms that it can take."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ruzzle.cli.compare import tables
from ruzzle.cli.compare.tables import Blocks
from ruzzle.cli.output import console, escape_controls, note, print_json, print_lines
from ruzzle.compare import data, findings
from ruzzle.compare.comparison import Comparison
from ruzzle.compare.profiling import Profile
from ruzzle.compare.run import Outcome, Run
from ruzzle.compare.sweeps import Sweep

_PLAIN = "strategy", "outcome", "words", "steps", "prepare_seconds", "search_seconds", "peak_mib"


class Report(NamedTuple):
    """A result as JSON, as plain rows and as tables; what went wrong; and a closing paragraph."""

    agree: bool
    json: data.Data
    rows: Iterable[Sequence[object]]
    blocks: Blocks
    failures: list[str]
    closing: str = ""


def show(report: Report, output_format: str) -> None:
    """Print the report. Where it is for a program, the sentences are notes."""
    paragraphs = ["\n".join(report.failures), report.closing]
    if output_format == "table":
        screen = console()
        for number, block in enumerate(filter(None, [*report.blocks, *paragraphs])):
            if number:
                screen.print()
            if isinstance(block, str):
                screen.print(escape_controls(block), soft_wrap=True)
            else:
                screen.print(block)
        return
    if output_format == "json":
        print_json(report.json)
    else:
        print_lines("\t".join(map(_plain, row)) for row in report.rows)
    for paragraph in filter(None, paragraphs):
        note(paragraph)


def of_comparison(comparison: Comparison) -> Report:
    """The report of a comparison on one board."""
    json = data.comparison_data(comparison)
    rows = map(_row, comparison.runs)
    failures = list(findings.failures(comparison))
    return Report(comparison.agree, json, rows, tables.for_comparison(comparison), failures)


def of_race(comparison: Comparison) -> Report:
    """The report of how many words each strategy had found by each moment."""
    rows = (
        (run.strategy, moment, words)
        for run in comparison.runs
        for words, moment in enumerate(run.found_at, 1)
    )
    json = data.race_data(comparison)
    failures = list(findings.failures(comparison))
    return Report(comparison.agree, json, rows, tables.for_race(comparison), failures)


def of_sweep(sweep: Sweep) -> Report:
    """The report of a sweep, which compares the strategies on ever larger problems."""
    points = sweep.points.items()
    rows = ((value, *_row(run)) for value, each in points for run in each.runs)
    failures = [
        f"{sweep.axis.title} {sweep.axis.label(value)}: {failure}"
        for value, each in points
        for failure in findings.failures(each)
    ]
    return Report(sweep.agree, data.sweep_data(sweep), rows, tables.for_sweep(sweep), failures)


def of_profiles(profiles: list[Profile]) -> Report:
    """The report of the functions in which each strategy spent most time."""
    failures = [
        findings.why_unfinished(each.strategy, each.outcome, each.detail)
        for each in profiles
        if each.outcome is not Outcome.FINISHED
    ]
    agree = all(each.outcome is not Outcome.CRASHED for each in profiles)
    json = {"profiles": [data.profile_data(each) for each in profiles]}
    rows = ((each.strategy, *function) for each in profiles for function in each.functions)
    return Report(agree, json, rows, tables.for_profiles(profiles), failures)


def _row(run: Run) -> list[object]:
    figures = data.run_data(run)
    return [figures[key] for key in _PLAIN]


def _plain(value: object) -> str:
    if value is None:
        return "-"
    return (
        f"{value:.6g}"
        if isinstance(value, float)
        else escape_controls(" ".join(str(value).split()))
    )
