from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[str, ...], ...]


class Cell(NamedTuple):
    row: int
    column: int

    def touches(self, other):
        return max(abs(self.row - other.row), abs(self.column - other.column)) == 1


class CellSet(frozenset):
    def plus(self, cell):
        return CellSet({*self, cell})

    def touching(self, cell):
        return CellSet(filter(cell.touches, self))


def tiles_of(grid):
    return {Cell(r, c): tile for r, row in enumerate(grid.rows) for c, tile in enumerate(row)}


def path_generation(grid: Grid, words):
    tiles = tiles_of(grid)
    cells, longest = CellSet(tiles), max(map(len, words), default=0)

    def spellings(text, choices, used):
        yield text
        for cell in choices if len(text) < longest else ():
            yield from spellings(text + tiles[cell], cells.touching(cell) - used, used.plus(cell))

    return [text for text in set(spellings("", cells, CellSet())) if text in words]


def word_search(grid: Grid, words):
    tiles = tiles_of(grid)
    cells, letters = CellSet(tiles), set("".join(tiles.values()))

    def can_spell(rest, choices, used):
        return not rest or any(
            can_spell(rest[len(tiles[cell]) :], cells.touching(cell) - used, used.plus(cell))
            for cell in choices
            if rest.startswith(tiles[cell])
        )

    return [w for w in words if letters.issuperset(w) and can_spell(w, cells, CellSet())]


solve = word_search
