"""A maze: walls, floor, a start and a goal."""

from collections.abc import Iterable
from dataclasses import dataclass

from ruzzle.board import Cell
from ruzzle.companions.maze.floor import cell_in, rectangle
from ruzzle.companions.maze.notation import FLOOR, GOAL, START, WALL, read_maze
from ruzzle.companions.maze.sheet import read_file
from ruzzle.errors import OnNote, RuzzleError, warn
from ruzzle.text.files import FilePath


@dataclass(frozen=True, init=False)
class Maze:
    """Rows of `#` for a wall and `.` for floor, with a start and a goal on the floor."""

    rows: tuple[str, ...]
    start: Cell
    goal: Cell

    def __init__(self, rows: Iterable[str], start: tuple[int, int], goal: tuple[int, int]) -> None:
        object.__setattr__(self, "rows", rectangle(rows, "maze"))
        if any(row.strip(WALL + FLOOR) for row in self.rows):
            raise RuzzleError("rows hold only # and . here; read a drawing with Maze.parse")
        for name, position in ("start", start), ("goal", goal):
            cell = cell_in(self.rows, position, name)
            if not self.is_open(cell):
                raise RuzzleError(f"the {name} {cell.row},{cell.column} is on a wall")
            object.__setattr__(self, name, cell)

    @classmethod
    def parse(
        cls,
        text: str,
        *,
        start: tuple[int, int] | None = None,
        goal: tuple[int, int] | None = None,
        on_note: OnNote = warn,
    ) -> "Maze":
        """Read a drawing, a CSV or a Moving AI map. A given start or goal replaces a drawn one."""
        return cls(*read_maze(text, start, goal, on_note))

    @classmethod
    def from_file(
        cls,
        path: FilePath,
        *,
        start: tuple[int, int] | None = None,
        goal: tuple[int, int] | None = None,
        encoding: str | None = None,
        on_note: OnNote = warn,
    ) -> "Maze":
        """Read a file, or standard input for `-`, as `parse` reads text."""
        with read_file(path, encoding, on_note) as text:
            return cls.parse(text, start=start, goal=goal, on_note=on_note)

    @property
    def width(self) -> int:
        """The number of columns."""
        return len(self.rows[0])

    @property
    def height(self) -> int:
        """The number of rows."""
        return len(self.rows)

    def is_open(self, cell: tuple[int, int]) -> bool:
        """Whether a cell is floor: inside the maze, and not a wall."""
        row, column = cell
        inside = 0 <= row < self.height and 0 <= column < self.width
        return inside and self.rows[row][column] == FLOOR

    def __str__(self) -> str:
        rows = list(self.rows)
        for (row, column), mark in (self.goal, GOAL), (self.start, START):
            rows[row] = rows[row][:column] + mark + rows[row][column + 1 :]
        return "\n".join(rows)


def side_by_side(one: Cell, other: Cell) -> bool:
    """Whether two cells are one step apart. A robot takes no diagonal steps."""
    return abs(one.row - other.row) + abs(one.column - other.column) == 1
