"""`ruzzle best`."""

from math import isfinite

import click

from ruzzle.batch.best import HillClimber
from ruzzle.board.size import size_of
from ruzzle.cli.options import (
    GameOptions,
    game_options,
    seed_option,
    size_option,
    threads_option,
    time_limit_option,
)
from ruzzle.cli.output import console, format_option, note, print_json, progress
from ruzzle.deadline import TIME_LIMIT, Deadline
from ruzzle.errors import counted
from ruzzle.game.json_data import grid_data


@click.command("best")
@size_option
@seed_option
@game_options()
@time_limit_option(TIME_LIMIT)
@threads_option
@format_option()
def command(
    size: str,
    seed: int | None,
    game: GameOptions,
    time_limit: float,
    threads: int | None,
    output_format: str,
) -> None:
    """Search for the highest-scoring board of a size, by hill climbing from random boards.

    It stops when three climbs reach the same best total, at the time limit, or on Ctrl-C. The
    board is the best that it found, which is no proof that none is better.

    \b
    Example:
      ruzzle best --size 3x3 --rules boggle --seed 1
    """
    deadline = Deadline(time_limit)
    climber = HillClimber(game.words(), game.rules, size_of(size), seed, note)
    timed = isfinite(time_limit)
    with progress("Climbing", time_limit if timed else None) as update:

        def show(total: int) -> None:
            update(time_limit - deadline.seconds_left if timed else 0, f"Best so far: {total:,}")

        best = climber.search(deadline, threads, show)

    if output_format == "json":
        counts = {"total": best.total, "boards_scored": best.boards_scored}
        print_json({**grid_data(best.grid), **counts, "complete": best.complete})
    elif output_format == "plain":
        print(best.grid)
        note(counted(best.total, "point"))
    else:
        from ruzzle.cli.drawing import print_board

        screen = console()
        print_board(screen, best.grid)
        points, boards = counted(best.total, "point"), counted(best.boards_scored, "board")
        screen.print(f"\n{points}, the best of {boards} scored.")
    if not best.total:
        note("No board that it tried holds a word that scores.")
    elif not best.complete:
        note("The search was cut short; more time may find a better board.")
