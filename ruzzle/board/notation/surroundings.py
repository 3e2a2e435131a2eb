"""What a file may have around its board: comments, a title, a size, or more boards."""

import re
from functools import partial

from ruzzle.board.notation.tiles import fields, is_one_tile
from ruzzle.board.size import Size, could_be_boards, size_of
from ruzzle.errors import OnNote, RuzzleError, excerpt
from ruzzle.text.rows import blocks, is_gap, lines_of, skip_titles

_SIZE = re.compile(r"""[\s,;|"]*([0-9]{1,9})(\s*[xX×]\s*|[\s,;|"]+)([0-9]{1,9})[\s,;|"]*""")
# Some solvers put a sign after every letter: d, t, D or T for a bonus, and _ for none.
_SIGN_AFTER_EACH = re.compile(r"(?:[^\W_][_dtDT]){2,}")


def lines_and_size(text: str, size: Size | None, on_note: OnNote) -> tuple[list[str], Size | None]:
    """The lines that hold the board, and its size if that is given or stated above it."""
    # Between tabs, a tab at the start of a line is an empty cell and no indent.
    lines = [line.rstrip() if "\t" in line.strip() else line.strip() for line in lines_of(text)]
    last = next((x for x in reversed(lines) if not is_gap(x) and x.lstrip()[0] != "#"), None)
    if last is None:
        raise RuzzleError("the board is empty")
    lines = [line for line in lines if line.lstrip()[:1] != "#" or _has_holes(line, width_of(last))]
    lines = lines[skip_titles(lines, partial(_is_title, lines=lines, size=size), on_note) :]
    first = next(place for place, line in enumerate(lines) if not is_gap(line))
    if not (stated := stated_size(lines[first])):
        return lines, size
    if size not in (None, stated):
        raise RuzzleError(f"the first line says the board is {stated}, not {size}")
    return lines[first + 1 :], stated


def refuse_two_readings(lines: list[str], shape: Size) -> None:
    """Refuse lines that were read as a board of this shape, if they could mean something else."""
    rows = [line for line in lines if not is_gap(line)]
    runs = [run for row in rows for run in row.replace("/", " ").split()]
    if "_" in "".join(runs) and all(map(_SIGN_AFTER_EACH.fullmatch, runs)):
        raise RuzzleError(
            f"in {excerpt(runs[0])}, every second sign could be a bonus or a tile; "
            "write bonuses as T:TL, or give --size"
        )
    width, height = shape
    if "/" in rows[0] or len(rows) == 1:
        return
    tall_blocks = sum(len(block) > 1 for block in blocks(lines))
    if (tall_blocks > 1 and width != height) or could_be_boards(shape):
        raise RuzzleError(
            f"this could be several boards or one; give --size {shape} for one, "
            "or use `ruzzle score`, with a board a line"
        )
    unlike_the_rest = len(fields(rows[-1].replace("/", " "))) > 1 or height == width + 1 > 3
    if rows[0].strip(',;"').isalpha() and len(rows[0]) > 2 and unlike_the_rest:
        raise RuzzleError(
            f"{excerpt(rows[0])} could be a title or a row; "
            f"give --size {Size(width, height - 1)} or --size {shape}"
        )


def stated_size(line: str) -> Size | None:
    """The size that a line gives: `3 4` is rows and columns, `4x3` width and height."""
    if not (match := _SIZE.fullmatch(line)):
        return None
    first, second = int(match[1]), int(match[3])
    return size_of((first, second) if re.search("[xX×]", match[2]) else (second, first))


def _has_holes(comment: str, width: int) -> bool:
    """Whether a line that starts with # is really a row, with # for its holes."""
    cells = fields(comment)
    one_each = len(cells) == 1 or all(len(cell) == 1 for cell in cells)
    return one_each and width_of(comment) == width > 1


def _is_title(line: str, lines: list[str], size: Size | None) -> bool:
    """Whether a line is too unlike the rows to be one of them, even mistyped."""
    words = [field for field in fields(line.replace("/", " ")) if field]
    if _SIZE.fullmatch(line) or not words:
        return False
    if not any(letter.isalpha() for letter in line):
        return any(letter.isdigit() for letter in line)
    short = sum(is_one_tile(word) or (len(word) <= 2 and word.isalpha()) for word in words)
    if 2 * short > len(words) or ("/" in line and not re.search("[0-9]", line)):
        return False
    rest = [other for other in lines[lines.index(line) + 1 :] if not is_gap(other)]
    below = [row for other in rest for row in other.rstrip("/").split("/")]
    last = fields(below[-1])
    width = width_of(below[-1])
    if len(words) > 1:
        in_rows = len(last) > 1 and not any(map(is_one_tile, last))
        numbered = words[0].isalpha() and len(words[0]) > 2 and words[-1].isdigit()
        return numbered or (not in_rows and abs(width_of("".join(words)) - width) > 1)
    if size and size.height == len(below):
        return True
    return abs(width_of(line) - width) > 1 and not (line.isalpha() and len(below) < width)


def width_of(row: str) -> int:
    """About how many tiles a row has, even one that cannot be read."""
    cells = fields(row)
    if len(cells) != 1:
        return len(cells)
    return len(re.sub(r"\([^()]*\)|[qQ][uU]", "x", re.sub(r":\w\w", "", cells[0])))
