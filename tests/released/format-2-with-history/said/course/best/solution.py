from dataclasses import dataclass


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[str, ...], ...]


def solve(grid: Grid, words):
    row = "".join(grid.rows[0])
    return [text for text in {row[0], row} if text in words]
# worth_keeping
