"""Make every forced move, then try each way to meet the need that has the fewest.

A move puts a digit in a place. A solution meets 324 needs, each by one move out of nine: every
cell needs a digit, and every row, column and box needs a place for each digit.

A need is a mask of ten bits: one for each move that could still meet it, and above them a flag
that is set until it is met. The masks lie side by side in one integer, the state. So a move is a
single AND, and a single subtraction looks at all the needs at once:

    flag and moves    minus 1        ANDed with the original
    1 000010100       1 000010011    1 000010000     the lowest move is gone
    1 000000000       0 111111111    0 000000000     there was none, and the flag falls
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from ruzzle.companions.sudoku.units import PLACES, UNITS
from ruzzle.deadline import Deadline

Move = tuple[int, str]

_DIGITS = "123456789"
_NEEDS = [[(place, digit) for digit in _DIGITS] for place in PLACES] + [
    [(place, digit) for place in unit] for unit in UNITS for digit in _DIGITS
]
_MOVE_AT = {10 * n + bit: move for n, need in enumerate(_NEEDS) for bit, move in enumerate(need)}
_START = (1 << 10 * len(_NEEDS)) - 1
_FLAGS = sum(1 << 10 * n + 9 for n in range(len(_NEEDS)))


def _survivors() -> dict[Move, int]:
    """What each move leaves of a state: not the needs it meets, nor their other moves."""
    bits = dict.fromkeys(_MOVE_AT.values(), 0)
    for bit, move in _MOVE_AT.items():
        bits[move] |= 1 << bit
    left = dict.fromkeys(bits, _START)
    for n, need in enumerate(_NEEDS):
        gone = reduce(or_, [bits[move] for move in need], 1 << 10 * n + 9)
        for move in need:
            left[move] &= ~gone
    return left


_LEFT_BY = _survivors()
_PLAYS = {bit: (*move, _LEFT_BY[move]) for bit, move in _MOVE_AT.items()}


def backtracking(marks: str, deadline: Deadline) -> Iterator[str]:
    """Yield the grid filled as far as moves are forced and, if that leaves blanks, each solution.

    Yield nothing more once it is plain that there is no solution.
    """
    grid, state = list(marks), _START
    for place, mark in enumerate(marks):
        if mark != ".":
            state &= _LEFT_BY[place, mark]
    yield from _search(state, grid, deadline)


def _search(state: int, grid: list[str], deadline: Deadline) -> Iterator[str]:
    deadline()
    while state:
        ways, moves = _tightest(state)
        if ways != 1:
            break
        while moves:
            place, grid[place], left = _PLAYS[moves.bit_length() - 1]
            state &= left
            moves &= left
    else:
        yield "".join(grid)
        return
    for _ in range(ways):
        bit = moves.bit_length() - 1
        moves ^= 1 << bit
        place, grid[place], left = _PLAYS[bit]
        yield from _search(state & left, grid, deadline)


def _tightest(state: int) -> tuple[int, int]:
    """The fewest moves that any unmet need has, and the moves of all the needs with that few."""
    flags = state & _FLAGS
    ones = flags >> 9
    ways, rest = 0, state & state - ones
    while not (fallen := flags ^ rest & _FLAGS):
        ways += 1
        rest &= rest - ones
    return ways, state & fallen - (fallen >> 9)
