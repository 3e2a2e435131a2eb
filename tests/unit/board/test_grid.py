import pickle

import pytest

from ruzzle import Bonus, Cell, Grid, RuzzleError


def test_a_grid_is_plain_data_in_lower_case():
    grid = Grid([["A", "Qu", ""], ["È", "d", "e"]])
    assert grid.rows == (("a", "qu", ""), ("e", "d", "e"))
    assert (grid.width, grid.height) == (3, 2)


def test_a_tile_is_found_by_row_and_column():
    assert Grid(["abc", "def"])[Cell(1, 2)] == Grid(["abc", "def"])[1, 2] == "f"


@pytest.mark.parametrize("position", [(-1, 0), (0, -1), (2, 0), (0, 3), 0])
def test_a_position_off_the_grid_does_not_wrap(position):
    with pytest.raises(IndexError, match="of this 3x2 grid"):
        Grid(["abc", "def"])[position]


def test_neighbours_number_three_in_a_corner_five_on_an_edge_and_eight_inside():
    grid = Grid(["abc", "def", "ghi"])
    assert [len(grid.neighbours(cell)) for cell in grid.cells] == [3, 5, 3, 5, 8, 5, 3, 5, 3]


def test_a_hole_is_neither_a_cell_nor_a_neighbour():
    grid = Grid.parse("a./cd")
    assert grid[0, 1] == ""
    assert Cell(0, 1) not in grid.cells
    assert grid.neighbours(Cell(0, 0)) == {(1, 0), (1, 1)}


def test_a_path_spells_its_tiles():
    assert Grid.parse("(qu)i/te").spell([Cell(0, 0), Cell(0, 1), Cell(1, 0)]) == "quit"


def test_bonuses_are_part_of_what_a_grid_is():
    grid = Grid(["ab"], {(0, 1): "tw"})
    assert grid.bonuses == {Cell(0, 1): Bonus.TW}
    assert grid == Grid.parse("ab:TW/") != Grid(["ab"])
    assert pickle.loads(pickle.dumps(grid)) == grid


def test_a_grid_remembers_its_accents_for_a_language_that_keeps_them():
    grid = Grid.parse("añ/os")
    assert grid.rows[0] == ("a", "n")
    assert grid.in_language("es").rows[0] == ("a", "ñ")


@pytest.mark.parametrize(
    ("rows", "bonuses", "message"),
    [
        ([], None, "empty"),
        ([[]], None, "empty"),
        (["abc", "de"], None, "row 2 has 2 tiles, but row 1 has 3"),
        (["a3"], None, "'3' is not made of letters"),
        ("ab/cd", None, "use Grid.parse"),
        (["a" * 101], None, "limit of 100x100"),
        (["ab"], {(0, 0): "QW"}, "unknown bonus"),
        (["ab"], {(1, 0): "DW"}, "no tile"),
    ],
)
def test_a_bad_grid_is_refused(rows, bonuses, message):
    with pytest.raises(RuzzleError, match=message):
        Grid(rows, bonuses)
