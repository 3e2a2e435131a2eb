from bisect import bisect_left
from collections import namedtuple


class Cell(namedtuple("Cell", "row column")):
    def touches(self, other):
        return max(abs(self.row - other.row), abs(self.column - other.column)) == 1


class CellSet(frozenset):
    def plus(self, cell):
        return CellSet({*self, cell})

    def touching(self, cell):
        return CellSet(filter(cell.touches, self))


def solve(grid, words):
    tiles = {Cell(r, c): tile for r, row in enumerate(grid.rows) for c, tile in enumerate(row)}
    cells = CellSet(tiles)
    neighbours = {cell: cells.touching(cell) for cell in cells}
    in_order = sorted(words)
    found = set()

    def extend(text, choices, used):
        for cell in choices:
            longer = text + tiles[cell]
            at = bisect_left(in_order, longer)
            if at < len(in_order) and in_order[at].startswith(longer):
                if in_order[at] == longer:
                    found.add(longer)
                extend(longer, neighbours[cell] - used, used.plus(cell))

    extend("", cells, CellSet())
    return list(found)
