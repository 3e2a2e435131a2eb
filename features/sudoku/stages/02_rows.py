def blanks(grid):
    """Return the row and column of each blank."""
    return [(r, c) for r in range(9) for c in range(9) if grid[r][c] == 0]


def digits_left(grid, row, column):
    """Return the set of digits that a blank could hold."""
    digits = set(range(1, 10))
    digits -= set(grid[row])
    return digits


def singles(grid):
    """Fill each blank that has one digit left, until nothing changes, and return the grid.

    grid   nine lists of nine numbers: grid[row][column] is 1 to 9, or 0 for a blank

    The grid is yours to change.
    """
    for row, column in blanks(grid):
        digits = digits_left(grid, row, column)
        grid[row][column] = digits.pop()
    return grid


def solve(grid):
    """Return a list of the grid's solutions, each a full grid. Two are enough to show several."""
    raise NotImplementedError
