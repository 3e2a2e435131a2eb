def solve(grid, words:  # half_typed
