def solve(grid, words):
    tiles = {(r, c): tile for r, row in enumerate(grid.rows) for c, tile in enumerate(row)}
    spellings = list(tiles.values())
    for first in tiles:
        for second in tiles:
            if max(abs(first[0] - second[0]), abs(first[1] - second[1])) == 1:
                spellings.append(tiles[first] + tiles[second])
    return [text for text in set(spellings) if text in words]
