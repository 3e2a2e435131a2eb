"""What `ruzzle compare` shows in the terminal."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence

from rich.table import Table
from rich.text import Text

from ruzzle.cli.compare import cells
from ruzzle.cli.output import escape_controls, table
from ruzzle.compare import findings
from ruzzle.compare.comparison import Comparison
from ruzzle.compare.profiling import Profile
from ruzzle.compare.run import Outcome, Run
from ruzzle.compare.sweeps import Sweep
from ruzzle.errors import counted
from ruzzle.strategies import BUILT_IN
from ruzzle.text.files import MB

Blocks = Iterator[str | Table]
"""Paragraphs and tables, to be printed with a blank line between them."""

_HOTTEST = 10


def for_comparison(comparison: Comparison) -> Blocks:
    """The figures, bars with ratios, and what follows from them."""
    yield _heading(comparison)
    headings = ["Strategy", ">Words", "Done", ">Steps", ">Prepare", ">Search", ">Peak MiB"]
    figures = _table(headings, map(_figures, comparison.runs))
    for column in figures.columns[1:]:
        column.no_wrap = True
    yield figures
    yield from _bars(comparison)
    yield _key()
    yield _conclusions(comparison)


def against_a_mark(comparison: Comparison, next_mark: str, marks: Sequence[str]) -> Blocks:
    """One table: the learner's strategies and the mark to aim at, and below a gap all the rest."""
    [aim] = [run for run in comparison.runs if run.strategy == next_mark]
    own = [run for run in comparison.runs if run.strategy not in (*marks, *BUILT_IN)]
    rest = [run for run in comparison.runs if run not in (*own, aim)]
    rows = [_against(run, aim) for run in (*own, aim)]
    rows.append([])
    rows += [_against(run, aim) for run in rest]
    headings = ["Strategy", ">Words", ">Time", f">/ {next_mark}", ">Steps", ">Peak MiB"]
    figures = _table(headings, rows)
    figures.columns[0].no_wrap = True
    yield _heading(comparison)
    yield figures
    about_time = f"Time is to prepare and search once. The next column divides it by {next_mark}'s."
    yield f"{about_time}\n{_key()}"
    yield _conclusions(comparison)


def for_race(comparison: Comparison) -> Blocks:
    """How many right words each strategy had found by each moment."""
    yield _heading(comparison)
    timelines = [run.found_at for run in comparison.runs]
    rows = [
        [cells.seconds(moment), *(f"{bisect_right(line, moment):,}" for line in timelines)]
        for moment in comparison.moments
    ]
    yield "Right words found, preparation included:"
    yield _table([">After", *(f">{run.strategy}" for run in comparison.runs)], rows)
    yield "\n".join(findings.agreement([comparison]))


def for_sweep(sweep: Sweep) -> Blocks:
    """Times and steps at each point, then what follows from them."""
    yield f"{findings.describe_sweep(sweep)}."
    yield "Search:"
    yield _by_point(sweep, _judged_search_time)
    yield "Preparation:"
    yield _by_point(sweep, lambda run: cells.timing(run.prepare))
    yield "Steps:"
    yield _by_point(sweep, cells.steps)
    if sweep.paths:
        yield f"Paths of exactly n cells, and the kata's estimate of {findings.formula(sweep)}^n:"
        rows = [
            [str(n), cells.count(exact), cells.count(estimate), _too_high(exact, estimate)]
            for n, (exact, estimate) in sweep.paths.items()
        ]
        yield _table([">n", ">Paths", ">Estimate", ">Estimate / paths"], rows)
        yield "Steps outnumber paths in path-generation: each length walks the shorter again."
    paybacks = [
        [sweep.axis.label(value), payback.strategy, payback.rival, cells.count(payback.boards)]
        for value, comparison in sweep.points.items()
        for payback in comparison.paybacks
    ]
    if paybacks:
        yield "When preparation pays:"
        yield _table([f">{sweep.axis.title}", "Strategy", "Overtakes", ">After boards"], paybacks)
    yield f"{_key()}\nA blank was not run: the strategy had hit a limit on a smaller problem."
    yield "\n".join([*findings.crossover(sweep), *findings.agreement(list(sweep.points.values()))])


def for_profiles(profiles: Sequence[Profile]) -> Blocks:
    """Each strategy's hottest functions."""
    for profile in profiles:
        if not (functions := profile.functions):
            continue
        total = sum(function.own_seconds for function in functions)
        yield f"{profile.strategy}: {cells.seconds(total)} under the profiler, which slows it."
        rows = [
            [
                f"{own / (total or 1):.0%}",
                *map(cells.seconds, (own, with_calls)),
                f"{calls:,}",
                name,
                place,
            ]
            for name, place, calls, own, with_calls in functions[:_HOTTEST]
        ]
        yield _table([">Share", ">Own", ">Total", ">Calls", "Function", "Place"], rows)
    if any(profile.pstats for profile in profiles):
        yield "Own is the time in the function itself; Total adds the functions that it calls."


def _heading(comparison: Comparison) -> str:
    found = counted(len(comparison.answer.words), "word")
    least = "at least " if comparison.answer.unchecked else ""
    return f"{findings.describe_problem(comparison.problem)}: {least}{found} to find."


def _key() -> str:
    return (
        f"Times are medians, {cells.plus_or_minus()} the median deviation. "
        "A step adds one cell to a path.\nA dash stands for what could not be measured or counted."
    )


def _conclusions(comparison: Comparison) -> str:
    paybacks = map(findings.payback_sentence, comparison.paybacks)
    return "\n".join([*paybacks, *findings.agreement([comparison])])


def _against(run: Run, mark: Run) -> list[str | Text]:
    """A run's row, with the times that the marks are judged by."""
    time: str | Text
    ratio = cells.DASH
    if run.wrong:
        time = Text("wrong", "bold red")
    elif run.complete:
        time = cells.timing(run.unhindered)
        ratio = cells.ratio(run.unhindered.seconds / mark.unhindered.seconds)
    else:
        time = Text(cells.time_until_stopped(run), "yellow")
    memory = cells.count(run.peak_memory / MB)
    return [run.strategy, f"{len(run.found):,}", time, ratio, cells.steps(run), memory]


def _figures(run: Run) -> list[str | Text]:
    if run.wrong:
        done = Text("wrong", "bold red")
    else:
        done = Text("yes", "green") if run.complete else Text("no", "yellow")
    times = cells.timing(run.prepare), cells.search_time(run)
    memory = cells.count(run.peak_memory / MB)
    name = run.strategy.replace(".py:", ".py: ")  # A long name can wrap at the space.
    return [name, f"{len(run.found):,}", done, cells.steps(run), *times, memory]


def _bars(comparison: Comparison) -> Blocks:
    """Bars of each run against the fastest right one. A run that was cut short gets a bound."""
    right = comparison.right_runs
    shown = [
        run
        for run in comparison.runs
        if run in right or (run.outcome is Outcome.CUT_SHORT and run.search)
    ]
    if not right or len(shown) < 2:
        return
    fastest = min(run.search.seconds for run in right)
    fastest_in_all = min(run.one_board for run in right)
    slowest = max(run.search.seconds for run in shown)
    rows: list[list[str | Text]] = []
    for run in shown:
        over, colour = ("", "cyan") if run.complete else (">", "yellow")
        ratios = run.search.seconds / fastest, run.one_board / fastest_in_all
        bar = Text(cells.bar(ratios[0], slowest / fastest), colour, overflow="crop")
        rows.append([run.strategy, bar, *(over + cells.ratio(times) for times in ratios)])
    yield _table(["Strategy", "Search, on a log scale", ">Search", ">With preparation"], rows)


def _by_point(sweep: Sweep, cell: Callable[[Run], str]) -> Table:
    rows = [
        [
            sweep.axis.label(value),
            *(cell(run) if (run := each.run_of(name)) else "" for name in sweep.strategies),
        ]
        for value, each in sweep.points.items()
    ]
    return _table([f">{heading}" for heading in (sweep.axis.title, *sweep.strategies)], rows)


def _judged_search_time(run: Run) -> str:
    return "wrong" if run.wrong else cells.search_time(run)


def _too_high(exact: int | None, estimate: float) -> str:
    return cells.ratio(estimate / exact) if exact else cells.DASH


def _table(headings: Iterable[str], rows: Iterable[Sequence[str | Text]]) -> Table:
    made = table(*map(escape_controls, headings))
    for row in rows:
        made.add_row(*(escape_controls(cell) if isinstance(cell, str) else cell for cell in row))
    return made
