"""A start for a CellSet of your own, in solution.py. Change these tests as your design grows.

A cell set never changes: adding a cell makes a new one. So a search that backs up has nothing to
undo.
"""

import solution


def test_a_new_cell_set_is_empty():
    assert len(solution.CellSet()) == 0


def test_a_cell_set_knows_its_cells():
    cells = solution.CellSet([solution.Cell(0, 0)])
    assert solution.Cell(0, 0) in cells
    assert solution.Cell(0, 1) not in cells


def test_a_cell_counts_once():
    assert len(solution.CellSet([solution.Cell(0, 0), solution.Cell(0, 0)])) == 1


def test_adding_a_cell_leaves_the_first_set_as_it_was():
    empty = solution.CellSet()
    assert solution.Cell(0, 0) in empty.plus(solution.Cell(0, 0))
    assert len(empty) == 0


def test_a_cell_set_picks_out_the_cells_that_touch_one():
    row = solution.CellSet([solution.Cell(0, column) for column in range(3)])
    assert list(row.touching(solution.Cell(0, 0))) == [solution.Cell(0, 1)]
