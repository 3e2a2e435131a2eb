def solve(grid, words):
    tile = grid.rows[0][0]
    return [tile] if tile in words else []
