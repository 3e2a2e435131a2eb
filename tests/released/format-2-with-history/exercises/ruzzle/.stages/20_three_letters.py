from collections import namedtuple


class Cell(namedtuple("Cell", "row column")):
    def touches(self, other):
        return max(abs(self.row - other.row), abs(self.column - other.column)) == 1


def solve(grid, words):
    tiles = {Cell(r, c): tile for r, row in enumerate(grid.rows) for c, tile in enumerate(row)}
    spellings = list(tiles.values())
    for first in tiles:
        for second in tiles:
            if first.touches(second):
                spellings.append(tiles[first] + tiles[second])
                for third in tiles:
                    if second.touches(third):
                        spellings.append(tiles[first] + tiles[second] + tiles[third])
    return [text for text in set(spellings) if text in words]
