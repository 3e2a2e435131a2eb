"""Comparisons as pictures. This needs matplotlib, the `plot` extra."""

from collections.abc import Sequence
from typing import BinaryIO

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import EngFormatter, LogLocator, NullLocator

from ruzzle.compare.comparison import Comparison
from ruzzle.compare.findings import describe_problem, describe_sweep, formula
from ruzzle.compare.run import Run, Timing
from ruzzle.compare.sweeps import Sweep
from ruzzle.strategies import BUILT_IN
from ruzzle.text.files import MB

# Okabe and Ito's colours, which the colour-blind can tell apart.
_COLOURS = ("#D55E00", "#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_MARKERS = "osD^vP*"
_MOST_EVEN_SIDE = 10
_X_LABELS = {"size": "Board", "length": "Longest word, in letters", "words": "Words in the list"}


def save(result: Comparison | Sweep, is_race: bool, file: BinaryIO, kind: str) -> None:
    """Draw the result, and write it as `png` or `svg`."""
    if isinstance(result, Sweep):
        figure = sweep_figure(result)
    else:
        figure = race_figure(result) if is_race else comparison_figure(result)
    with rc_context({"svg.hashsalt": "ruzzle"}):
        figure.savefig(file, format=kind, dpi=110, metadata={"Date": None})


def comparison_figure(comparison: Comparison) -> Figure:
    """Bars of preparation, search and memory."""
    runs = comparison.runs
    figure = _figure(describe_problem(comparison.problem), height=1.6 + 0.45 * len(runs))
    prepare, search, memory = figure.subplots(1, 3, sharey=True)
    styles = _styles([run.strategy for run in runs])
    for row, run in enumerate(runs):
        colour = styles[run.strategy].get_color()
        for axes, timing in (prepare, run.prepare), (search, run.search):
            if timing:
                hatch = "//" if axes is search and not run.complete else None
                axes.barh(row, timing.seconds, xerr=_range(timing), color=colour, hatch=hatch)
        memory.barh(row, run.peak_memory / MB, color=colour)
    prepare.set_yticks(range(len(runs)), [_name(run) for run in runs], parse_math=False)
    prepare.invert_yaxis()
    for axes, title in (prepare, "Preparation"), (search, "Search"):
        axes.set(title=title, xscale="log")
        least, most = axes.get_xlim()
        axes.set_xlim(least / 10, most)
        axes.xaxis.set_major_locator(LogLocator(numticks=5))
        axes.xaxis.set_major_formatter(EngFormatter("s"))
        axes.xaxis.set_minor_locator(NullLocator())
    memory.set(title="Peak memory, MiB")
    return figure


def race_figure(comparison: Comparison) -> Figure:
    """Right words found against time."""
    figure = _figure(describe_problem(comparison.problem))
    axes = figure.subplots()
    styles = _styles([run.strategy for run in comparison.runs])
    moments = [moment for run in comparison.runs for moment in run.found_at]
    end = max(comparison.moments[-1], 1e-3)
    start = min([end / 10, *moments]) / 2
    for run in comparison.runs:
        found_at = run.found_at
        style = styles[run.strategy]
        counts = [*range(len(found_at) + 1), len(found_at)]
        axes.step([start, *found_at, end], counts, where="post", color=style.get_color())
        style.set(label=_name(run), marker="")
    axes.set(xscale="log", xlabel="Time, preparation included", ylabel="Words found")
    axes.xaxis.set_major_formatter(EngFormatter("s"))
    axes.grid(alpha=0.25)
    _legend(figure, list(styles.values()))
    return figure


def sweep_figure(sweep: Sweep) -> Figure:
    """Search time, preparation and steps along the sweep. A hollow mark did not finish."""
    figure = _figure(describe_sweep(sweep))
    x_label = _X_LABELS[sweep.axis.name]
    search, prepare, steps = figure.subplots(1, 3)
    styles = _styles(sweep.strategies)
    for strategy, style in styles.items():
        runs = {x: run for x, each in sweep.points.items() if (run := each.run_of(strategy))}
        stopped = {x for x, run in runs.items() if not run.complete}
        _curve(search, style, {x: run.search for x, run in runs.items() if run.search}, stopped)
        _curve(prepare, style, {x: run.prepare for x, run in runs.items() if run.prepare}, set())
        counts = {x: Timing((run.steps,)) for x, run in runs.items() if run.steps}
        _curve(steps, style, counts, stopped)
    keys = [*styles.values(), *_theory(steps, sweep)]
    if not all(run.complete for each in sweep.points.values() for run in each.runs):
        keys.append(Line2D([], [], ls="", marker="o", c="grey", mfc="w", label="did not finish"))
    for axes, title in (search, "Search"), (prepare, "Preparation"), (steps, "Steps"):
        axes.set(title=title, xlabel=x_label, yscale="log" if axes.lines else "linear")
        axes.yaxis.set_major_formatter(EngFormatter("" if axes is steps else "s"))
        axes.yaxis.set_minor_locator(NullLocator())
        axes.grid(alpha=0.25)
        _mark_values(axes, sweep)
    _legend(figure, keys)
    return figure


def _figure(title: str, height: float = 4.2) -> Figure:
    figure = Figure(figsize=(10, height), layout="constrained")
    figure.suptitle(title)
    return figure


def _styles(strategies: Sequence[str]) -> dict[str, Line2D]:
    """A built-in strategy looks the same in every plot."""
    order = list(dict.fromkeys([*BUILT_IN, *strategies]))
    numbers = {name: order.index(name) % len(_COLOURS) for name in strategies}
    return {
        name: Line2D([], [], color=_COLOURS[n], marker=_MARKERS[n], markersize=5, label=name)
        for name, n in numbers.items()
    }


def _curve(axes: Axes, style: Line2D, points: dict[int, Timing], hollow: set[int]) -> None:
    if not points:
        return
    colour = style.get_color()
    axes.plot(list(points), [timing.seconds for timing in points.values()], color=colour)
    for x, timing in points.items():
        fill = "white" if x in hollow else colour
        axes.errorbar(
            x, timing.seconds, _range(timing), marker=style.get_marker(), ms=5, c=colour, mfc=fill
        )


def _theory(axes: Axes, sweep: Sweep) -> list[Line2D]:
    exact = {length: paths.exact for length, paths in sweep.paths.items() if paths.exact}
    if not exact:
        return []
    estimates = [paths.estimate for paths in sweep.paths.values()]
    return [
        *axes.plot(list(exact), list(exact.values()), "k--", lw=1, label="paths of n cells"),
        *axes.plot(list(sweep.paths), estimates, "k:", lw=1, label=f"estimate, {formula(sweep)}ⁿ"),
    ]


def _mark_values(axes: Axes, sweep: Sweep) -> None:
    values = list(sweep.points)
    if sweep.axis.name == "words" or (sweep.axis.name == "size" and values[-1] > _MOST_EVEN_SIDE):
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
    if sweep.axis.name == "words":
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    else:
        ticks = values[:: (len(values) + 7) // 8]
        axes.set_xticks(ticks, [sweep.axis.label(value) for value in ticks])


def _legend(figure: Figure, keys: list[Line2D]) -> None:
    labels = [str(key.get_label()) for key in keys]
    columns = len(keys) if len(keys) <= 5 else 4
    legend = figure.legend(keys, labels, loc="outside lower center", ncols=columns, frameon=False)
    for text in legend.get_texts():
        text.set_parse_math(False)


def _range(timing: Timing) -> list[list[float]]:
    return [[timing.seconds - min(timing)], [max(timing) - timing.seconds]]


def _name(run: Run) -> str:
    if run.complete:
        return run.strategy + (" (wrong)" if run.wrong else "")
    return f"{run.strategy} ({run.outcome.replace('-', ' ')})"
