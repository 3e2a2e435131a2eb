"""Find where a given word lies on a grid.

A set of cells is an integer here, one bit a cell, so that "every cell next to one of these" is a
few shifts whatever the size of the board.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, reduce
from itertools import accumulate
from operator import or_

from ruzzle.board.cell import Cell
from ruzzle.board.grid import Grid

Path = tuple[Cell, ...]
StepFilter = Callable[[list[Cell], int, int], bool]
"""Asked at each step: the path so far, the letters it spells, the cells it could still take."""


class Tracer:
    """Traces words on one grid."""

    def __init__(self, grid: Grid) -> None:
        # A spare column keeps the end of one row from touching the start of the next.
        self._stride = grid.width + 1
        self._tile_at = {self._index(cell): (cell, len(grid[cell])) for cell in grid.cells}
        self._letter_counts = Counter(grid.spell(grid.cells))
        self._cells_with: dict[str, int] = defaultdict(int)
        self._long_tiles: dict[str, set[str]] = defaultdict(set)
        for cell in grid.cells:
            tile = grid[cell]
            self._cells_with[tile] |= 1 << self._index(cell)
            if len(tile) > 1:
                self._long_tiles[tile[0]].add(tile)
        self._touching_cached = lru_cache(1024)(self._touching)

    def bits(self, cells: Iterable[Cell]) -> int:
        """The cells as an integer."""
        return sum(1 << self._index(cell) for cell in cells)

    def could_hold(self, word: str) -> bool:
        """False if the word cannot be on the grid: too few of its letters lie side by side."""
        if any(word.count(letter) > self._letter_counts[letter] for letter in set(word)):
            return False
        cells_for = self._cells_for_each_letter(word)
        usable = reduce(or_, cells_for)
        starts = cells_for[0]
        while starts:
            region = self._flood(starts & -starts, len(word), usable)
            tiles = self._cells_with.items()
            if sum(len(tile) * (cells & region).bit_count() for tile, cells in tiles) >= len(word):
                return True
            starts &= ~region
        return False

    def within_reach(self, cell: Cell, steps: int, through: int) -> int:
        """The cells that are at most so many steps away, going only through the given ones."""
        return self._flood(1 << self._index(cell), steps, through) & through

    def holds_reusing_cells(self, word: str) -> bool:
        """Whether the word could be traced if a path might come back to a cell."""
        return self._cells_for_each_letter(word)[0] != 0

    def paths(self, word: str, keep_going: StepFilter | None = None) -> Iterator[Path]:
        """Every path that spells the word, except those that `keep_going` rejects on the way."""
        cells_for = self._cells_for_each_letter(word)
        ahead = list(accumulate(reversed(cells_for), or_))[::-1]
        path: list[Cell] = []

        def extend(spelt: int, choices: int, used: int) -> Iterator[Path]:
            while choices:
                step = choices & -choices
                choices ^= step
                cell, letters = self._tile_at[step.bit_length() - 1]
                path.append(cell)
                further = spelt + letters
                taken = used | step
                if keep_going is None or keep_going(path, further, ahead[further] & ~taken):
                    if further == len(word):
                        yield tuple(path)
                    else:
                        onward = self._touching_cached(step) & cells_for[further] & ~taken
                        yield from extend(further, onward, taken)
                path.pop()

        return extend(0, cells_for[0], 0)

    def easy_path(self, word: str) -> Path | None:
        """The first of `paths`, if taking the first choice at every step leads to it."""
        cells_for = self._cells_for_each_letter(word)
        path = []
        spelt = 0
        used = 0
        choices = cells_for[0]
        while choices:
            step = choices & -choices
            cell, letters = self._tile_at[step.bit_length() - 1]
            path.append(cell)
            spelt += letters
            used |= step
            choices = self._touching_cached(step) & cells_for[spelt] & ~used
        return tuple(path) if spelt == len(word) else None

    def _cells_for_each_letter(self, word: str) -> list[int]:
        """For each place in the word, the cells from which the rest of it can be spelt.

        Working back from the last letter, and letting cells repeat, makes this cheap. It leaves
        so few wrong choices that `paths` rarely has to backtrack.
        """
        cells_for = [0] * (len(word) + 1)
        leads_to = [-1] * (len(word) + 1)
        for start in reversed(range(len(word))):
            cells = self._cells_with.get(word[start], 0) & leads_to[start + 1]
            for tile in self._long_tiles.get(word[start], ()):
                if word.startswith(tile, start):
                    cells |= self._cells_with[tile] & leads_to[start + len(tile)]
            cells_for[start] = cells
            leads_to[start] = self._touching_cached(cells)
        return cells_for

    def _flood(self, cells: int, steps: int, through: int) -> int:
        for _ in range(steps):
            before = cells
            cells = cells | self._touching(cells) & through
            if cells == before:
                break
        return cells

    def _touching(self, cells: int) -> int:
        """Every position that touches one of the cells."""
        beside = cells << 1 | cells >> 1
        band = beside | cells
        return beside | band << self._stride | band >> self._stride

    def _index(self, cell: Cell) -> int:
        return cell.row * self._stride + cell.column
