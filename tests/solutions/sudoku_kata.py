"""A worked solution of the sudoku kata. The lines in features/sudoku/hints.toml come from here."""

from collections import Counter

ROWS = [[(r, c) for c in range(9)] for r in range(9)]
COLUMNS = [[(r, c) for r in range(9)] for c in range(9)]
BOXES = [[(b // 3 * 3 + n // 3, b % 3 * 3 + n % 3) for n in range(9)] for b in range(9)]
UNITS = ROWS + COLUMNS + BOXES

dead_ends = Counter()


def blanks(grid):
    return [(r, c) for r in range(9) for c in range(9) if grid[r][c] == 0]


def digits_left(grid, row, column):
    digits = set(range(1, 10)) - set(grid[row])
    digits -= {line[column] for line in grid}
    top, left = row // 3 * 3, column // 3 * 3
    for line in grid[top : top + 3]:
        digits -= set(line[left : left + 3])
    return digits


def singles(grid):
    before = blanks(grid)
    for row, column in blanks(grid):
        digits = digits_left(grid, row, column)
        if len(digits) == 1:
            grid[row][column] = digits.pop()
    if blanks(grid) != before:
        return singles(grid)
    return grid


def has_repeats(grid):
    for unit in UNITS:
        digits = [grid[r][c] for r, c in unit if grid[r][c] != 0]
        if len(set(digits)) < len(digits):
            return True
    return False


def solve(grid):
    if has_repeats(grid):
        return []
    grid = singles(grid)
    if not blanks(grid):
        return [grid]

    # A choice is a list of guesses, of which one must be right.
    choices = {}
    for cell in blanks(grid):
        choices[cell] = [(cell, digit) for digit in digits_left(grid, *cell)]
    possible = {guess for guesses in choices.values() for guess in guesses}
    for unit in UNITS:
        for digit in set(range(1, 10)) - {grid[r][c] for r, c in unit}:
            places = [cell for cell in unit if (cell, digit) in possible]
            choices[tuple(unit), digit] = [(cell, digit) for cell in places]

    names = list(choices)
    names.sort(key=lambda name: -dead_ends[name])
    names.sort(key=lambda name: len(choices[name]))
    if not choices[names[0]]:
        dead_ends[names[0]] += 1

    solutions = []
    for (row, column), digit in choices[names[0]]:
        copy = [list(line) for line in grid]
        copy[row][column] = digit
        solutions += solve(copy)
        if len(solutions) >= 2:
            break
    return solutions
