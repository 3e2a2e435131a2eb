"""The fast backtracker. Read `simple.py` first.

It makes every forced move, then tries each way to meet a need that has few ways left.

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
from operator import and_, or_

from ruzzle.companions.sudoku.units import PLACES, UNITS
from ruzzle.deadline import Deadline

Move = tuple[int, str]

_DIGITS = "123456789"
_NEEDS = [[(place, digit) for digit in _DIGITS] for place in PLACES] + [
    [(place, digit) for place in unit] for unit in UNITS for digit in _DIGITS
]
_MOVE_AT = {10 * n + bit: move for n, need in enumerate(_NEEDS) for bit, move in enumerate(need)}
_NINE_MOVES, _FLAG = 0b0_111_111_111, 0b1_000_000_000
_FLAGS = sum(_FLAG << (10 * n) for n in range(len(_NEEDS)))
_EMPTY_GRID = (1 << (10 * len(_NEEDS))) - 1


def _what_moves_leave() -> dict[Move, int]:
    """A mask for each move, which takes away the needs it meets and all their moves."""
    bits = dict.fromkeys(_MOVE_AT.values(), 0)
    for bit, move in _MOVE_AT.items():
        bits[move] |= 1 << bit
    left = dict.fromkeys(bits, _EMPTY_GRID)
    for n, need in enumerate(_NEEDS):
        gone = reduce(or_, [bits[move] for move in need], _FLAG << (10 * n))
        for move in need:
            left[move] &= ~gone
    return left


_LEFT_BY = _what_moves_leave()


def backtracking(marks: str, deadline: Deadline) -> Iterator[str]:
    """Yield every solution."""
    # A guess is never rubbed out: the way to a solution writes over every blank.
    grid = list(marks)
    failures = [0] * _EMPTY_GRID.bit_length()

    def search(state: int) -> Iterator[str]:
        deadline()
        while state:
            ways, flags = _tightest(state)
            if ways != 1:
                break
            forced = state & (flags - (flags >> 9))
            while forced:
                left = play(forced.bit_length() - 1)
                state &= left
                forced &= left

        if not state:
            yield "".join(grid)
        elif ways == 0:
            for flag in _bits(flags):
                failures[flag] += 1
        else:
            # Go where it has failed most. If the trouble is in one corner, guessing elsewhere
            # first would meet it again under every combination of those guesses.
            flag = max(_bits(flags), key=failures.__getitem__)
            for bit in _bits(state & (_NINE_MOVES << (flag - 9))):
                yield from search(state & play(bit))

    def play(bit: int) -> int:
        place, digit = move = _MOVE_AT[bit]
        grid[place] = digit
        return _LEFT_BY[move]

    givens = [_LEFT_BY[place, mark] for place, mark in enumerate(marks) if mark != "."]
    return search(reduce(and_, givens, _EMPTY_GRID))


def _tightest(state: int) -> tuple[int, int]:
    """The fewest moves that any unmet need has, and the flags of the needs with that few."""
    flags = state & _FLAGS
    ones, ways = flags >> 9, 0
    while True:
        state &= state - ones
        if fallen := flags ^ (state & _FLAGS):
            return ways, fallen
        ways += 1


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (bit := mask.bit_length() - 1)
        mask ^= 1 << bit
