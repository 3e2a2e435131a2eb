"""The shape of the grid. A place is a cell's number in reading order, from 0 to 80."""

from ruzzle.board import Cell

PLACES = range(81)
CELLS = [Cell(*divmod(place, 9)) for place in PLACES]

KINDS = "row", "column", "box"
UNITS_OF = [(row, 9 + column, 18 + row // 3 * 3 + column // 3) for row, column in CELLS]
"""Each place's three units. The rows are units 0 to 8, the columns 9 to 17, the boxes 18 to 26."""

UNITS = [[place for place in PLACES if unit in UNITS_OF[place]] for unit in range(27)]
"""Each unit's nine places."""
