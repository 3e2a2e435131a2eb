"""Fill a cell when one digit is left for it, until nothing changes. Never guess."""

from collections.abc import Iterator

from ruzzle.companions.sudoku.units import PLACES, UNITS_OF
from ruzzle.deadline import Deadline

# A set of digits is a mask, in which bit 0 stands for the digit 1 and bit 8 for 9.
_ALL = 0b111_111_111


def singles(marks: str, deadline: Deadline) -> Iterator[str]:
    """Yield the grid filled as far as singles go, or nothing if a cell has no digit left."""
    grid, used = ["."] * 81, [0] * 27

    def write(place: int, digit: int) -> None:
        grid[place] = str(digit)
        for unit in UNITS_OF[place]:
            used[unit] |= 1 << (digit - 1)

    for place, mark in enumerate(marks):
        if mark != ".":
            write(place, int(mark))

    changed = True
    while changed:
        deadline()
        changed = False
        for place in PLACES:
            if grid[place] == ".":
                row, column, box = UNITS_OF[place]
                left = _ALL & ~(used[row] | used[column] | used[box])
                if not left:
                    return
                if left.bit_count() == 1:
                    write(place, left.bit_length())
                    changed = True
    yield "".join(grid)
