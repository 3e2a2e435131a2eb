"""Prefix pruning again, with the tree built in advance as arrays and the walk compiled by Numba.

`trie` builds the arrays, `walk` searches one grid of any kind, and `strategy` joins them.
"""

from ruzzle.strategies.compiled.strategy import Compiled

__all__ = ["Compiled"]
