import pytest

from ruzzle import Cell

AROUND_THE_CENTRE = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)]


def test_a_cell_is_a_row_and_a_column():
    assert Cell(1, 2) == Cell(row=1, column=2) != Cell(2, 1)


@pytest.mark.parametrize("position", AROUND_THE_CENTRE)
def test_a_cell_touches_the_eight_around_it(position):
    assert Cell(1, 1).touches(Cell(*position))
    assert Cell(*position).touches(Cell(1, 1))


@pytest.mark.parametrize("position", [(1, 1), (1, 3), (3, 1), (3, 3), (3, 2), (-1, 0), (0, -1)])
def test_a_cell_touches_neither_itself_nor_one_further_off(position):
    assert not Cell(1, 1).touches(Cell(*position))


def test_the_cells_around_come_in_reading_order():
    assert Cell(1, 1).around() == AROUND_THE_CENTRE


def test_a_cell_knows_nothing_of_the_grid_s_edge():
    assert Cell(-1, -1) in Cell(0, 0).around()
