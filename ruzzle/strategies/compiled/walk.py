"""The compiled walk over one grid, of any size and any alphabet.

Machine code cannot be stopped by Ctrl-C or a deadline. So the path is kept on a stack that
outlives the call, and `advance` takes only so many steps before it returns to Python.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ruzzle.board import Cell, Grid
from ruzzle.strategies.compiled.jit import compiled
from ruzzle.strategies.compiled.trie import NO_WORD, ROOT, Ints, Trie, code_points
from ruzzle.words.entries import MAX_WORD_LENGTH

NO_NODE = -1
FINISHED = -1


class Board(NamedTuple):
    """A grid as one flat row of cells, framed by holes so that no step needs an edge check."""

    letters: Ints
    tile_start: Ints
    """A cell's tile is `letters[tile_start[cell] : tile_start[cell + 1]]`."""
    directions: Ints
    """What to add to a cell to reach each of its eight neighbours."""
    closed: NDArray[np.bool_]
    """The holes, and the cells of the path."""


class Stack(NamedTuple):
    """At each depth of the path: its cell, its node, and how many next steps have been tried."""

    cell: Ints
    node: Ints
    tried: Ints


class WordsLeft(NamedTuple):
    """Which words are still to be found, and how many of them start with each prefix."""

    word: NDArray[np.bool_]
    below: Ints


def flatten(grid: Grid) -> Board:
    """The grid in the form that `advance` takes."""
    stride = grid.width + 2
    frame = [""] * stride
    tiles = [*frame, *(tile for row in grid.rows for tile in ("", *row, "")), *frame]
    lengths = np.array([0, *map(len, tiles)])
    directions = [down * stride + across for down, across in Cell(0, 0).around()]
    return Board(
        code_points("".join(tiles)),
        np.cumsum(lengths, dtype=np.int32),
        np.array(directions, np.int32),
        lengths[1:] == 0,
    )


def empty_stack() -> Stack:
    """The root at depth 0, with room above it for the longest word."""
    return Stack(*np.zeros((3, MAX_WORD_LENGTH + 1), np.int32))


@compiled
def follow(trie: Trie, node: int, letters: Ints, start: int, end: int) -> int:
    """The node that some letters lead to from this one, or NO_NODE."""
    for at in range(start, end):
        child, last = trie.first_child[node], trie.first_child[node + 1]
        while child < last and trie.letter[child] < letters[at]:
            child += 1
        if child == last or trie.letter[child] != letters[at]:
            return NO_NODE
        node = child
    return node


@compiled
def drop_word(trie: Trie, left: WordsLeft, node: int) -> None:
    """Stop looking for the node's word. A prefix with nothing left to find is not walked."""
    left.word[trie.word[node]] = False
    while node != ROOT:
        left.below[node] -= 1
        node = trie.parent[node]
    left.below[ROOT] -= 1


@compiled
def drop_words(trie: Trie, left: WordsLeft, nodes: NDArray[np.intp]) -> None:
    """Stop looking for the word of each node."""
    for node in nodes:
        drop_word(trie, left, node)


@compiled
def advance(
    trie: Trie, board: Board, left: WordsLeft, stack: Stack, depth: int, found: Ints
) -> tuple[int, int]:
    """Try as many steps as `found` has room for. Return the new depth, and the words put there."""
    count = 0
    for _ in range(len(found)):
        node, tried = stack.node[depth], stack.tried[depth]
        choices = len(board.directions) if depth else len(board.closed)
        if tried == choices or not left.below[node]:
            if not depth:
                return FINISHED, count
            board.closed[stack.cell[depth]] = False
            depth -= 1
            continue

        stack.tried[depth] += 1
        cell = stack.cell[depth] + board.directions[tried] if depth else tried
        if board.closed[cell]:
            continue
        node = follow(trie, node, board.letters, board.tile_start[cell], board.tile_start[cell + 1])
        if node == NO_NODE:
            continue

        if trie.word[node] != NO_WORD and left.word[trie.word[node]]:
            drop_word(trie, left, node)
            found[count] = trie.word[node]
            count += 1
        depth += 1
        board.closed[cell] = True
        stack.cell[depth], stack.node[depth], stack.tried[depth] = cell, node, 0
    return depth, count
