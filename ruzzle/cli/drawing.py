"""Draw boards and paths in the terminal."""

from itertools import pairwise

from rich.console import Console
from rich.text import Text

from ruzzle.board import Bonus, Cell, Grid, notation
from ruzzle.board.tracer import Path
from ruzzle.cli.output import is_utf8
from ruzzle.text.languages import language_for

LARGEST_BOARD_SHOWN = 12

_BONUS_STYLES = {Bonus.DL: "green", Bonus.TL: "blue", Bonus.DW: "yellow", Bonus.TW: "red"}
_ARROWS = dict(zip(Cell(0, 0).around(), "↖↑↗←→↙↓↘", strict=True))


def print_board(screen: Console, grid: Grid) -> None:
    """Print the board so that it can be pasted back in."""
    picture = Text(notation.on_several_lines(grid.rows, grid.bonuses, grid.language), style="bold")
    for bonus, style in _BONUS_STYLES.items():
        picture.highlight_regex(rf"\S+:{bonus}", style)
    screen.print(picture, soft_wrap=True)


def print_path(screen: Console, grid: Grid, path: Path) -> None:
    """Print the board, or on a large one the part that matters, with the path's tiles numbered."""
    labels = notation.labels(grid.rows, grid.bonuses, grid.language)
    for number, cell in enumerate(path, 1):
        labels[cell.row][cell.column] = f"{number}{labels[cell.row][cell.column]}"
    rows = _window([cell.row for cell in path], grid.height)
    columns = _window([cell.column for cell in path], grid.width)
    lower = language_for(grid.language).lower
    width = max(len(labels[row][column]) for row in rows for column in columns)
    for row in rows:
        line = Text()
        for column in columns:
            on_path = (row, column) in path
            label = labels[row][column] if on_path else lower(labels[row][column])
            line.append("  " + label.rjust(width), "bold green" if on_path else "dim")
        screen.print(line, soft_wrap=True)


def directions(path: Path) -> str:
    """The first cell and then an arrow a step; every cell, where arrows cannot be shown."""
    cells = [f"{row},{column}" for row, column in path]
    if not is_utf8():
        return " ".join(cells)
    steps = (Cell(to.row - at.row, to.column - at.column) for at, to in pairwise(path))
    return " ".join([cells[0], *(_ARROWS[step] for step in steps)])


def _window(places: list[int], size: int) -> range:
    return (
        range(size)
        if size <= LARGEST_BOARD_SHOWN
        else range(max(0, min(places) - 1), min(size, max(places) + 2))
    )
