def solve(grid, words):
    row = grid.rows[0]
    spellings = list(row)
    for first in range(len(row)):
        for second in range(len(row)):
            if second != first:
                spellings.append(row[first] + row[second])
    return [text for text in spellings if text in words]
