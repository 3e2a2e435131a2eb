"""A grid of digits and blanks, and the givens in it that conflict."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from operator import index
from typing import NamedTuple

from ruzzle.board import Cell
from ruzzle.companions.sudoku.notation import puzzles_in
from ruzzle.companions.sudoku.units import CELLS, KINDS, UNITS_OF
from ruzzle.errors import OnNote, RuzzleError, excerpt, warn
from ruzzle.text.files import MB, FilePath, errors_prefixed_with, read_text

# A million puzzles with their solutions take 160 MB.
_FILE_LIMIT = 256 * MB
_MARKS = re.compile(r"[1-9.]{81}")


class Conflict(NamedTuple):
    """Two cells that hold the same digit in one `row`, `column` or `box`."""

    digit: int
    unit: str
    cells: tuple[Cell, Cell]

    def __str__(self) -> str:
        first, second = (f"{row},{column}" for row, column in self.cells)
        return f"{self.digit} is twice in a {self.unit}, at {first} and {second}"


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A 9x9 grid, as 81 marks in reading order: a digit, or a dot for a blank."""

    marks: str

    def __post_init__(self) -> None:
        if not isinstance(self.marks, str) or not _MARKS.fullmatch(self.marks):
            raise RuzzleError(
                f"{excerpt(str(self.marks))} is not 81 of 1 to 9 and '.'; "
                "Puzzle.parse reads other forms"
            )

    @staticmethod
    def parse(text: str, *, on_note: OnNote = warn) -> "Puzzle":
        """The one puzzle in a text, in any form that a file may have."""
        puzzles = parse_puzzles(text, on_note=on_note)
        if len(puzzles) > 1:
            raise RuzzleError(f"there are {len(puzzles):,} puzzles here; give one")
        return puzzles[0]

    @staticmethod
    def from_rows(rows: Sequence[Sequence[int]]) -> "Puzzle":
        """The puzzle in nine rows of nine whole numbers, with 0 for a blank."""
        try:
            if [len(row) for row in rows] == [9] * 9:
                digits = "".join(str(index(digit)) for row in rows for digit in row)
                return Puzzle(digits.replace("0", "."))
        except (TypeError, RuzzleError):
            pass
        raise RuzzleError("a grid is nine lists of nine whole numbers from 0 to 9")

    def __str__(self) -> str:
        return self.marks

    @property
    def rows(self) -> list[list[int]]:
        """Nine new lists of nine digits, with 0 for a blank."""
        digits = [*map(int, self.marks.replace(".", "0"))]
        return [digits[start : start + 9] for start in range(0, 81, 9)]

    @property
    def givens(self) -> dict[Cell, int]:
        """The cells that hold a digit, in reading order."""
        return {CELLS[place]: int(mark) for place, mark in enumerate(self.marks) if mark != "."}

    def drawn(self) -> str:
        """The grid for people to read, with lines between the boxes."""
        band = "{} {} {} | {} {} {} | {} {} {}\n" * 3
        return "------+-------+------\n".join([band] * 3).format(*self.marks).rstrip()

    def conflicts(self) -> list[Conflict]:
        """Each given that repeats a digit in a unit, paired with the first to hold it there."""
        holders: dict[tuple[int, str], int] = {}
        found: dict[tuple[Cell, Cell], Conflict] = {}
        for place, mark in enumerate(self.marks):
            if mark == ".":
                continue
            for unit in UNITS_OF[place]:
                if (first := holders.setdefault((unit, mark), place)) != place:
                    cells = CELLS[first], CELLS[place]
                    found.setdefault(cells, Conflict(int(mark), KINDS[unit // 9], cells))
        return list(found.values())


def parse_puzzles(text: str, *, on_note: OnNote = warn) -> list[Puzzle]:
    """Every puzzle in a text. It is an error if there is none."""
    return [Puzzle(marks) for marks in puzzles_in(text, on_note)]


def read_puzzles(
    path: FilePath, *, encoding: str | None = None, on_note: OnNote = warn
) -> list[Puzzle]:
    """Every puzzle in a file, or in standard input for `-`."""
    text = read_text(path, _FILE_LIMIT, encoding, on_note=on_note).text
    with errors_prefixed_with(path, on_note) as note:
        return parse_puzzles(text, on_note=note)
