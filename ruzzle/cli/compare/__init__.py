"""`ruzzle compare`."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from importlib.util import find_spec
from pathlib import PurePath
from typing import BinaryIO

import click
from click.core import ParameterSource

from ruzzle.cli.compare import reports
from ruzzle.cli.compare.learner import Learner
from ruzzle.cli.options import FILE, GameOptions, board_options, game_options, time_limit_option
from ruzzle.cli.output import answer_no, format_option, note, progress
from ruzzle.compare.comparison import Comparison, RunsWanted, compare
from ruzzle.compare.measuring import Measurer
from ruzzle.compare.problem import Limits, Problem, problem_for, usual_board
from ruzzle.compare.profiling import profile
from ruzzle.compare.sweeps import AXES, SMALL_BOARD, Sweep, corner, sweep
from ruzzle.dojo.marks import EXCUSED, TOP_RUNG_SECONDS
from ruzzle.errors import RuzzleError
from ruzzle.strategies import BUILT_IN, DEFAULT, available, how_to_get_numba
from ruzzle.text.files import MB, create
from ruzzle.text.shell import install_command
from ruzzle.user_code.strategies import check_strategy
from ruzzle.user_code.worker.output import LEFT_OUT

_USUAL = Limits()
_LINES_AT_EACH_END = 10
# Trying every path cannot get through the marks' problem, and this is long enough to show that.
_PATH_GENERATION_SECONDS = 0.5


@click.command("compare")
@click.argument("board", nargs=-1, metavar="[BOARD]")
@board_options
@game_options()
@click.option(
    "--strategy",
    "named",
    multiple=True,
    metavar="NAME",
    help=f"{', '.join(BUILT_IN)}, FILE.py or MODULE:NAME. Repeatable. "
    "Unless you name a built-in one, they all run beside yours. "
    "In an exercise, yours run unasked.",
)
@time_limit_option(
    _USUAL.seconds,
    "Seconds to prepare and search once; 30 for a kata's solve, "
    "and 0.5 for path generation beside the marks.",
)
@click.option(
    "--memory-limit",
    type=click.IntRange(min=1),
    default=_USUAL.memory // MB,
    metavar="MB",
    help="Memory for a strategy's process.",
)
@click.option(
    "--runs",
    "repeats",
    type=click.IntRange(min=1),
    metavar="N",
    help="Timed runs of each strategy; by default 5, or 3 if they are slow.",
)
@click.option(
    "--sweep",
    "axis",
    type=click.Choice([*AXES, "time"]),
    help="Grow the board, the longest word or the list; or show words found against time.",
)
@click.option(
    "--up-to",
    type=click.IntRange(min=1),
    metavar="N",
    help="The side, length or number of words at which a sweep ends.",
)
@click.option("--plot", type=FILE, metavar="FILE", help="Draw the result in a new .png or .svg.")
@click.option("--profile", "profiling", is_flag=True, help="Show a strategy's hottest functions.")
@click.option("--pstats", type=FILE, metavar="FILE", help="Profile, and save that in a new file.")
@format_option()
def command(
    board: tuple[str, ...],
    file: str | None,
    size: str | None,
    game: GameOptions,
    named: tuple[str, ...],
    time_limit: float,
    memory_limit: int,
    repeats: int | None,
    axis: str | None,
    up_to: int | None,
    plot: str | None,
    profiling: bool,
    pstats: str | None,
    output_format: str,
) -> None:
    """Measure strategies side by side, and check their answers.

    Each runs in its own process, so one that hangs, crashes or eats memory is stopped and
    reported. The exit status is 1 if a strategy crashes or gives a wrong answer. In an exercise,
    yours are set against three marks of speed.

    A step adds one cell to a path: any free neighbour in path-generation, one that continues the
    word in hand in word-search, one that continues any word still to find in prefix-pruning.

    \b
    Examples:
      ruzzle compare
      ruzzle compare --strategy solution.py
      ruzzle compare --sweep size --plot size.png
      ruzzle compare --profile --strategy word-search
    """
    profiling = profiling or pstats is not None
    if up_to is not None and axis not in AXES:
        raise RuzzleError("--up-to goes with --sweep size, length or words")
    if profiling and (axis or repeats or plot is not None):
        raise RuzzleError("a profile is of one run; leave out --sweep, --runs and --plot")
    learner = Learner()
    named = tuple(dict.fromkeys(named))
    for name in named:
        check_strategy(name)
    names = _profiled(named, learner, pstats) if profiling else _compared(named, learner)
    kind = "" if plot is None else _picture_kind(plot)
    problem = _problem(game, " ".join(board) if board else None, file, size, axis)
    marks = {} if profiling or axis else learner.marks_for(names, problem)
    limits = Limits(time_limit, memory_limit * MB, repeats)
    measurers = _measurers(names, marks, limits, learner)
    runs_wanted = learner.runs_wanted if marks else None

    # The file is made first, so that a name that will not do is refused before the long run.
    path = pstats if profiling else plot
    with nullcontext() if path is None else create(path) as new_file, _running(measurers):
        if profiling:
            report = _profile(measurers, problem, new_file)
        else:
            result, report = _measure(measurers, problem, axis, up_to, runs_wanted)
            if marks and isinstance(result, Comparison):
                report = learner.with_standing(report, result)
            if new_file:
                from ruzzle.compare import plots

                plots.save(result, axis == "time", new_file, kind)
    reports.show(report, output_format)
    if not report.agree:
        answer_no()


def _measurers(
    names: list[str], marks: dict[str, str], limits: Limits, learner: Learner
) -> list[Measurer]:
    """A measurer for each strategy and mark. Unless one is given, the time limit suits each."""
    source = click.get_current_context().get_parameter_source("time_limit")

    def seconds_for(name: str) -> float:
        if source is not ParameterSource.DEFAULT:
            return limits.seconds
        if learner.must_pass_top_rung(name):
            return TOP_RUNG_SECONDS
        if marks and (name == "path-generation" or name.endswith(EXCUSED)):
            return _PATH_GENERATION_SECONDS
        return limits.seconds

    # The user's own go first, so that one that cannot be loaded is refused before the long wait.
    in_order = sorted([*names, *marks], key=lambda name: name in BUILT_IN)
    return [
        Measurer(name, limits._replace(seconds=seconds_for(name)), marks.get(name))
        for name in in_order
    ]


@contextmanager
def _running(measurers: list[Measurer]) -> Iterator[None]:
    """Afterwards, end their processes and show both ends of what each printed."""
    try:
        yield
    finally:
        for measurer in measurers:
            measurer.runner.stop()
    for measurer in measurers:
        if lines := measurer.runner.take_output().splitlines():
            if len(lines) > 2 * _LINES_AT_EACH_END:
                lines[_LINES_AT_EACH_END:-_LINES_AT_EACH_END] = [LEFT_OUT]
            note("\n  ".join([f"{measurer.name} printed, which slows it:", *lines]))


def _measure(
    measurers: list[Measurer],
    problem: Problem,
    axis: str | None,
    up_to: int | None,
    runs_wanted: RunsWanted | None,
) -> tuple[Comparison | Sweep, reports.Report]:
    with progress("Measuring", 1) as update:
        if axis in AXES:
            swept = sweep(AXES[axis], measurers, problem, up_to, update)
            return swept, reports.of_sweep(swept)
        # Counting steps would slow the very run that the clock follows.
        counting = axis != "time"
        [result] = compare(measurers, [problem], update, counting, runs_wanted)
        return result, reports.of_race(result) if axis else reports.of_comparison(result)


def _profile(measurers: list[Measurer], problem: Problem, file: BinaryIO | None) -> reports.Report:
    with progress("Profiling", None):
        profiles = [profile(measurer, problem) for measurer in measurers]
    report = reports.of_profiles(profiles)
    if file:
        if not profiles[0].pstats:
            raise RuzzleError(f"there is no profile to save: {report.failures[0]}")
        file.write(profiles[0].pstats)
    return report


def _problem(
    game: GameOptions, board: str | None, file: str | None, size: str | None, axis: str | None
) -> Problem:
    if board is not None or file is not None:
        return problem_for(game.board(board, file, size), game.words(), game.rules)
    if size is not None:
        raise RuzzleError("--size is the shape of a board that you give; give one, or --sweep size")
    words = game.words()
    grid = usual_board(words)
    return problem_for(corner(grid, SMALL_BOARD) if axis == "words" else grid, words, game.rules)


def _compared(named: tuple[str, ...], learner: Learner) -> list[str]:
    if any(name in BUILT_IN for name in named):
        return list(named)
    if "compiled" not in available():
        note(f"The compiled strategy is left out, since it needs Numba: {how_to_get_numba()}")
    return [*(named or learner.strategies), *available()]


def _profiled(named: tuple[str, ...], learner: Learner, pstats: str | None) -> list[str]:
    if pstats == "-":
        raise RuzzleError("--pstats needs a file's name")
    if pstats is not None and len(named) > 1:
        raise RuzzleError("a pstats file holds one profile; name one --strategy")
    return list(named) or learner.strategies[:1] or [DEFAULT]


def _picture_kind(path: str) -> str:
    kind = PurePath(path).suffix.lower().removeprefix(".")
    if kind not in ("png", "svg"):
        raise RuzzleError(f"{path}: a plot's name must end in .png or .svg")
    if find_spec("matplotlib") is None:
        raise RuzzleError(f"--plot needs matplotlib: {install_command('matplotlib>=3.9')}")
    return kind
