"""How many paths there are on a grid: exactly, and by the kata's estimate."""

from collections import Counter
from collections.abc import Iterator

from ruzzle.board.grid import Grid

# By number of cells, from 1. A unit test counts them again.
PATHS_ON_4X4 = (
    *(16, 84, 408, 1_764, 6_712, 22_672, 68_272, 183_472),
    *(436_984, 905_776, 1_594_648, 2_310_264, 2_644_520, 2_250_192, 1_260_672, 343_184),
)
# Going on from more groups of paths than this takes seconds, and soon gigabytes.
_MOST_GROUPS = 100_000


def path_counts(grid: Grid) -> Iterator[int]:
    """How many paths have one cell, two cells and so on, for as far as they can be counted.

    That is to the end on a grid of up to 16 cells, and the first few lengths on a larger one.
    """
    if (grid.width, grid.height, len(grid.cells)) == (4, 4, 16):
        yield from PATHS_ON_4X4
        return
    number = {cell: n for n, cell in enumerate(grid.cells)}
    neighbours = [[number[near] for near in grid.neighbours(cell)] for cell in grid.cells]
    # Paths that end at the same cell, having used the same cells, go on in the same ways.
    groups = Counter((end, 1 << end) for end in number.values())
    for _ in grid.cells:
        yield groups.total()
        if len(groups) * max(1, len(number) // 100) > _MOST_GROUPS:
            return
        longer: Counter[tuple[int, int]] = Counter()
        for (end, used), paths in groups.items():
            for near in neighbours[end]:
                if not used >> near & 1:
                    longer[near, used | 1 << near] += paths
        groups = longer


def mean_neighbours(grid: Grid) -> float:
    """How many neighbours a cell has on average: 5.25 on a 4x4 grid."""
    return sum(len(grid.neighbours(cell)) for cell in grid.cells) / (len(grid.cells) or 1)


def estimated_paths(grid: Grid, length: int) -> float:
    """The kata's estimate, 16 x 5.25^length on a 4x4 grid.

    It is too high: it counts one move too many, and lets a path come back to a cell.
    """
    return len(grid.cells) * mean_neighbours(grid) ** length
