"""Ask a user's own code about a maze or a picture, and check what it answers."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from operator import index
from reprlib import repr as short_repr
from typing import Any

from ruzzle.board import Cell
from ruzzle.companions.maze.maze import Maze, side_by_side
from ruzzle.companions.maze.picture import Picture
from ruzzle.companions.maze.searches import shortest
from ruzzle.user_code.failures import UserCodeError, wrong_return

_A_PATH = "a list of (row, column) pairs, such as [(0, 0), (0, 1)], or None if there is no path"
_A_PICTURE = 'a list of strings, such as ["xxb"]; "".join(row) makes one from a list of characters'


def checked_path(function: Callable[..., Any], maze: Maze) -> list[Cell] | None:
    """What the function returns for the maze's rows, if that is a right answer."""
    if maze.start == maze.goal:
        # One cell cannot show both S and G, so there is no way to ask.
        return [maze.start]
    answer = function(str(maze).split("\n"))
    name, has_path = getattr(function, "__name__", "solve"), shortest(maze) is not None
    if answer is None:
        if has_path:
            raise UserCodeError(
                f"{name} returned None, which means no path, but there is one. "
                "Did it give up too soon, or is a return missing?"
            )
        return None
    path = _cells(answer)
    if not path:
        raise wrong_return(name, answer, _A_PATH)
    if flaw := next(_flaws(maze, path), None):
        advice = "" if has_path else " This maze has no path, so return None."
        raise UserCodeError(
            f"{name} returned {short_repr(list(map(tuple, path)))}, which {flaw}.{advice}"
        )
    return path


def checked_fill(function: Callable[..., Any], picture: Picture, *click: object) -> str:
    """The picture that a user's `fill` returns, as text."""
    rows = function(list(picture.rows), *click)
    if not isinstance(rows, list | tuple) or not all(isinstance(row, str) for row in rows):
        raise wrong_return("fill", rows, _A_PICTURE)
    return "\n".join(rows)


def checked_clicks(function: Callable[..., Any], picture: Picture) -> int:
    """The number that a user's `clicks` returns."""
    clicks = function(list(picture.rows))
    if not isinstance(clicks, int):
        raise wrong_return("clicks", clicks, "a whole number, such as 2")
    return int(clicks)


def _cells(answer: Any) -> list[Cell] | None:
    if not isinstance(answer, Sequence | Iterator):
        return None
    pairs = list(answer)
    try:
        return [Cell(index(row), index(column)) for row, column in pairs]
    except (TypeError, ValueError):
        return None


def _flaws(maze: Maze, path: list[Cell]) -> Iterator[str]:
    if path[0] != maze.start:
        yield f"begins at {tuple(path[0])}, but S is at {tuple(maze.start)}"
    seen = {path[0]}
    for here, there in pairwise(path):
        if not (0 <= there.row < maze.height and 0 <= there.column < maze.width):
            yield f"leaves the maze at {tuple(there)}"
        if not maze.is_open(there):
            yield f"goes through the wall at {tuple(there)}"
        if there in seen:
            yield f"visits {tuple(there)} twice"
        if not side_by_side(here, there):
            yield f"jumps from {tuple(here)} to {tuple(there)}"
        seen.add(there)
    if path[-1] != maze.goal:
        yield f"ends at {tuple(path[-1])}, but G is at {tuple(maze.goal)}"
