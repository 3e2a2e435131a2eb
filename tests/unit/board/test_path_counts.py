from itertools import islice, permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ruzzle.board import Grid
from ruzzle.board.path_counts import PATHS_ON_4X4, estimated_paths, mean_neighbours, path_counts

PUBLISHED = {
    2: [4, 12, 24, 24],
    3: [9, 40, 160, 496, 1208, 2240, 2984, 2384, 784],
    4: [
        *(16, 84, 408, 1764, 6712, 22672, 68272, 183472),
        *(436984, 905776, 1594648, 2310264, 2644520, 2250192, 1260672, 343184),
    ],
}


def square(side):
    return Grid(["a" * side] * side)


def touch(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def counted_by_subsets(side):
    """ways[subset, end] is the number of paths that cover the subset and stop at that cell."""
    cells = [divmod(n, side) for n in range(side * side)]
    adjacency = np.array([[touch(one, other) for other in cells] for one in cells], np.int64)
    subsets = np.arange(1 << len(cells))
    sizes = np.bitwise_count(subsets)
    ways = np.zeros((len(subsets), len(cells)), np.int64)
    ways[1 << np.arange(len(cells)), np.arange(len(cells))] = 1
    for size in range(2, len(cells) + 1):
        for end in range(len(cells)):
            these = subsets[(sizes == size) & (subsets >> end & 1 == 1)]
            ways[these, end] = ways[these ^ 1 << end] @ adjacency[end]
    return [int(ways[sizes == size].sum()) for size in range(1, len(cells) + 1)]


@pytest.mark.parametrize(("side", "total"), [(2, 64), (3, 10_305), (4, 12_029_640)])
def test_the_counts_on_square_grids(side, total):
    assert list(path_counts(square(side))) == counted_by_subsets(side) == PUBLISHED[side]
    assert sum(PUBLISHED[side]) == total


def test_the_table_for_4x4():
    assert list(PATHS_ON_4X4) == PUBLISHED[4]


@given(
    st.lists(st.lists(st.sampled_from(["a", ""]), min_size=2, max_size=2), min_size=1, max_size=3)
)
def test_holes_are_walked_round(rows):
    cells = [(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile]
    expected = [
        sum(all(map(touch, order, order[1:])) for order in permutations(cells, length))
        for length in range(1, len(cells) + 1)
    ]
    assert list(path_counts(Grid(rows))) == expected


def test_counting_gives_up_on_a_large_grid():
    side = 40
    counts = list(islice(path_counts(square(side)), 8))
    assert counts[:2] == [side * side, 4 * (side - 1) * (2 * side - 1)]
    assert len(counts) < 8


def test_the_katas_estimate_for_seven_letters_is_26_times_too_high():
    assert mean_neighbours(square(4)) == 5.25
    assert estimated_paths(square(4), 7) == 16 * 5.25**7
    assert round(estimated_paths(square(4), 7) / PUBLISHED[4][6]) == 26
