"""Read back a board that was printed as JSON."""

import json
from typing import Any

from ruzzle.board.bonus import Bonus
from ruzzle.board.cell import Cell
from ruzzle.board.notation.tiles import bonus_named
from ruzzle.board.notation.writing import on_one_line
from ruzzle.errors import RuzzleError, excerpt

# The keys that `solve`, `generate`, `best`, `score` and `compare` print beside a board.
_KNOWN_KEYS = {
    *("board", "bonuses", "complete", "count", "total", "words", "boards_scored", "agree"),
    *("words_listed", "words_on_board", "unchecked", "disputed", "runs", "paybacks", "sweep"),
}
_NOT_A_BOARD = 'JSON must hold one board, as in [["a", "b"], ["c", "d"]], with bonuses on its tiles'


def as_one_line(text: str) -> str:
    """Rewrite an array of rows, or a report with a `board` in it, in the usual notation."""
    report = _report_in(text)
    try:
        line = _board_of(report)
    except RuzzleError:
        raise
    except (ValueError, TypeError, LookupError):
        raise RuzzleError(_NOT_A_BOARD) from None
    if key := min(report.keys() - _KNOWN_KEYS, default=None):
        raise RuzzleError(
            f"the key {excerpt(key)} is unknown; remove it, and write bonuses as T:TL"
        )
    return line


def _report_in(text: str) -> dict[str, Any]:
    """The JSON object that has the board. A bare array of rows is put into one."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RuzzleError(f"not valid JSON at {place}: {error.msg}") from None
    except (ValueError, RecursionError):
        raise RuzzleError(_NOT_A_BOARD) from None
    if isinstance(data, list) and len(data) == 1 and isinstance(data[0], dict):
        return data[0]
    return data if isinstance(data, dict) else {"board": data}


def _board_of(report: dict[str, Any]) -> str:
    rows = report["board"]
    if "bonuses" not in report and isinstance(rows, str):
        return rows
    if not isinstance(rows, list) or not all(isinstance(row, list | str) for row in rows):
        raise RuzzleError(_NOT_A_BOARD)
    if all(isinstance(row, str) and len(row) <= 1 for row in rows):
        return " ".join(tile or "." for tile in rows)
    bonuses = {_cell_of(entry, rows): _bonus_of(entry) for entry in report.get("bonuses", ())}
    return on_one_line(rows, bonuses)


def _cell_of(entry: dict[str, Any], rows: list[Any]) -> Cell:
    match entry["cell"]:
        case [int(row), int(column)] if 0 <= row < len(rows) and 0 <= column < len(rows[row]):
            if rows[row][column]:
                return Cell(row, column)
    raise RuzzleError(
        f"the JSON has a bonus at {excerpt(json.dumps(entry['cell']))}; bonuses go on its tiles, "
        "by row and column, as whole numbers from 0"
    )


def _bonus_of(entry: dict[str, Any]) -> Bonus:
    name = entry.get("bonus")
    if isinstance(name, str) and (bonus := bonus_named(name.strip())):
        return bonus
    raise RuzzleError(f"the JSON has the bonus {excerpt(str(name))}; write DL, TL, DW or TW")
