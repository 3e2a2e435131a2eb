def solve(grid, words):
    return []
