"""Ways through a maze, behind one interface: a maze goes in, and a path or None comes out."""

from collections import deque
from collections.abc import Callable

from ruzzle.board import Cell
from ruzzle.companions.maze.floor import CHALK, Chalk, Floor
from ruzzle.companions.maze.maze import Maze

Path = list[Cell]


def backtracking(maze: Maze) -> Path | None:
    """The chalk line that remains when the robot reaches the goal."""
    floor = Floor(maze.rows)
    chalk, goal = Chalk(floor, maze.start), floor.place(maze.goal)
    steps = chalk.roam()
    while chalk.line[-1] != goal:
        if next(steps, None) is None:
            return None
    return floor.cells(chalk.line)


def shortest(maze: Maze) -> Path | None:
    """A path of the fewest steps: visit every cell one step away, then two, and so on."""
    floor = Floor(maze.rows)
    marks, start, goal = floor.marks, floor.place(maze.start), floor.place(maze.goal)
    ground, marks[start] = marks[start], CHALK
    arrived_by = [0] * len(marks)
    queue = deque([start])
    while marks[goal] == ground:
        if not queue:
            return None
        here = queue.popleft()
        for step in floor.directions:
            if marks[there := here + step] == ground:
                marks[there] = CHALK
                arrived_by[there] = step
                queue.append(there)

    way_back = [goal]
    while (here := way_back[-1]) != start:
        way_back.append(here - arrived_by[here])
    return floor.cells(reversed(way_back))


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

    from ruzzle.companions.maze.referee import checked_answer

    return checked_answer(maze, strategy, STRATEGIES, has_path=shortest(maze) is not None)
