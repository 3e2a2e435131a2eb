"""`ruzzle compare`."""

import os
from contextlib import nullcontext
from importlib.util import find_spec
from pathlib import Path, PurePath

import click

from ruzzle.cli.compare import reports
from ruzzle.cli.options import FILE, GameOptions, board_options, game_options, time_limit_option
from ruzzle.cli.output import answer_no, format_option, note, progress
from ruzzle.compare.comparison import compare, strategies_to_run
from ruzzle.compare.problem import Limits, Problem, problem_for, usual_board
from ruzzle.compare.profiling import profile
from ruzzle.compare.sweeps import AXES, SMALL_BOARD, corner, sweep
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.writing import is_bare
from ruzzle.errors import RuzzleError
from ruzzle.strategies import BUILT_IN, DEFAULT, has_numba, numba_install_command
from ruzzle.text.files import MB, create
from ruzzle.text.shell import install_command
from ruzzle.user_code.strategies import check_strategy

_USUAL = Limits()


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
@time_limit_option(_USUAL.seconds, "Seconds for a strategy to prepare and search once.")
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
    reported. The exit status is 1 if a strategy finishes with a wrong answer.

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
    strategies = (
        _profiled(named, pstats)
        if profiling
        else strategies_to_run(named or _learners_strategies())
    )
    if not profiling and not has_numba() and set(named).isdisjoint(BUILT_IN):
        note(f"The compiled strategy is left out, since it needs Numba: {numba_install_command()}")
    kind = "" if plot is None else _picture_kind(plot)
    problem = _problem(game, " ".join(board) if board else None, file, size, axis)
    limits = Limits(time_limit, memory_limit * MB, repeats)

    # The file is made first, so that a name that will not do is refused before the long run.
    path = pstats if profiling else plot
    with nullcontext() if path is None else create(path) as new_file:
        report = _measure(strategies, problem, limits, axis, up_to, profiling)
        if new_file:
            report.save(new_file, kind)
    reports.show(report, output_format)
    if not report.agree:
        answer_no()


def _measure(
    strategies: list[str],
    problem: Problem,
    limits: Limits,
    axis: str | None,
    up_to: int | None,
    profiling: bool,
) -> reports.Report:
    with progress("Profiling", None if profiling else 1) as update:
        if profiling:
            return reports.of_profiles([profile(name, problem, limits) for name in strategies])
        if axis in AXES:
            return reports.of_sweep(sweep(AXES[axis], strategies, problem, up_to, limits, update))
        # Counting steps would slow the very run that the clock follows.
        [comparison] = compare(strategies, [problem], limits, update, counting=axis != "time")
        return reports.of_race(comparison) if axis else reports.of_comparison(comparison)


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


def _learners_strategies() -> list[str]:
    """In a word-grid exercise, the strategies in its solution, once that has been begun."""
    exercise = Exercise.around(Path.cwd())
    if not exercise or not exercise.has_named_strategies or is_bare(exercise):
        return []
    return [os.path.relpath(name) for name in exercise.strategies()]


def _profiled(named: tuple[str, ...], pstats: str | None) -> list[str]:
    strategies = list(dict.fromkeys(named)) or [DEFAULT]
    for name in strategies:
        check_strategy(name)
    if pstats == "-":
        raise RuzzleError("--pstats needs a file's name")
    if pstats is not None and len(strategies) > 1:
        raise RuzzleError("a pstats file holds one profile; name one --strategy")
    return strategies


def _picture_kind(path: str) -> str:
    kind = PurePath(path).suffix.lower().removeprefix(".")
    if kind not in ("png", "svg"):
        raise RuzzleError(f"{path}: a plot's name must end in .png or .svg")
    if find_spec("matplotlib") is None:
        raise RuzzleError(f"--plot needs matplotlib: {install_command('matplotlib>=3.9')}")
    return kind
