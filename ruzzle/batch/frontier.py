"""The fastest search: all of a board's paths advance together, with no branch to mispredict.

A depth-first walk waits for each trie node before it knows the next, and guesses wrong at every
other `if`. Here the paths stand in a list, the frontier, and two short loops take turns over it:
`find_forks` finds where each path can go, and `take_forks` extends it there. Neither has an `if`:
they always write an entry, and count it only if it is wanted. docs/performance.md says more.

A set of cells is 32 bits. Each store costs time, so the entries are packed, from high bits to low:

    path  trie node's number (24), last cell (8), used cells (32)
    fork  the trie node itself, and beside it: used cells (32), cells still to try (32)
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ruzzle.batch.instructions import cells_holding, count_bits, lowest_bit, prefetch
from ruzzle.batch.packed import CHILD_SHIFT, SCORE_SHIFT, U64, Packed
from ruzzle.batch.scanner import MAX_CELLS, Boards
from ruzzle.strategies.compiled.jit import compiled, inlined

Bits = NDArray[np.uint64]
Bits32 = NDArray[np.uint32]
Masks = NDArray[Any]

# A board that needs more steps is left unscored. No list below can hold more than one entry a
# step, so this one limit keeps them all from overflowing. The densest 5x5 takes 8,000 steps.
MAX_STEPS = 1 << 18
# So that a board's number fits the stamp with which it marks the words it has counted.
MAX_BOARDS = (1 << 16) - 1

_ZERO, _ONE, _HALF = U64(0), U64(1), U64(32)


class Workspace(NamedTuple):
    """The lists of one thread. New memory is slow at first touch, so they are used again."""

    paths: Bits
    forks: Bits
    hits: Bits32
    counted_on: NDArray[np.uint16]


def new_workspace(trie: Packed) -> Workspace:
    """Room for any board that stays within MAX_STEPS."""
    room = MAX_STEPS + 1
    lists = np.empty(room, U64), np.empty((room, 2), U64), np.empty(room, np.uint32)
    return Workspace(*lists, np.empty(len(trie.nodes), np.uint16))


@inlined
def find_forks(
    nodes: Bits,
    letter_bits: Bits32,
    neighbours: Masks,
    paths: Bits,
    forks: Bits,
    fork_count: U64,
    hits: Bits32,
    hit_count: U64,
) -> tuple[U64, U64]:
    """Note each path that spells a word, and add a fork for each that can go on."""
    for path in paths:
        number = path >> CHILD_SHIFT
        node = nodes[number]
        hits[hit_count] = number
        hit_count += U64(np.uint8(node >> SCORE_SHIFT) != 0)
        free = U64(neighbours[np.uint8(path >> _HALF)]) & ~path
        onward = cells_holding(node, letter_bits, neighbours) & free
        forks[fork_count, 0], forks[fork_count, 1] = node, path << _HALF | onward
        fork_count += U64(onward != _ZERO)
    return fork_count, hit_count


@inlined
def take_forks(
    nodes: Bits, earlier: Bits, entering: Bits, forks: Bits, count: U64, paths: Bits
) -> U64:
    """Make a path of each fork's first choice. Keep, and count, the forks with choices left."""
    kept = _ZERO
    for n in range(count):
        node, cells = forks[n, 0], forks[n, 1]
        cell = lowest_bit(cells)
        others = cells & (cells - _ONE)
        forks[kept, 0], forks[kept, 1] = node, others
        kept += U64(np.uint32(others) != 0)
        child = (node >> CHILD_SHIFT) + count_bits(node & earlier[cell])
        prefetch(nodes, child)
        paths[n] = child << CHILD_SHIFT | entering[cell] | cells >> _HALF
    return kept


@inlined
def add_up(trie: Packed, hits: Bits32, counted_on: Masks, stamp: int) -> tuple[U64, int]:
    """Count and total the words that were hit, each once.

    A word is marked with its board's stamp, so nothing needs clearing between boards.
    """
    found, total = _ZERO, 0
    for number in hits:
        hits[found] = number
        found += U64(counted_on[number] != stamp)
        counted_on[number] = stamp
    for number in hits[:found]:
        total += trie.points[np.uint8(trie.nodes[number] >> SCORE_SHIFT)]
    return found, total


@compiled
def find_neighbours(width: int, height: int, neighbours: Masks) -> None:
    """Set, for each cell, a bit for every cell that touches it."""
    neighbours[:] = 0
    for cell in range(width * height):
        for other in range(width * height):
            down, across = cell // width - other // width, cell % width - other % width
            if max(abs(down), abs(across)) == 1:
                neighbours[cell] |= 1 << other


@compiled
def tally(
    trie: Packed,
    boards: Boards,
    chosen: NDArray[np.intp],
    workspace: Workspace,
    neighbours: Masks,
    words: NDArray[np.int64],
    totals: NDArray[np.int64],
) -> None:
    """Write the number of words and the total of each chosen board.

    `neighbours` is room to work in. Its type, of 16 bits or of 32, is the most cells on a board.
    """
    nodes, root = trie.nodes, trie.nodes[0]
    paths, forks, hits, counted_on = workspace
    counted_on[:] = 0
    # For each cell: its letter as a bit, the letters before that, and what it adds to a path.
    letter_bits, earlier = np.zeros(MAX_CELLS, np.uint32), np.zeros(MAX_CELLS, U64)
    cells = np.arange(MAX_CELLS).astype(U64)
    entering = cells << _HALF | _ONE << cells
    width = height = 0

    for stamp, board in enumerate(chosen, 1):
        if width != boards.width[board] or height != boards.height[board]:
            width, height = boards.width[board], boards.height[board]
            find_neighbours(width, height, neighbours)
        fork_count = hit_count = steps = _ZERO
        for cell in range(width * height):
            # A hole's symbol shifts its bit out of the low half, so no node asks for it.
            letter_bits[cell] = bit = U64(np.uint32(_ONE << U64(boards.symbols[board, cell])))
            earlier[cell] = bit - _ONE
            forks[fork_count, 0], forks[fork_count, 1] = root, _ONE << U64(cell)
            fork_count += U64(root & bit != _ZERO)

        while fork_count and steps + fork_count <= MAX_STEPS:
            steps += fork_count
            frontier = paths[:fork_count]
            fork_count = take_forks(nodes, earlier, entering, forks, fork_count, frontier)
            fork_count, hit_count = find_forks(
                nodes, letter_bits, neighbours, frontier, forks, fork_count, hits, hit_count
            )
        if fork_count:
            continue

        words[board], totals[board] = add_up(trie, hits[:hit_count], counted_on, stamp)
