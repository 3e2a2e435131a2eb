"""The habits of spreadsheets that save text: delimiters, quoted cells and the `sep=` line."""

import re
from contextlib import suppress

DELIMITERS = ",;\t"
QUOTED_CELL = re.compile(r'(?<=[,;])"(?:[^"]|""){0,2000}"(?=[,;\n]|$)')
"""A cell in quotes, other than the first of its row."""

_QUOTES = '"“”„«»'
_SEPARATOR_HINT = re.compile(r'"?sep=.?"?[,;]*')


def is_separator_hint(line: str) -> bool:
    """Whether this is the line, such as `sep=;`, that tells Excel the delimiter."""
    return "sep=" in line and _SEPARATOR_HINT.fullmatch(line.strip()) is not None


def cells(line: str, delimiter: str) -> list[str]:
    """The cells of one row, trimmed and out of their quotes."""
    row = line.split(delimiter)
    if '"' in line:
        import csv

        with suppress(csv.Error):
            row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in row]


def unquoted(cell: str) -> str:
    """A lone cell out of its quotes, straight or curly. A single apostrophe is no quote."""
    if len(cell) > 2 and cell[0] in "'‘" and cell[-1] in "'’":
        return cell[1:-1]
    return cell.strip(_QUOTES)


def one_row_a_line(text: str) -> str:
    """The text with a space for each line break inside a quoted cell."""
    return QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text) if '"' in text else text
