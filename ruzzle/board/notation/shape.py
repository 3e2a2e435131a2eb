"""Make a rectangle of the tiles, joining Q and U where nothing else would make one."""

from collections import Counter
from itertools import pairwise
from math import isqrt

from ruzzle.board.notation.tiles import Tile
from ruzzle.board.size import Size
from ruzzle.errors import RuzzleError, counted


def rectangle(rows: list[list[Tile]], size: Size | None) -> list[list[Tile]]:
    """Bring rows to one width."""
    widths = [range(len(row) - len(_qu_pairs(row)), len(row) + 1) for row in rows]
    if size:
        if len(rows) != size.height:
            raise RuzzleError(
                f"the board has {counted(len(rows), 'row')}, so it is not {size} (width x height)"
            )
        width = size.width
        because = f"a {size} board needs {size.width}"
    else:
        fitting = Counter(width for possible in widths for width in reversed(possible))
        width = max(fitting, key=fitting.__getitem__)
        model = next(number for number, w in enumerate(widths, 1) if width in w)
        because = f"row {model} has {width}"
        if len(rows) > 1 and fitting[width - 1] == len(rows):
            raise RuzzleError(
                "each qu could be one tile or two; write (qu) or q(u), or give --size"
            )
    for number, (row, possible) in enumerate(zip(rows, widths, strict=True), 1):
        if width not in possible:
            hole = "; its . counts, as a hole" if row and not row[-1].letters else ""
            raise RuzzleError(f"row {number} has {counted(len(row), 'tile')}, but {because}{hole}")
    return [_shortened(row, width) for row in rows]


def folded_into_rows(tiles: list[Tile], size: Size | None) -> list[list[Tile]]:
    """Cut tiles given with no rows into the stated size, or else into a square."""
    possible = range(len(tiles) - len(_qu_pairs(tiles)), len(tiles) + 1)
    side = isqrt(len(tiles))
    # Two tiles make the same board side by side or one above the other.
    width, height = size or ((2, 1) if len(tiles) == 2 else (side, side))
    if width * height not in possible:
        count = counted(len(tiles), "tile")
        if size:
            raise RuzzleError(f"the board has {count}, but a {size} board needs {width * height}")
        raise RuzzleError(f"{count} do not make a square; put / after each row, or give --size")
    tiles = _shortened(tiles, width * height)
    return [tiles[start : start + width] for start in range(0, len(tiles), width)]


def with_marked_qu(tiles: list[Tile]) -> list[Tile]:
    """Join each `Qu` of an upper-case board, where the small u marks it as one tile."""
    return _joined(tiles, [i for i in _qu_pairs(tiles) if tiles[i + 1].letters == "u"])


def _qu_pairs(tiles: list[Tile]) -> list[int]:
    return [
        i
        for i, (q, u) in enumerate(pairwise(tiles))
        if q.loose and u.loose and not q.bonus and (q.letters + u.letters).lower() == "qu"
    ]


def _shortened(tiles: list[Tile], length: int) -> list[Tile]:
    if len(tiles) == length:
        return tiles
    pairs = _qu_pairs(tiles)
    if len(tiles) - len(pairs) != length:
        raise RuzzleError("it is not clear which qu is a single tile; write that one as (qu)")
    return _joined(tiles, pairs)


def _joined(tiles: list[Tile], pairs: list[int]) -> list[Tile]:
    tiles = list(tiles)
    for i in reversed(pairs):
        tiles[i : i + 2] = [Tile("qu", tiles[i + 1].bonus)]
    return tiles
