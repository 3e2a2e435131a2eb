"""Total many boards.

`engine` sends each board down the fastest road that can take it. The fast one is `scanner` (text
to arrays), `packed` (the trie in eight bytes a node) and `frontier` (the search), joined by `fast`.
"""

from ruzzle.batch.scorer import BatchScorer

__all__ = ["BatchScorer"]
