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
    spellings = []

    def extend(text, last, used):
        spellings.append(text)
        for cell in tiles:
            if last.touches(cell) and cell not in used:
                extend(text + tiles[cell], cell, [*used, cell])

    for first in tiles:
        extend(tiles[first], first, [first])
    return [text for text in set(spellings) if text in words]
