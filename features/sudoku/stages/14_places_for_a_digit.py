ROWS = [[(r, c) for c in range(9)] for r in range(9)]
COLUMNS = [[(r, c) for r in range(9)] for c in range(9)]
BOXES = [
    [(top + r, left + c) for r in range(3) for c in range(3)]
    for top in (0, 3, 6)
    for left in (0, 3, 6)
]
UNITS = ROWS + COLUMNS + BOXES


def blanks(grid):
    """Return the row and column of each blank."""
    return [(r, c) for r in range(9) for c in range(9) if grid[r][c] == 0]


def digits_left(grid, row, column):
    """Return the set of digits that a blank could hold."""
    digits = set(range(1, 10))
    digits -= set(grid[row])
    digits -= {line[column] for line in grid}
    top = row // 3 * 3
    left = column // 3 * 3
    for line in grid[top : top + 3]:
        digits -= set(line[left : left + 3])
    return digits


def singles(grid):
    """Fill each blank that has one digit left, until nothing changes, and return the grid.

    grid   nine lists of nine numbers: grid[row][column] is 1 to 9, or 0 for a blank

    The grid is yours to change.
    """
    before = blanks(grid)
    for row, column in blanks(grid):
        digits = digits_left(grid, row, column)
        if len(digits) == 1:
            grid[row][column] = digits.pop()
    if blanks(grid) != before:
        return singles(grid)
    return grid


def has_repeats(grid):
    """Return whether some row, column or box has a digit twice."""
    for unit in UNITS:
        digits = [grid[r][c] for r, c in unit if grid[r][c] != 0]
        if len(set(digits)) < len(digits):
            return True
    return False


def with_guess(grid, row, column, digit):
    """Return a copy of the grid, with one more digit in it."""
    copy = [list(line) for line in grid]
    copy[row][column] = digit
    return copy


def choices_in(grid):
    """Return the choices, each under a name. A choice lists guesses, of which one must be right."""
    choices = {}
    possible = set()
    for row, column in blanks(grid):
        guesses = [(row, column, digit) for digit in digits_left(grid, row, column)]
        choices["cell", row, column] = guesses
        possible.update(guesses)
    for number, unit in enumerate(UNITS):
        missing = set(range(1, 10)) - {grid[r][c] for r, c in unit}
        for digit in missing:
            guesses = [(r, c, digit) for r, c in unit if (r, c, digit) in possible]
            choices["unit", number, digit] = guesses
    return choices


def solve(grid):
    """Return a list of the grid's solutions, each a full grid. Two are enough to show several."""
    if has_repeats(grid):
        return []
    grid = singles(grid)
    if not blanks(grid):
        return [grid]
    choices = choices_in(grid)
    tightest = min(choices, key=lambda name: len(choices[name]))
    solutions = []
    for row, column, digit in choices[tightest]:
        solutions += solve(with_guess(grid, row, column, digit))
        if len(solutions) >= 2:
            break
    return solutions
