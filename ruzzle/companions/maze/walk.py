"""A person's walk through a maze, under the robot's rules but with a free choice at each fork."""

from enum import StrEnum

from ruzzle.board import Cell
from ruzzle.companions.maze.floor import Chalk, Floor
from ruzzle.companions.maze.maze import Maze, side_by_side
from ruzzle.errors import RuzzleError


class Move(StrEnum):
    """What came of trying a step. After any but the first three, the walker has not moved."""

    FORWARD = "forward"
    BACK = "back"
    GOAL = "goal"
    WALL = "wall"
    CHALKED = "chalked"
    TOO_FAR = "too-far"
    NOT_A_DEAD_END = "not-a-dead-end"


class Walk:
    """Someone in a maze with a piece of chalk, standing at first on the start."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._floor = Floor(maze.rows)
        self._chalk = Chalk(self._floor, maze.start)

    @property
    def line(self) -> list[Cell]:
        """The chalk line, from the start to where the walker stands."""
        return self._floor.cells(self._chalk.line)

    @property
    def ways(self) -> list[Cell]:
        """The open, unchalked cells beside the walker, in the order that the robot would try."""
        return self._floor.cells(self._chalk.ways())

    def step(self, to: tuple[int, int]) -> Move:
        """Judge a step, and take it if the rules allow.

        A step back is allowed only from a dead end: a rubbed-out cell cannot be entered again, so
        a way left untried there could be lost for good.
        """
        cell, line = Cell(*to), self._floor.cells(self._chalk.line[-2:])
        if line[-1] == self._maze.goal:
            raise RuzzleError("the walk is over: it has reached the goal")
        if not side_by_side(line[-1], cell):
            return Move.TOO_FAR
        if not self._maze.is_open(cell):
            return Move.WALL
        if cell in self.ways:
            self._chalk.forward(self._floor.place(cell))
            return Move.GOAL if cell == self._maze.goal else Move.FORWARD
        if cell != line[0]:
            return Move.CHALKED
        if self.ways:
            return Move.NOT_A_DEAD_END
        self._chalk.back()
        return Move.BACK
