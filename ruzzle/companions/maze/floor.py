"""The cells of a maze or a picture as one array, and a path that marks those it has visited."""

from array import array
from collections.abc import Iterable, Iterator, Sequence

from ruzzle.board import Cell
from ruzzle.errors import RuzzleError, counted

MAX_SIDE = 2000
# Chalk turns the robot back just as the end of a row does, so one mark serves for both.
CHALK = ord("\n")


def check_size(width: int, height: int, noun: str) -> None:
    """Refuse a size that no maze or picture may have."""
    if min(width, height) < 1:
        raise RuzzleError(f"the {noun} is empty")
    if max(width, height) > MAX_SIDE:
        raise RuzzleError(f"a {width}x{height} {noun} is over the limit of {MAX_SIDE}x{MAX_SIDE}")


def rectangle(rows: Iterable[str], noun: str) -> tuple[str, ...]:
    """The rows, which must be of one length."""
    if isinstance(rows, str):
        raise RuzzleError(f"give a list of rows, or read text with {noun.title()}.parse")
    rows = tuple(rows)
    check_size(max(map(len, rows), default=0), len(rows), noun)
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            cells = counted(len(row), "cell")
            raise RuzzleError(f"row {number} has {cells}, but row 0 has {len(rows[0]):,}")
    return rows


def cell_in(rows: Sequence[str], position: tuple[int, int], name: str) -> Cell:
    """The position as a cell, which must lie within the rows."""
    cell = Cell(*position)
    if not (0 <= cell.row < len(rows) and 0 <= cell.column < len(rows[0])):
        raise RuzzleError(
            f"the {name} {cell.row},{cell.column} is off the edge; "
            f"cells run from 0,0 to {len(rows) - 1},{len(rows[0]) - 1} (row,column)"
        )
    return cell


class Floor:
    """Rows laid end to end inside a border. A visited cell is marked with CHALK.

    A place is an index into that run. A step is then one addition, no step needs a check for the
    edge, and four million cells take 16 MB.
    """

    def __init__(self, rows: Sequence[str]) -> None:
        self._stride = stride = len(rows[0]) + 1
        border = "\n" * stride
        self.marks = array("I", map(ord, border + "\n".join(rows) + "\n" + border))
        self.directions = (1, stride, -1, -stride)  # Right, down, left, up.

    def place(self, cell: Cell) -> int:
        """Where a cell lies in the run."""
        return (cell.row + 1) * self._stride + cell.column

    def cell(self, place: int) -> Cell:
        """The cell at a place."""
        return Cell(place // self._stride - 1, place % self._stride)

    def cells(self, places: Iterable[int]) -> list[Cell]:
        """The cells at those places."""
        return list(map(self.cell, places))

    def rows(self) -> list[str]:
        """The rows as they are now marked. Any chalk must have been painted over."""
        return "".join(map(chr, self.marks)).strip("\n").split("\n")


class Chalk:
    """The robot's path across cells of one colour, kept as a list so that no search recurses."""

    def __init__(self, floor: Floor, start: Cell) -> None:
        self.floor = floor
        self.line: list[int] = []
        self._colour = floor.marks[floor.place(start)]
        self.forward(floor.place(start))

    def ways(self) -> list[int]:
        """The ways on from the end of the line: right, down, left, up, less walls and chalk."""
        here, marks, colour = self.line[-1], self.floor.marks, self._colour
        return [here + step for step in self.floor.directions if marks[here + step] == colour]

    def forward(self, place: int) -> None:
        """Draw the line on to a place."""
        self.floor.marks[place] = CHALK
        self.line.append(place)

    def back(self) -> None:
        """Rub out the end of the line. Its cell stays marked, or it would be searched again."""
        self.line.pop()

    def roam(self) -> Iterator[list[int]]:
        """Take the first way on, or else step back, until there is nowhere left to go.

        After each step, yield the ways that there were to choose from: none, for a step back.
        """
        while (ways := self.ways()) or len(self.line) > 1:
            if ways:
                self.forward(ways[0])
            else:
                self.back()
            yield ways
