"""Draw mazes and pictures in the terminal, still or moving."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, pairwise
from time import sleep
from typing import TYPE_CHECKING

from ruzzle.board import Cell
from ruzzle.cli.output import console, is_utf8, note, print_lines
from ruzzle.companions.maze import Maze, Picture, Step, trace
from ruzzle.companions.maze.floor import Floor
from ruzzle.companions.maze.searches import spread
from ruzzle.errors import counted

if TYPE_CHECKING:
    from rich.text import Text

Styles = Mapping[str, str]
"""A style for each run of characters: "SG" styles every S and every G."""
Change = dict[Cell, str]
"""What one step draws. The last cell is where the robot now stands."""

_DIRECTIONS = {(0, 1): "right", (1, 0): "down", (0, -1): "left", (-1, 0): "up"}
_ARROWS, _ASCII_ARROWS = "→↓←↑", ">v<^"
_ROBOT, _RUBBED_OUT, _REACHED = "@", "x", "o"
_MAZE_STYLES = {
    "#": "blue",
    ".": "dim",
    f"SG{_ROBOT}": "bold yellow",
    _ARROWS + _ASCII_ARROWS + _REACHED: "bold green",
    _RUBBED_OUT: "red",
}
_FRAME_SECONDS, _FINAL_SECONDS = 0.04, 0.5
# A fast search is somewhere else in every frame, and a view that kept up would only flicker.
_FRAMES_PER_SCROLL = 10
# Each frame shows one step more for every so many already shown, so that a long search ends.
_STEPS_PER_SPEED_UP = 100
_CLICKS_SHOWN = 10


def cell_text(cell: Cell) -> str:
    """A cell as the options take it."""
    return f"{cell.row},{cell.column}"


def print_maze(maze: Maze, path: Sequence[Cell]) -> None:
    """Print the maze, with an arrow on each cell of the path."""
    cells, arrows = [list(row) for row in str(maze).split("\n")], _arrows()
    for here, there in pairwise(islice(path, 1, None)):
        cells[here.row][here.column] = arrows[_offset(here, there)]
    _print(list(map("".join, cells)), _MAZE_STYLES)


def print_picture(picture: Picture, click: Cell) -> None:
    """Print the picture, with the clicked colour standing out."""
    _print(picture.rows, _paint_style(picture, click))


def print_clicks(clicks: Iterator[Cell]) -> None:
    """Print how many clicks there are, and the first few."""
    first = list(islice(clicks, _CLICKS_SHOWN))
    rest = sum(1 for _ in clicks)
    print(f"{counted(len(first) + rest, 'click')} (row,column from 0):", *map(cell_text, first))
    if rest:
        print(f"Showing {len(first)}; --format plain shows them all.")


def print_steps(maze: Maze, steps: Iterable[Step]) -> None:
    """Print a line a step, as it is taken: a Rich table would hold millions of rows first."""
    width = max(len("From"), len(cell_text(Cell(maze.height, maze.width))))
    digits = max(len("Step"), len(str(2 * maze.width * maze.height)))
    line = f"{{:>{digits}}}  {{:{width}}}  {{:{width}}}  {{}}".format
    print(line("Step", "From", "To", "Move"))
    for number, step in enumerate(steps, 1):
        move, *others = [_DIRECTIONS[_offset(step.origin, way)] for way in step.ways] or ["back"]
        fork = f" (or {' or '.join(others)})" if others else ""
        print(line(number, cell_text(step.origin), cell_text(step.cell), move + fork))


def animate_search(maze: Maze, strategy: str) -> None:
    """Show a built-in strategy at work."""
    rows = str(maze).split("\n")
    changes = _spreading(maze) if strategy == "shortest" else _backtracking(maze)
    ends = {cell: rows[cell.row][cell.column] for cell in (maze.start, maze.goal)}
    kept = ({cell: ends.get(cell, mark) for cell, mark in change.items()} for change in changes)
    _animate(rows, kept, _MAZE_STYLES)


def animate_fill(before: Picture, after: Picture, click: Cell) -> None:
    """Show the cells being painted, in order."""
    changes = ({cell: after.rows[cell.row][cell.column]} for cell in before.region(click))
    _animate(before.rows, changes, _paint_style(after, click))


def _backtracking(maze: Maze) -> Iterator[Change]:
    arrows = _arrows()
    for step in trace(maze):
        left = arrows[_offset(step.origin, step.cell)] if step.forward else _RUBBED_OUT
        yield {step.origin: left, step.cell: _ROBOT}


def _spreading(maze: Maze) -> Iterator[Change]:
    floor = Floor(maze.rows)
    return ({floor.cell(place): _REACHED} for place, _ in spread(floor, maze))


def _animate(rows: Sequence[str], changes: Iterable[Change], styles: Styles) -> None:
    if not sys.stderr.isatty() or (screen := console(stderr=True)).is_dumb_terminal:
        note("There is no terminal to animate on, so here is only the result.")
        return
    cells, top, left = [list(row) for row in rows], 0, 0
    with suppress(KeyboardInterrupt), screen.screen() as view:
        for number, (steps, robot) in enumerate(_frames(cells, changes)):
            height, width = max(1, screen.height - 1), screen.width
            if number % _FRAMES_PER_SCROLL == 0:
                top = _scrolled(top, robot.row, height, len(rows))
                left = _scrolled(left, robot.column, width, len(rows[0]))
            window = ["".join(row[left : left + width]) for row in cells[top : top + height]]
            frame = _styled(window, styles)
            frame.append(f"\nStep {steps:,}, at {cell_text(robot)}. Ctrl-C skips to the result.")
            view.update(frame)
            sleep(_FRAME_SECONDS)
        sleep(_FINAL_SECONDS)


def _frames(cells: list[list[str]], changes: Iterable[Change]) -> Iterator[tuple[int, Cell]]:
    """Draw the changes on the cells. At each frame, yield the steps so far and the robot's cell."""
    changes, steps = iter(changes), 0
    while batch := list(islice(changes, 1 + steps // _STEPS_PER_SPEED_UP)):
        for change in batch:
            for robot, mark in change.items():
                cells[robot.row][robot.column] = mark
        steps += len(batch)
        yield steps, robot


def _scrolled(first: int, robot: int, room: int, length: int) -> int:
    """The first row or column in view. The view moves only when the robot leaves it."""
    if first <= robot < first + room:
        return first
    return max(0, min(robot - room // 2, length - room))


def _print(rows: Sequence[str], styles: Styles) -> None:
    if not sys.stdout.isatty():
        print_lines(rows)
    elif len(rows[0]) <= (screen := console()).width:
        screen.print(_styled(rows, styles), soft_wrap=True)
    else:
        note(f"{len(rows[0]):,} columns are too wide to draw here; pipe this into `less -S`.")


def _styled(rows: Sequence[str], styles: Styles) -> "Text":
    from rich.text import Text

    text = Text("\n".join(rows), no_wrap=True, overflow="crop")
    for marks, style in styles.items():
        text.highlight_regex(f"[{re.escape(marks)}]+", style)
    return text


def _paint_style(picture: Picture, click: Cell) -> Styles:
    row, column = click
    return {picture.rows[row][column]: "bold green"}


def _arrows() -> dict[tuple[int, int], str]:
    return dict(zip(_DIRECTIONS, _ARROWS if is_utf8() else _ASCII_ARROWS, strict=True))


def _offset(here: Cell, there: Cell) -> tuple[int, int]:
    return there.row - here.row, there.column - here.column
