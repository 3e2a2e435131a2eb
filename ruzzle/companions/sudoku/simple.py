"""Backtracking on bit masks: the one to read first. `backtracking.py` is a faster form of it.

A mask is a set of digits: bit 0 stands for the digit 1, and bit 8 for 9. Each row, column and box
has a mask of the digits that it holds, and a blank can take a digit that is in none of its three.
"""

from collections.abc import Iterator

from ruzzle.companions.sudoku.units import CELLS, PLACES
from ruzzle.deadline import Deadline

_BIT = {digit: 1 << n for n, digit in enumerate("123456789")}
_ALL_DIGITS = 0b111_111_111


def simple_backtracking(marks: str, deadline: Deadline) -> Iterator[str]:
    """Yield every solution: try each digit in the blank that has the fewest, then rub it out."""
    grid = list(marks)
    rows, columns, boxes = [0] * 9, [0] * 9, [0] * 9

    def free_digits(place: int) -> int:
        row, column = CELLS[place]
        return _ALL_DIGITS & ~(rows[row] | columns[column] | boxes[_box(row, column)])

    def toggle(place: int, bit: int) -> None:
        row, column = CELLS[place]
        rows[row] ^= bit
        columns[column] ^= bit
        boxes[_box(row, column)] ^= bit

    def search() -> Iterator[str]:
        deadline()
        blanks = [place for place in PLACES if grid[place] == "."]
        if not blanks:
            yield "".join(grid)
            return
        place = min(blanks, key=lambda blank: free_digits(blank).bit_count())
        free = free_digits(place)
        for digit, bit in _BIT.items():
            if free & bit:
                grid[place] = digit
                toggle(place, bit)
                yield from search()
                toggle(place, bit)
                grid[place] = "."

    for place, mark in enumerate(marks):
        if mark != ".":
            toggle(place, _BIT[mark])
    return search()


def _box(row: int, column: int) -> int:
    return row // 3 * 3 + column // 3
