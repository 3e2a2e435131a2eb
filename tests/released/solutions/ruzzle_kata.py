def solve(grid, words):
    tiles = {(r, c): t for r, row in enumerate(grid.rows) for c, t in enumerate(row) if t}
    letters = set("".join(tiles.values()))

    def spells(rest, path):
        return not rest or any(
            spells(rest[len(tile) :], [*path, (r, c)])
            for (r, c), tile in tiles.items()
            if rest.startswith(tile) and (r, c) not in path
            if not path or (abs(r - path[-1][0]) <= 1 and abs(c - path[-1][1]) <= 1)
        )

    return [word for word in words if letters.issuperset(word) and spells(word, [])]
