"""The two searches: a maze goes in, and a path or None comes out."""

from collections import deque
from collections.abc import Iterator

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
    """A path of the fewest steps: spread out from the start, then retrace from the goal."""
    floor = Floor(maze.rows)
    arrived_by = [0] * len(floor.marks)
    for place, step in spread(floor, maze):
        arrived_by[place] = step

    start, way_back = floor.place(maze.start), [floor.place(maze.goal)]
    while (here := way_back[-1]) != start:
        if not arrived_by[here]:
            return None
        way_back.append(here - arrived_by[here])
    return floor.cells(reversed(way_back))


def spread(floor: Floor, maze: Maze) -> Iterator[tuple[int, int]]:
    """Each place one step from the start, then two, and so on, with the step that reached it."""
    marks, start, goal = floor.marks, floor.place(maze.start), floor.place(maze.goal)
    ground, marks[start] = marks[start], CHALK
    queue = deque([start])
    while queue and marks[goal] == ground:
        here = queue.popleft()
        for step in floor.directions:
            if marks[there := here + step] == ground:
                marks[there] = CHALK
                queue.append(there)
                yield there, step
