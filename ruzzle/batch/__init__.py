"""Total many boards.

`engine` gives each board to the fastest search that suits it. The fastest is `scanner` (text
to arrays), `packed` (the trie in eight bytes a node) and `frontier` (the search), joined by `fast`.
"""

from ruzzle.batch.scorer import BatchScorer

__all__ = ["BatchScorer"]
