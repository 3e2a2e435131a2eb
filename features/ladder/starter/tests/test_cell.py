"""A start for a Cell of your own, in solution.py. Change these tests as your design grows.

A cell is a position that knows what touches it. It knows nothing of words or of searching, which
is why it will still be there after you have changed your mind about how to search.
"""

import solution


def test_cells_at_the_same_position_are_equal():
    assert solution.Cell(1, 2) == solution.Cell(1, 2)
    assert solution.Cell(1, 2) != solution.Cell(2, 1)


def test_a_cell_can_go_in_a_set():
    assert len({solution.Cell(0, 0), solution.Cell(0, 0), solution.Cell(0, 1)}) == 2


def test_a_cell_touches_the_one_beside_it():
    assert solution.Cell(0, 0).touches(solution.Cell(0, 1))
    assert solution.Cell(0, 1).touches(solution.Cell(0, 0))


def test_a_cell_does_not_touch_itself():
    assert not solution.Cell(0, 0).touches(solution.Cell(0, 0))


def test_a_cell_does_not_touch_one_two_steps_away():
    assert not solution.Cell(0, 0).touches(solution.Cell(0, 2))
    assert not solution.Cell(0, 0).touches(solution.Cell(2, 1))


def test_a_cell_touches_diagonally():
    assert solution.Cell(1, 1).touches(solution.Cell(0, 2))
