"""What a file may have around its board: comments, ruled lines, a size, a title."""

import re
from itertools import dropwhile, takewhile
from operator import not_

from ruzzle.board.notation.tiles import fields, is_one_tile
from ruzzle.board.size import Size, size_of
from ruzzle.errors import OnNote, RuzzleError, excerpt
from ruzzle.text.spreadsheets import is_separator_hint

_MOST_TITLE_LINES = 4
_NOT_A_ROW = re.compile(r"""```.*|[\s,;|"]*|(?=.*---)[-+=|:\s]*""")
_SIZE = re.compile(r"""[\s,;|"]*([0-9]{1,9})(\s*[xX×]\s*|[\s,;|"]+)([0-9]{1,9})[\s,;|"]*""")


def lines_that_matter(text: str, on_note: OnNote) -> list[str]:
    """The lines that are not blank, a comment or a ruled line."""
    blocks = [block.splitlines() for block in re.split(r"\n\s*\n", text.strip()) if block]
    if len(blocks) > 1 and all(len(block) == _width(block[-1]) > 1 for block in blocks):
        on_note(f"this looks like {len(blocks)} boards, but was read as one")
    # Between tabs, a tab at the start of a line is an empty cell and no indent.
    lines = [x.rstrip() if "\t" in x.strip() else x.strip() for x in text.splitlines()]
    lines = [line for line in lines if not _NOT_A_ROW.fullmatch(line.strip())]
    lines = [line for line in lines if not is_separator_hint(line)]
    rows = [line for line in lines if not line.lstrip().startswith("#")]
    width = _width(rows[-1]) if rows else 0
    return [line for line in lines if line.lstrip()[0] != "#" or _has_holes(line, width)]


def stated_size(line: str) -> Size | None:
    """The size that a line gives: `3 4` is rows and columns, `4x3` width and height."""
    if not (match := _SIZE.fullmatch(line)):
        return None
    first, second = int(match[1]), int(match[3])
    return size_of((first, second) if re.search("[xX×]", match[2]) else (second, first))


def count_titles(lines: list[str], size: Size | None) -> int:
    """How many of the first lines are too unlike the rows to be rows, even mistyped."""
    for count in range(min(_MOST_TITLE_LINES, len(lines) - 1), 0, -1):
        if all(_is_title(line, lines[count:]) for line in lines[:count]):
            return count
    if len(lines) > 2 and lines[0].isalpha() and lines[0].istitle() and not lines[1].istitle():
        if size and size.height == len(lines) - 1:
            return 1
        if not size and len(lines[0]) == _width(lines[-1]) == len(lines) - 1 > 2:
            raise RuzzleError(f"{excerpt(lines[0])} could be a title or a row; give --size")
    return 0


def looks_like_one_board(lines: list[str]) -> bool:
    """Whether lines that should each hold a board start like the rows of a single one."""
    rows = [line for line in takewhile(bool, dropwhile(not_, lines)) if line[0] != "#"]
    if len(rows) < 2 or any("/" in row for row in rows):
        return False
    widths = set(map(_width, rows))
    return widths == {len(rows)} or (widths == {4} and len(fields(rows[0])) == 4)


def _has_holes(comment: str, width: int) -> bool:
    """Whether a line that starts with # is really a row, with # for its holes."""
    cells = fields(comment)
    one_each = len(cells) == 1 or all(len(cell) == 1 for cell in cells)
    return one_each and _width(comment) == width > 1


def _is_title(line: str, rest: list[str]) -> bool:
    words = [field for field in fields(line.replace("/", " ")) if field]
    if _SIZE.fullmatch(line) or not words:
        return False
    if not any(letter.isalpha() for letter in line):
        return any(letter.isdigit() for letter in line)
    short = sum(is_one_tile(word) or (len(word) <= 2 and word.isalpha()) for word in words)
    if 2 * short > len(words) or ("/" in line and not re.search("[0-9]", line)):
        return False
    last_row = rest[-1].rstrip("/").rpartition("/")[2]
    last, width = fields(last_row), _width(last_row)
    if len(words) > 1:
        in_rows = len(last) > 1 and not any(map(is_one_tile, last))
        numbered = words[0].isalpha() and len(words[0]) > 2 and words[-1].isdigit()
        return numbered or (not in_rows and abs(_width("".join(words)) - width) > 1)
    height = sum(len(row.rstrip("/").split("/")) for row in rest)
    could_be_a_row = abs(_width(line) - width) <= 1 or (line.isalpha() and height < width)
    return not could_be_a_row


def _width(row: str) -> int:
    """About how many tiles a row has, even one that cannot be read."""
    cells = fields(row)
    if len(cells) != 1:
        return len(cells)
    return len(re.sub(r"\([^()]*\)|[qQ][uU]", "x", re.sub(r":\w\w", "", cells[0])))
