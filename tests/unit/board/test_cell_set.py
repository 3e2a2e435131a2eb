from ruzzle import Cell, CellSet

A, B, C = Cell(0, 0), Cell(0, 1), Cell(0, 2)


def test_a_new_set_is_empty():
    assert len(CellSet()) == 0
    assert A not in CellSet()


def test_a_cell_counts_once():
    assert list(CellSet([A, B, A]).plus(B)) == [A, B]


def test_adding_a_cell_leaves_the_set_as_it_was():
    one = CellSet([A])
    assert one.plus(B) == {A, B}
    assert one == {A}


def test_cells_keep_their_order_so_that_a_set_can_be_a_path():
    assert list(CellSet([C]).plus(A).plus(B)) == [C, A, B]


def test_order_plays_no_part_in_equality():
    assert len({CellSet([A, B]), CellSet([B, A])}) == 1
    assert hash(CellSet([A])) != hash(CellSet([B]))


def test_the_set_operators_give_cell_sets():
    left, right = CellSet([A, B]), CellSet([B, C])
    results = [left | right, left & right, left - right]
    assert results == [{A, B, C}, {B}, {A}]
    assert all(isinstance(result, CellSet) for result in results)


def test_touching_picks_out_the_neighbours():
    assert CellSet([A, B, C]).touching(A) == {B}
    assert CellSet([A, B, C]).touching(B) == {A, C}


def test_it_shows_its_cells():
    assert repr(CellSet([B])) == "CellSet([Cell(row=0, column=1)])"
