"""The robot's search, step by step. It tries right, down, left, up."""

from collections.abc import Iterator
from typing import NamedTuple

from ruzzle.board import Cell
from ruzzle.companions.maze.floor import Chalk, Floor
from ruzzle.companions.maze.maze import Maze


class Step(NamedTuple):
    """One step of the robot's, from `origin` to `cell`.

    `ways` are the open, unchalked cells beside the origin, in the order that the robot tries them.
    It takes the first. With none, it rubs out the origin and steps back.
    """

    origin: Cell
    cell: Cell
    ways: tuple[Cell, ...]

    @property
    def forward(self) -> bool:
        """Whether the chalk line grew."""
        return bool(self.ways)

    @property
    def at_fork(self) -> bool:
        """Whether the robot had a choice."""
        return len(self.ways) > 1


def trace(maze: Maze) -> Iterator[Step]:
    """Every step forward and back, as it is taken, until the goal or until all has been tried."""
    floor = Floor(maze.rows)
    chalk, here = Chalk(floor, maze.start), maze.start
    for ways in chalk.roam():
        if here == maze.goal:
            return
        origin, here = here, floor.cell(chalk.line[-1])
        yield Step(origin, here, tuple(floor.cells(ways)))


def first_dead_end(maze: Maze) -> Cell | None:
    """Where the robot first finds no way on; None if it walks straight to the goal."""
    floor = Floor(maze.rows)
    chalk, goal = Chalk(floor, maze.start), floor.place(maze.goal)
    while chalk.line[-1] != goal:
        if not (ways := chalk.ways()):
            return floor.cell(chalk.line[-1])
        chalk.forward(ways[0])
    return None


def without_chalk(maze: Maze) -> Iterator[Cell]:
    """The cells that a robot steps to if it does not mark them. It usually goes on for ever."""
    floor, here = Floor(maze.rows), maze.start
    while here != maze.goal:
        beside = floor.cells(floor.place(here) + step for step in floor.directions)
        if not (ways := list(filter(maze.is_open, beside))):
            return
        here = ways[0]
        yield here
