"""A robot with a piece of chalk: backtracking through mazes, and flood fill.

>>> from ruzzle.companions.maze import Maze, solve
>>> maze = Maze(["..", ".."], start=(0, 0), goal=(1, 0))
>>> [tuple(cell) for cell in solve(maze)]
[(0, 0), (0, 1), (1, 1), (1, 0)]
>>> [tuple(cell) for cell in solve(maze, "shortest")]
[(0, 0), (1, 0)]
"""

from ruzzle.companions.maze.generator import generate
from ruzzle.companions.maze.maze import Maze
from ruzzle.companions.maze.picture import Picture
from ruzzle.companions.maze.robot import Step, first_dead_end, trace, without_chalk
from ruzzle.companions.maze.strategies import STRATEGIES, solve
from ruzzle.companions.maze.walk import Move, Walk

__all__ = [
    "STRATEGIES",
    "Maze",
    "Move",
    "Picture",
    "Step",
    "Walk",
    "first_dead_end",
    "generate",
    "solve",
    "trace",
    "without_chalk",
]
