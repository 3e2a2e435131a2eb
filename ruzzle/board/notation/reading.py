"""Find the rows of a board in text."""

import re
import unicodedata
from itertools import takewhile
from operator import not_

from ruzzle.board.bonus import Bonus
from ruzzle.board.cell import Cell
from ruzzle.board.notation.shape import folded_into_rows, rectangle, with_marked_qu
from ruzzle.board.notation.surroundings import lines_and_size, refuse_two_readings
from ruzzle.board.notation.tiles import Tile, fields, is_one_tile, not_played, read_row
from ruzzle.board.size import MAX_SIDE, Size, size_of
from ruzzle.errors import OnNote, RuzzleError, excerpt
from ruzzle.text.languages import Language
from ruzzle.text.rows import is_gap, lines_of

MOST_CHARACTERS = 20 * MAX_SIDE**2
_EITHER_LETTER = re.compile(r"(?<![^\s,;|(])[^\W\d]{1,2}/[^\W\d]{1,2}(?![^\s,;|):])")
# JSON allows no comment, but a file that starts with one should be told so.
_STARTS_AS_JSON = re.compile(r"\s*(?://.*\n\s*)*[\[{]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))


def read(
    text: str, size: Size | None, language: Language, on_note: OnNote
) -> tuple[list[list[str]], dict[Cell, Bonus]]:
    """The rows of tiles and the bonuses that the text describes."""
    text = "\n".join(lines_of(text))
    if _STARTS_AS_JSON.match(text):
        from ruzzle.board.notation.from_json import as_one_line

        text = as_one_line(text)
    if len(text) > MOST_CHARACTERS:
        raise RuzzleError(f"the board is over the limit of {MAX_SIDE}x{MAX_SIDE}")
    text = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    lines, stated = lines_and_size(text, size, on_note)
    filled = [line for line in lines if not is_gap(line)]
    try:
        rows = _rows(filled, stated, language, on_note)
    except RuzzleError as error:
        _refuse_either_letter(filled)
        source = "" if stated == size else " (the first line gives that size)"
        raise RuzzleError(f"{error}{source}") from None
    shape = size_of((len(rows[0]), len(rows)))
    if stated is None:
        refuse_two_readings(lines, shape)
    bonuses = {
        Cell(r, c): tile.bonus
        for r, row in enumerate(rows)
        for c, tile in enumerate(row)
        if tile.bonus
    }
    return [[tile.letters for tile in row] for row in rows], bonuses


def _refuse_either_letter(lines: list[str]) -> None:
    """Refuse a tile such as `U/M`, where it is plain that its slash does not end a row."""
    rows = lines if len(lines) > 1 else re.split(r"\s/|/\s", "".join(lines))
    for row in rows:
        if match := _EITHER_LETTER.search(row):
            apart = len(rows) > 1 and len(fields(row)) > 1
            if apart or f"({match[0]})" in row:
                raise not_played(match[0]) from None


def _rows(
    lines: list[str], size: Size | None, language: Language, on_note: OnNote
) -> list[list[Tile]]:
    if sum("/" in line.rstrip('/ ,;"') for line in lines) > 1:
        raise RuzzleError("several lines hold a whole board; give one, or use `ruzzle score`")
    written = [fields(row) for line in lines for row in _at_slashes(line)]
    if not any(written):
        raise RuzzleError("the board is empty")
    margin = min(len(list(takewhile(not_, row))) for row in written)
    written = [row[margin:] for row in written]

    shapeless = len(written) == 1 and "/" not in lines[0]
    if shapeless and _are_rows(written[0], size):
        written = [[run] for run in written[0]]
        shapeless = False
    elif shapeless and size and len(written[0]) < size.width * size.height:
        written = [["".join(f"({f})" if f == "Qu" else f for f in written[0])]]
    _refuse_stray_space(written)
    rows = _tiles(written, language, on_note)
    return folded_into_rows(rows[0], size) if shapeless else rectangle(rows, size)


def _refuse_stray_space(written: list[list[str]]) -> None:
    """Refuse a row such as `la tg`, which would fit among rows such as `pers` but for its space."""
    widths = {len(row[0]) for row in written if len(row) == 1 and row[0].isalpha()}
    for number, row in enumerate(written, 1):
        if 1 < len(row) < len("".join(row)) and widths == {len("".join(row))} and all(row):
            raise RuzzleError(
                f"row {number}: the space in {excerpt(' '.join(row))} makes {len(row)} tiles; "
                "remove it, or put one after every tile"
            )


def _at_slashes(line: str) -> list[str]:
    if line[0] in "'‘" and line[-1] in "'’" and not re.search("['‘’]", line[1:-1]):
        line = line[1:-1]
    first, *others = line.split("/")
    if others and not fields(others[-1]):
        others.pop()
    return [first, *others]


def _are_rows(row: list[str], size: Size | None) -> bool:
    """Whether the fields of a single line are rows, as in `AB CD`, or tiles, as in `A B C D`."""
    if len(row) == 1:
        return False
    if size:
        return len(row) == size.height and size.width > 1
    return 2 * sum(map(is_one_tile, row)) < len(row)


def _tiles(written: list[list[str]], language: Language, on_note: OnNote) -> list[list[Tile]]:
    rows = []
    for number, row in enumerate(written, 1):
        try:
            rows.append(read_row(row, language))
        except RuzzleError as error:
            raise RuzzleError(f"row {number}: {error}" if len(written) > 1 else error) from None
    bare = {field for row in written if len(row) > 1 for field in row if not is_one_tile(field)}
    # A capital and a small letter, as in `Th`, are how games print one tile.
    odd = (f for f in bare if f.isalpha() and (len(f) > 2 or not f.istitle()) and f.lower() != "qu")
    if tile := min(odd, default=None):
        if all(len(field) > 1 and field.isalpha() for row in written for field in row):
            raise RuzzleError(
                f"{excerpt(tile)} could be a row or a tile; write a tile in brackets, "
                "or use `ruzzle score` for a board a line"
            )
        on_note(f"{excerpt(tile)} was read as a single tile, {tile.title()}")
    letters = "".join(tile.letters for row in rows for tile in row)
    if letters.replace("Qu", "").isupper():
        return [with_marked_qu(row) for row in rows]
    return rows
