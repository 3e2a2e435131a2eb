"""Make mazes by backtracking: go on at random, and remove each wall that is crossed."""

from random import Random

from ruzzle.board import Cell
from ruzzle.companions.maze.floor import Chalk, Floor, check_size
from ruzzle.companions.maze.maze import Maze
from ruzzle.companions.maze.notation import FLOOR, WALL
from ruzzle.errors import RuzzleError

_SMALLEST_SIDE = 5


def generate(width: int, height: int, *, seed: int | None = None, loops: int = 0) -> Maze:
    """A walled maze with the start at top left and the goal at bottom right.

    It has exactly one path, until `loops` more walls are knocked through (or all that can be).
    Walls take a cell each, so an even side leaves a double wall at the right or the bottom.
    """
    if min(width, height) < _SMALLEST_SIDE:
        smallest = f"{_SMALLEST_SIDE}x{_SMALLEST_SIDE}"
        raise RuzzleError(f"a {width}x{height} maze has no room for its walls; try {smallest}")
    check_size(width, height, "maze")
    if loops < 0:
        raise RuzzleError(f"the number of loops cannot be {loops}")
    # Only random() is promised to give the same numbers in every version of Python.
    random = Random(seed).random

    # Rooms lie at odd rows and columns, with a wall between each two.
    across, down = (width - 1) // 2, (height - 1) // 2
    rooms = Floor([FLOOR * across] * down)
    cells = [[WALL] * width for _ in range(height)]
    cells[1][1] = FLOOR
    chalk = Chalk(rooms, Cell(0, 0))
    while chalk.line:
        if ways := chalk.ways():
            chalk.forward(ways[int(random() * len(ways))])
            here, there = rooms.cells(chalk.line[-2:])
            cells[here.row + there.row + 1][here.column + there.column + 1] = FLOOR
            cells[2 * there.row + 1][2 * there.column + 1] = FLOOR
        else:
            chalk.back()

    if loops:
        walls = [
            (row, column)
            for row in range(1, 2 * down)
            for column in range(1 + row % 2, 2 * across, 2)
            if cells[row][column] == WALL
        ]
        for row, column in sorted(walls, key=lambda _: random())[:loops]:
            cells[row][column] = FLOOR
    return Maze(map("".join, cells), (1, 1), (2 * down - 1, 2 * across - 1))
