"""Hypothesis strategies for small grids, and for words that have a chance on them."""

from hypothesis import strategies as st

from ruzzle import Bonus, Grid

TILES = ["a", "a", "b", "b", "c", "q", "u", "qu", "ab", "", "я"]


@st.composite
def grids(draw, tiles=TILES, side=3, bonuses=False):
    width, height = draw(st.integers(1, side)), draw(st.integers(1, side))
    rows = [[draw(st.sampled_from(tiles)) for _ in range(width)] for _ in range(height)]
    cells = Grid(rows).cells if bonuses else ()
    drawn = {cell: draw(st.sampled_from([None, None, *Bonus])) for cell in cells}
    return Grid(rows, {cell: bonus for cell, bonus in drawn.items() if bonus})


@st.composite
def games(draw, **options):
    """A grid, and words made of its tiles and a few strays."""
    grid = draw(grids(**options))
    pieces = [*(grid[cell] for cell in grid.cells), "a", "q", "z"]
    word = st.lists(st.sampled_from(pieces), min_size=1, max_size=5).map("".join)
    return grid, draw(st.lists(word, min_size=3, max_size=20))
