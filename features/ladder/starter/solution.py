"""Your solution. This is the only file that you need to edit."""


def solve(grid, words):
    """Return a list of the words that can be found on the grid.

    grid.rows   the tiles, row by row: the grid 'ab/cd' is (("a", "b"), ("c", "d"))
    words       lower-case strings; `"ab" in words`, `len(words)` and `for word in words` all work.
                The loop gives them in sorted order, each once.
    """
    raise NotImplementedError
