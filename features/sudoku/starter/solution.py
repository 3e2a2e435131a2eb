"""Your solution. This is the only file that you need to edit.

Start with singles. The ladder asks for solve halfway up.
"""


def singles(grid):
    """Fill each blank that has one digit left, until nothing changes, and return the grid.

    grid   nine lists of nine numbers: grid[row][column] is 1 to 9, or 0 for a blank

    The grid is yours to change.
    """
    raise NotImplementedError


def solve(grid):
    """Return a list of the grid's solutions, each a full grid. Two are enough to show several."""
    raise NotImplementedError
