"""Read back a board that was printed as JSON."""

import json
from typing import Any

from ruzzle.board.bonus import Bonus
from ruzzle.board.cell import Cell
from ruzzle.board.notation.writing import on_one_line
from ruzzle.errors import RuzzleError


def as_one_line(text: str) -> str:
    """Rewrite an array of rows, or a report with a `board` in it, in the usual notation."""
    try:
        data: Any = json.loads(text)
        if isinstance(data, list) and len(data) == 1 and isinstance(data[0], dict):
            data = data[0]
        report = data if isinstance(data, dict) else {"board": data}
        rows = report["board"]
        if not isinstance(rows, list) or not all(isinstance(row, list | str) for row in rows):
            raise TypeError
        if all(isinstance(row, str) and len(row) <= 1 for row in rows):
            return " ".join(tile or "." for tile in rows)
        bonuses = {Cell(*b["cell"]): Bonus(b["bonus"]) for b in report.get("bonuses", ())}
        return on_one_line(rows, bonuses)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise RuzzleError('JSON must hold one board, as in [["a", "b"], ["c", "d"]]') from None
