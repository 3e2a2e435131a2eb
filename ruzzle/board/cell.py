"""A position on a grid."""

from typing import NamedTuple


class Cell(NamedTuple):
    """A position that knows what touches it. Rows and columns count from 0."""

    row: int
    column: int

    def touches(self, other: "Cell") -> bool:
        """Whether the other cell is one step away, sideways or diagonally."""
        return max(abs(self.row - other.row), abs(self.column - other.column)) == 1

    def around(self) -> list["Cell"]:
        """The eight positions that touch this one, in reading order, on the grid or off it."""
        return [
            Cell(self.row + down, self.column + across)
            for down in (-1, 0, 1)
            for across in (-1, 0, 1)
            if down or across
        ]
