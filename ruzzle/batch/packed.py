"""The trie packed into eight bytes a node, so that the part in use stays in the cache.

bits  0-31  a bit for each letter that can follow
bits 32-39  0 if no word ends here, or else where its score stands in `points`
bits 40-63  the first child; the others come after it, in the order of their letters
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ruzzle.strategies.compiled.trie import build, code_points

# Numba turns a mix of signed and unsigned 64-bit integers into a float, so all are unsigned.
U64 = np.uint64

MAX_LETTERS = 32
CHILD_SHIFT, MAX_NODES = U64(40), (1 << 24) - 1
SCORE_SHIFT, MAX_SCORES = U64(32), 255


class Packed(NamedTuple):
    """The nodes, and the distinct scores that they refer to."""

    nodes: NDArray[np.uint64]
    points: NDArray[np.int64]


def pack(words: Sequence[str], scores: Sequence[int], alphabet: str) -> Packed | None:
    """Pack sorted words over a sorted alphabet. None if they will not fit the format."""
    trie = build(words)
    if len(trie.letter) > MAX_NODES or sum(scores) > np.iinfo(np.int64).max:
        return None
    points, score_of = np.unique(np.array(scores, np.int64), return_inverse=True)
    if len(points) > MAX_SCORES:
        return None

    nodes = trie.first_child[:-1].astype(U64) << CHILD_SHIFT
    # NO_WORD is -1, which picks the 0 at the end.
    nodes |= np.append(score_of + 1, 0).astype(U64)[trie.word] << SCORE_SHIFT
    symbols = np.searchsorted(code_points(alphabet), trie.letter[1:]).astype(U64)
    np.add.at(nodes, trie.parent[1:], U64(1) << symbols)
    return Packed(nodes, np.append(0, points))
