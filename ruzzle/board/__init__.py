"""The board: cells, sets of cells, the grid, and how grids are written and rolled."""

from ruzzle.board.bonus import Bonus
from ruzzle.board.cell import Cell
from ruzzle.board.cell_set import CellSet
from ruzzle.board.grid import Grid

__all__ = ["Bonus", "Cell", "CellSet", "Grid"]
