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
    spellings = []
    longest = max(map(len, words), default=0)

    def extend(text, last, used):
        spellings.append(text)
        if len(text) >= longest:
            return
        for cell in CellSet(cells - used).touching(last):
            extend(text + tiles[cell], cell, used.plus(cell))

    for first in tiles:
        extend(tiles[first], first, CellSet([first]))
    return [text for text in set(spellings) if text in words]
