"""`ruzzle sudoku`."""

import os
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from ruzzle.cli.options import FILE, encoding_option, strategy_option, time_limit_option
from ruzzle.cli.output import answer_no, console, format_option, note, print_json, progress
from ruzzle.companions.sudoku import (
    ALL_STRATEGIES,
    Puzzle,
    Result,
    read_puzzles,
    solve,
    solve_with_own_code,
)
from ruzzle.deadline import TIME_LIMIT
from ruzzle.errors import RuzzleError, counted
from ruzzle.user_code.names import check_names_code

if TYPE_CHECKING:
    from rich.text import Text

_VERDICTS = {
    "solved": "Solved: there is no other solution.",
    "multiple": "Multiple: this is one of several solutions.",
    "unsolvable": "Unsolvable: no digit is repeated, but there is no solution.",
}


@click.group("sudoku")
def command() -> None:
    """Solve sudoku, and prove the solution unique.

    \b
    Examples:
      ruzzle sudoku solve --file puzzle.txt
      ruzzle kata init my-sudoku --kata sudoku
    """


@command.command("solve")
@click.argument("puzzle", required=False)
@click.option("--file", type=FILE, metavar="FILE", help="One puzzle or many; - for stdin.")
@encoding_option
@strategy_option(ALL_STRATEGIES, "backtracking")
@time_limit_option(TIME_LIMIT, "Seconds for each puzzle.")
@format_option()
def solve_command(
    puzzle: str | None,
    file: str | None,
    encoding: str | None,
    strategy: str,
    time_limit: float,
    output_format: str,
) -> None:
    """Solve puzzles, and tell one solution from none and from several.

    A puzzle is 81 cells in one line or nine, with . 0 _ * or x for a blank. CSV is read too. The
    exit status is 1 if any puzzle is invalid or unsolvable, or if singles stall on it.

    \b
    Examples:
      ruzzle sudoku solve --file puzzle.txt --strategy singles
      ruzzle sudoku solve --file many.csv --format plain
    """
    if strategy not in ALL_STRATEGIES:
        check_names_code(strategy, ALL_STRATEGIES)
    puzzles = _read(puzzle, file, encoding)
    many, negative = len(puzzles) > 1, False
    tally: Counter[str] = Counter()
    reports = []
    with progress("Solving", len(puzzles)) as update:
        for number, result in enumerate(_results(puzzles, strategy, time_limit), 1):
            verdict = _verdict(result, time_limit)
            if many:
                verdict = f"Puzzle {number}. {verdict}"
            if output_format == "table":
                print(f"{_side_by_side(result)}{verdict}", end="\n\n" if many else "\n")
            elif output_format == "plain":
                print(result.grid, result.status, sep="\t")
            else:
                reports.append(_report(result))
            if output_format != "table" and (result.status == "invalid" or not result.complete):
                note(verdict)
            tally[result.status] += 1
            negative |= result.complete and result.solution is None
            update(number)
    if output_format == "json":
        print_json(reports)
    if many:
        counts = ", ".join(f"{count:,} {status}" for status, count in tally.most_common())
        note(f"{len(puzzles):,} puzzles: {counts}.")
    if negative:
        answer_no()


def _read(text: str | None, file: str | None, encoding: str | None) -> list[Puzzle]:
    if (text is None) == (file is None):
        raise RuzzleError("give a puzzle as an argument (81 cells), or puzzles in --file")
    if text is None or text == "-":
        return read_puzzles("-" if file is None else file, encoding=encoding, on_note=note)
    if os.path.isfile(text):
        raise RuzzleError(f"{text} looks like a file's name; write --file {text}")
    return [Puzzle.parse(text, on_note=note)]


def _results(puzzles: list[Puzzle], strategy: str, time_limit: float) -> Iterator[Result]:
    if strategy in ALL_STRATEGIES:
        yield from (solve(puzzle, strategy, time_limit=time_limit) for puzzle in puzzles)
        return

    from ruzzle.user_code.failures import TimeLimitError
    from ruzzle.user_code.runner import Runner

    with Runner() as runner:
        for number, puzzle in enumerate(puzzles, 1):
            try:
                yield runner.call(solve_with_own_code, puzzle, strategy, seconds=time_limit)
            except TimeLimitError:
                yield Result(puzzle, "stalled", puzzle, complete=False)
            except RuzzleError as error:
                raise RuzzleError(f"puzzle {number}: {error}") from None


def _verdict(result: Result, time_limit: float) -> str:
    if result.status == "invalid":
        return f"Invalid: {'; '.join(map(str, result.puzzle.conflicts()))} (row,column from 0)."
    if not result.complete:
        return f"Stalled: the time limit of {time_limit:g} s came before anything was proved."
    if result.status == "stalled":
        filled = counted(len(result.filled), "cell")
        return f"Stalled: singles filled {filled}. For the rest, use --strategy backtracking."
    return _VERDICTS[result.status]


def _report(result: Result) -> dict[str, object]:
    report: dict[str, object] = {"status": result.status, "solution": result.solution}
    if result.status == "invalid":
        report["conflicts"] = [conflict._asdict() for conflict in result.puzzle.conflicts()]
    if result.status == "stalled":
        report |= {"grid": result.grid.marks, "complete": result.complete}
    return report


def _side_by_side(result: Result) -> str:
    """The givens, and beside them what was filled in, so that the two differ without colour."""
    from rich.text import Text

    grids = [result.puzzle, result.grid] if result.filled else [result.puzzle]
    rows = zip(*(_coloured(grid, result).split() for grid in grids), strict=True)
    screen = console()
    # Captured, so that print can put it above the progress bar.
    with screen.capture() as drawing:
        screen.print(Text("\n").join(Text("     ").join(row) for row in rows), soft_wrap=True)
    return drawing.get()


def _coloured(grid: Puzzle, result: Result) -> "Text":
    from rich.text import Text

    styles = dict.fromkeys(result.puzzle.givens, "bold") | dict.fromkeys(result.filled, "cyan")
    styles |= {cell: "bold red" for found in result.puzzle.conflicts() for cell in found.cells}
    text = Text(grid.drawn())
    digits = [at for at, character in enumerate(text.plain) if character.isdigit()]
    for at, cell in zip(digits, grid.givens, strict=True):
        text.stylize(styles[cell], at, at + 1)
    return text
