def solve(grid, words):
    row = grid.rows[0]
    spellings = list(row)
    return [text for text in spellings if text in words]
