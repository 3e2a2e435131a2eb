"""The tree of every prefix, as a few flat arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Ints = NDArray[np.int32]

ROOT = 0
NO_WORD = -1


class Trie(NamedTuple):
    """A node is a prefix, and an index into each of these arrays.

    Nodes are numbered level by level, in alphabetical order. So a node's children stand together,
    from `first_child[node]` up to `first_child[node + 1]`, and need no pointers of their own.
    """

    letter: Ints
    """The code point of the prefix's last letter."""
    parent: Ints
    first_child: Ints
    word: Ints
    """Where the prefix stands in the word list, or NO_WORD."""
    words_below: Ints
    """How many words start with the prefix."""


def build(words: Sequence[str]) -> Trie:
    """Build the trie of sorted words, a whole level at a time."""
    text = code_points("\n".join([*words, ""]))
    ends = np.flatnonzero(text == ord("\n"))
    # For each word that is still going: its number, its place in the text and its node so far.
    number = np.arange(len(words))
    place = np.concatenate(([0], ends + 1))[:-1]
    node = np.full(len(words), ROOT)

    levels: list[tuple[ArrayLike, ...]] = [([0], [ROOT], [NO_WORD], [len(words)])]
    nodes = 1
    while len(number):
        letter = text[place]
        # In sorted order, a word needs a new node just where it parts from the word before.
        parts = np.ones(len(number), bool)
        parts[1:] = (node[1:] != node[:-1]) | (letter[1:] != letter[:-1])
        firsts = np.flatnonzero(parts)
        going = text[place + 1] != ord("\n")
        word = np.where(going[firsts], NO_WORD, number[firsts])
        levels.append((letter[firsts], node[firsts], word, np.diff(firsts, append=len(number))))
        node = nodes + np.cumsum(parts) - 1
        nodes += len(firsts)
        number, place, node = number[going], place[going] + 1, node[going]

    letter, parent, word, below = (
        np.concatenate(a, dtype=np.int32) for a in zip(*levels, strict=True)
    )
    children = np.bincount(parent[1:], minlength=nodes)
    first_child = np.cumsum(np.concatenate(([1], children)), dtype=np.int32)
    return Trie(letter, parent, first_child, word, below)


def code_points(text: str) -> Ints:
    """The text as an array of numbers."""
    return np.frombuffer(bytearray(text.encode("utf-32-le", "surrogatepass")), np.int32)
