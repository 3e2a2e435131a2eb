"""Solve a maze with a built-in search or a user's own."""

from collections.abc import Callable

from ruzzle.companions.maze.maze import Maze
from ruzzle.companions.maze.searches import Path, backtracking, shortest
from ruzzle.user_code.names import check_names_code

_BUILT_IN: dict[str, Callable[[Maze], Path | None]] = {
    "backtracking": backtracking,
    "shortest": shortest,
}
STRATEGIES = tuple(_BUILT_IN)
"""The names of the built-in strategies."""


def solve(maze: Maze, strategy: str = "backtracking") -> Path | None:
    """The cells from the start to the goal, both included, or None if there is no path.

    The strategy is a built-in name, `file.py` or `package.module:name`. A user's own code runs in
    this process, and a wrong answer from it is a RuzzleError.
    """
    if strategy in _BUILT_IN:
        return _BUILT_IN[strategy](maze)

    from ruzzle.companions.maze.user_answers import checked_path
    from ruzzle.user_code.loading import load_named

    check_names_code(strategy, STRATEGIES)
    return checked_path(load_named(strategy), maze)
