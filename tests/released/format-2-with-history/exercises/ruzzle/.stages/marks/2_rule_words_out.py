from collections import namedtuple
from functools import cache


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

    @cache
    def moves(last, letter):
        choices = cells.touching(last) if last else cells
        return [(cell, tiles[cell]) for cell in choices if tiles[cell].startswith(letter)]

    def can_spell(rest, last, used):
        for cell, tile in moves(last, rest[0]):
            if rest.startswith(tile) and cell not in used:
                if rest == tile or can_spell(rest.removeprefix(tile), cell, used.plus(cell)):
                    return True
        return False

    letters = set("".join(tiles.values()))
    possible = [word for word in words if letters.issuperset(word)]
    return [word for word in possible if can_spell(word, None, CellSet())]
