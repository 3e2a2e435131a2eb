def solve(grid, words):
    return []  # nothing_yet
