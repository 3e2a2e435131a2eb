"""`ruzzle solve`."""

from collections.abc import Callable

import click

from ruzzle.cli.options import (
    GameOptions,
    board_options,
    game_options,
    strategy_option,
    time_limit_option,
)
from ruzzle.cli.output import console, format_option, note, print_json, print_lines, table
from ruzzle.deadline import TIME_LIMIT
from ruzzle.errors import counted
from ruzzle.game.scoring import ScoredWord
from ruzzle.game.solver import Result, solve
from ruzzle.strategies import BUILT_IN, DEFAULT
from ruzzle.user_code.strategies import check_strategy

_ORDERS: dict[str, Callable[[ScoredWord], int | str]] = {
    "score": lambda found: -found.score,
    "length": lambda found: -len(found.word),
    "alpha": lambda found: found.word,
}


@click.command("solve")
@click.argument("board", nargs=-1, metavar="[BOARD]")
@board_options
@game_options()
@strategy_option(BUILT_IN, DEFAULT)
@time_limit_option(TIME_LIMIT)
@click.option("--top", type=click.IntRange(min=0), help="Show only the first so many words.")
@click.option("--all", "show_all", is_flag=True, help="Show every word in the table.")
@click.option("--sort", type=click.Choice(list(_ORDERS)), default="score", help="The words' order.")
@format_option()
def command(
    board: tuple[str, ...],
    file: str | None,
    size: str | None,
    game: GameOptions,
    strategy: str,
    time_limit: float,
    top: int | None,
    show_all: bool,
    sort: str,
    output_format: str,
) -> None:
    """Find every word on a board, with its best score and path.

    Put / between rows, a tile of several letters in brackets, a . for a hole, and :DL, :TL, :DW
    or :TW after a bonus tile. Ctrl-C stops the search and shows the words found so far.

    \b
    Examples:
      ruzzle solve pers/latg/sine/ters
      ruzzle solve "T:TL R S N / O H:TW E I / C I N V / E A D E" --top 5
      ruzzle solve --file board.txt --rules boggle --exclude my-words.txt
    """
    check_strategy(strategy)
    grid = game.board(" ".join(board) if board else None, file, size)
    result = solve(grid, game.words(), rules=game.rules, strategy=strategy, time_limit=time_limit)
    shown = sorted(result.words, key=_ORDERS[sort])[:top]
    if output_format == "plain":
        print_lines(found.word for found in shown)
    elif output_format == "json":
        from ruzzle.game.json_data import result_data

        print_json(result_data(result, shown))
    else:
        _print_table(result, shown, fit=top is None and not show_all)
    if not result.complete:
        note("Incomplete: the search was cut short, so these are only the words found so far.")


def _print_table(result: Result, shown: list[ScoredWord], fit: bool) -> None:
    from ruzzle.cli.drawing import LARGEST_BOARD_SHOWN, directions, print_board

    screen, grid = console(), result.grid
    if max(grid.width, grid.height) <= LARGEST_BOARD_SHOWN:
        print_board(screen, grid)
        room = screen.height - grid.height
    else:
        screen.print(f"A {grid.width}x{grid.height} board")
        room = screen.height - 1
    if fit:
        shown = shown[: min(20, max(5, room - 7))]
    if shown:
        words = table("Word", ">Score", "Path (row,column from 0)")
        words.columns[0].style = "cyan"
        for found in shown:
            words.add_row(found.word, str(found.score), directions(found.path))
        screen.print()
        screen.print(words)
    totals = f"{counted(len(result.words), 'word')}, {counted(result.total, 'point')}"
    totals += "" if result.complete else " (incomplete)"
    more = f" Showing {len(shown)}; --all shows them all." if fit else ""
    screen.print(f"\n{totals}.{more if len(shown) < len(result.words) else ''}")
