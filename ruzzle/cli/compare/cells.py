"""Measurements as they are written in a table."""

from math import log10

from ruzzle.cli.output import is_utf8
from ruzzle.compare.run import Outcome, Run, Timing

DASH = "-"
_BAR_WIDTH = 22


def seconds(amount: float) -> str:
    """A time to three figures, in the unit that suits it."""
    amount = float(f"{amount:.3g}")
    if amount >= 1:
        return f"{amount:,g} s"
    if amount >= 1e-3:
        return f"{amount * 1e3:.3g} ms"
    return f"{amount * 1e6:.3g} {'µs' if is_utf8() else 'us'}"


def timing(measured: Timing) -> str:
    """The median, and its spread if there was more than one run."""
    if not measured:
        return DASH
    spread = "" if measured.spread is None else f" {plus_or_minus()}{measured.spread:.0%}"
    return seconds(measured.seconds) + spread


def plus_or_minus() -> str:
    """The sign before a spread."""
    return "±" if is_utf8() else "+-"


def search_time(run: Run) -> str:
    """How long the search took, or at least would take, or why there is no telling."""
    if run.complete:
        return timing(run.search)
    if run.outcome is Outcome.CUT_SHORT and run.search:
        return f">{seconds(run.search.seconds)}"
    return run.outcome.replace("-", " ")


def time_until_stopped(run: Run) -> str:
    """How long an unfinished run would at least take in all, or else why it ended."""
    if run.outcome is Outcome.CUT_SHORT and run.search:
        return f">{seconds(run.one_board)}"
    return run.outcome.replace("-", " ")


def steps(run: Run) -> str:
    """The steps taken. A search that was cut short needs more."""
    return DASH if run.steps is None else f"{'' if run.complete else '>'}{run.steps:,}"


def count(amount: float | None) -> str:
    """A number in full, or as a power of ten when its digits are too many to read."""
    if amount is None:
        return DASH
    return f"{amount:,.0f}" if amount < 1e15 else f"{amount:.1e}"


def ratio(times: float) -> str:
    """A ratio as it is written in a table, such as `3.5x`."""
    if times < 0.1:
        return f"{times:.1g}x"
    return f"{times:.1f}x" if times < 10 else f"{count(times)}x"


def bar(times: float, most: float) -> str:
    """A bar on a log scale, for something so many times the least. It starts from half of that."""
    length = round(_BAR_WIDTH * log10(2 * max(times, 1)) / log10(2 * max(most, 10)))
    return ("█" if is_utf8() else "#") * length
