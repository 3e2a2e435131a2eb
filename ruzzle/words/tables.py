"""Word files with several fields to a line: which of the fields are the words?

Where a file has two readings, a note names the one taken, and `--column` picks another.
"""

import re
from collections.abc import Iterable

from ruzzle.errors import OnNote, RuzzleError, counted, excerpt
from ruzzle.text.spreadsheets import QUOTED_CELL, cells, unquoted
from ruzzle.words.entries import Layout, check_count

WORD_HEADINGS = {"word", "words", "parola", "parole", "wort", "mot", "palabra", "woord", "слово"}
# These are everyday words too, so they head a column only beside one of the others.
_DOUBTFUL_HEADINGS = {"term", "lemma", "entry", "token", "form"}
_OTHER_HEADINGS = {
    *("count", "freq", "frequency", "rank", "score", "length", "id"),
    *("definition", "meaning", "translation", "topic", "category", "pos"),
}
_DELIMITERS = {"\t": "tabs", ";": "semicolons", "|": "pipes", ",": "commas", " ": "spaces"}
_NUMBER = re.compile(r"[-+(]?\d[\d.,' \xa0\u202f]*(?:[eE][-+]?\d+)?[%)]?")
_WITH_MEANING = re.compile(r"(?:[A-ZÀ-ÞА-Я]{2,} +[^\sA-Z,;|]|\w+: |\w+ [-–—=] )[^\t]*$")
_SAMPLE = 1000
_HEADING_LINES = 6
_OTHERS = "--column picks another, or all"

_Rows = list[list[str]]


def sample_of(lines: list[str]) -> list[str]:
    """The starts of up to a thousand lines, from all over the file."""
    return [line.lstrip(" ")[:_SAMPLE] for line in lines[:: len(lines) // _SAMPLE + 1]]


def delimiter_of(lines: list[str]) -> str | None:
    """The sign between most lines' fields. A few entries such as `ice cream` decide nothing."""
    for delimiter in "\t;|,":
        if _heading(lines, delimiter, counts=False):
            return delimiter
    whole = [QUOTED_CELL.sub("x", line).replace("\xa0", " ") for line in sample_of(lines)]
    sample = [line.strip().strip(",;|").strip() for line in whole]
    # In `AA rough, cindery lava` the comma belongs to the definition.
    defined = _most(re.match(r"[^\s,;|]+ +[^\s,;|]", line) is not None for line in sample)
    defined = defined and (len(sample) > 1 or _is_scrabble_list([sample[0].split()]))
    for delimiter in "\t" if defined else "\t;|,":
        inside = sum(delimiter in line and not _WITH_MEANING.match(line) for line in sample)
        # A column may be mostly empty, and its rows then end in the delimiter.
        sparse = _most(line.rstrip(" ").endswith(delimiter) for line in whole)
        if inside and (2 * inside >= len(sample) or sparse):
            return delimiter
    spaced = [" " in line for line in sample]
    return " " if sum(spaced) > 0.8 * len(sample) or (len(sample) > 2 and all(spaced[1:])) else None


def read_table(lines: list[str], delimiter: str, on_note: OnNote) -> Layout:
    """The entries under a heading, in the column of words, or in every field."""
    rows, counts = _sample_rows(lines, delimiter, on_note)
    if heading := _heading(lines, delimiter, counts):
        number, column, sure = heading
        name = _split(lines[number], delimiter)[column]
        if not sure:
            on_note(f"took {name!r} for a heading, and read only its column; {_OTHERS}")
        entries = _column(lines[number + 1 :], delimiter, column)
        return Layout(f"the {name!r} column", entries, is_table=True)

    filled = [[cell for cell in row if cell] for row in rows]
    if _is_running_list(lines, rows, filled, delimiter, counts):
        if len(rows) > 1 and len(set(map(len, filled))) == 1 and not _is_typed(lines, delimiter):
            on_note("took every cell as a word; --column picks one column")
        return _every_field(lines, delimiter)

    column = _word_column(rows)
    guessed = not counts and not _is_scrabble_list(filled)
    if guessed and delimiter == " " and all(cell.isalpha() for row in filled for cell in row):
        raise RuzzleError(
            f"cannot tell if {excerpt(lines[0])} is several words or a word and its meaning; "
            "give --column 1 or --column all"
        )
    rivals = [n for n in _columns_of_words(rows) if n != column and delimiter != " "]
    if rivals or (guessed and (delimiter != "\t" or not _has_phrases(filled))):
        which = f"column {column + 1}" if column else "the first column"
        top = excerpt(_column(lines[:1], delimiter, column)[0])
        on_note(f"took {which}, which starts with {top}, as the words; {_OTHERS}")
    lines = _without_titles(lines, delimiter, column, counts, on_note)
    return Layout(_field_name(column, delimiter), _column(lines, delimiter, column), is_table=True)


def read_column(lines: list[str], choice: str, on_note: OnNote) -> Layout:
    """The entries in the column with this heading, or this number from 1, or in `all` of them."""
    present = (d for d in "\t;|," if any(d in line for line in sample_of(lines)))
    by_name = not re.fullmatch("[0-9]{1,9}|all", choice)
    delimiter = delimiter_of(lines) or (next(present, "\t") if by_name else " ")
    if delimiter == " " and not by_name and not _most(" " in line for line in sample_of(lines)):
        delimiter = next(present, " ")
    if choice == "all":
        return _every_field(lines, delimiter)
    rows, counts = _sample_rows(lines, delimiter, on_note)
    if by_name:
        start, column = _line_and_column_of(choice, lines, delimiter)
        name = f"the {choice!r} column"
    else:
        column, width = int(choice) - 1, max(map(len, rows))
        if not 0 <= column < width:
            raise RuzzleError(f"there is no column {choice}: it has {counted(width, 'column')}")
        heading = _heading(lines, delimiter, counts)
        start, name = heading[0] + 1 if heading else 0, _field_name(column, delimiter)
        if not heading:
            lines = _without_titles(lines, delimiter, column, counts, on_note)
    split = (_split(line, delimiter) for line in lines[start:])
    return Layout(name, [row[column] for row in split if column < len(row)], is_table=True)


def _line_and_column_of(heading: str, lines: list[str], delimiter: str) -> tuple[int, int]:
    """The first line below this heading, and its column."""
    tops = [_split(line[:_SAMPLE], delimiter) for line in lines[:_HEADING_LINES]]
    for number, row in enumerate(tops, 1):
        if heading.casefold() in (names := [cell.casefold() for cell in row]):
            return number, names.index(heading.casefold())
    widest = ", ".join(map(excerpt, max(tops, key=len)[:8]))
    raise RuzzleError(f"no column is headed {excerpt(heading)}; the first row has {widest}")


def _sample_rows(lines: list[str], delimiter: str, on_note: OnNote) -> tuple[_Rows, bool]:
    """Some rows, and whether most hold a number. A last line of totals is taken off `lines`."""
    if len(lines) > 1 and re.fullmatch(r"\W*Total[\W\d]+", lines[-1]) and lines[-2].islower():
        on_note(f"skipped the last line, {excerpt(lines.pop().strip())}")
    rows = [_split(line, delimiter) for line in sample_of(lines)]
    return rows, _most(any(map(_NUMBER.fullmatch, row)) for row in rows[1:] or rows)


def _every_field(lines: list[str], delimiter: str) -> Layout:
    check_count(sum(line.count(delimiter) for line in lines))
    fields = (field for line in lines for field in _split(line, delimiter))
    entries = [unquoted(entry.strip()) for field in fields for entry in re.split("[,;|]", field)]
    return Layout(f"words apart by {_DELIMITERS[delimiter]}", entries, is_table=True)


def _field_name(column: int, delimiter: str) -> str:
    return f"field {column + 1} of fields apart by {_DELIMITERS[delimiter]}"


def _heading(lines: list[str], delimiter: str, counts: bool) -> tuple[int, int, bool] | None:
    """The line and column of a heading such as `word` near the top, and whether that is sure."""
    under_rows = False
    for number, line in enumerate(lines[: min(_HEADING_LINES, len(lines) - 1)]):
        names = [cell.lower() for cell in _split(line[:_SAMPLE], delimiter)]
        if len([*filter(None, names)]) < 2 or (delimiter == " " and len(names) > 3):
            continue
        among_headings = counts or not _OTHER_HEADINGS.isdisjoint(names)
        on_top = number == 0 or (among_headings and not under_rows)
        under_rows = True
        if not counts and not (on_top and delimiter != " " and ", " not in line):
            continue
        headings = WORD_HEADINGS | _DOUBTFUL_HEADINGS if among_headings else WORD_HEADINGS
        if any(map(_NUMBER.fullmatch, names)) and not headings.isdisjoint(names):
            return None
        for column, name in enumerate(names):
            if name in WORD_HEADINGS:
                return number, column, among_headings
        for column, name in enumerate(names):
            if name in headings:
                return number, column, False
    return None


def _is_running_list(
    lines: list[str], rows: _Rows, filled: _Rows, delimiter: str, counts: bool
) -> bool:
    """Whether every field is an entry, as in `cat, dog, bird`. `filled` has no empty cells."""
    if len(lines) == 1:
        one_word = sum(not _NUMBER.fullmatch(cell) for cell in filled[0]) == 1
        return not one_word and not (
            delimiter == " " and _is_scrabble_list(filled) and "," in lines[0]
        )
    if counts or delimiter == " " or _has_phrases(filled) or _is_scrabble_list(filled):
        return False
    later = [cell for row in filled for cell in row[1:]]
    categories = 2 * len(set(later)) <= len(later)
    pairs = _most(len(row) == 2 for row in filled)
    sparse = len(set(map(len, rows))) == 1 and _most(len(row) <= 2 for row in filled)
    return not categories and (_is_typed(lines, delimiter) or not (pairs or sparse))


def _is_typed(lines: list[str], delimiter: str) -> bool:
    """Whether a space follows the delimiter, as it does when a person types a list."""
    inside = (line for line in lines[:_SAMPLE] if delimiter in line.rstrip().rstrip(delimiter))
    return _most(delimiter + " " in line for line in inside)


def _is_scrabble_list(rows: _Rows) -> bool:
    """Whether first fields are in capitals and the rest are not, as in a Scrabble list."""
    return _most(row[0].isupper() and not "".join(row).isupper() for row in rows if row[1:])


def _has_phrases(rows: _Rows) -> bool:
    return _most(" " in "".join(row[1:]) for row in rows if row[1:])


def _word_column(rows: _Rows) -> int:
    for column in range(max(map(len, rows))):
        fields = (row[column] if column < len(row) else "" for row in rows)
        if _most(any(map(str.isalpha, cell)) and not _NUMBER.fullmatch(cell) for cell in fields):
            return column
    return 0


def _columns_of_words(rows: _Rows) -> list[int]:
    """The columns in which most rows have a single word."""
    columns = range(max(map(len, rows)))
    return [n for n in columns if _most("".join(row[n : n + 1]).isalpha() for row in rows)]


def _without_titles(
    lines: list[str], delimiter: str, column: int, counts: bool, on_note: OnNote
) -> list[str]:
    """Drop the first lines for as long as they lack what nearly every other line has."""
    upper = _most(word.isupper() for word in _column(sample_of(lines), delimiter, column))

    def is_title(line: str) -> bool:
        fields = [cell for cell in _split(line, delimiter) if cell]
        if counts:
            in_words = all(re.fullmatch(r"[^\W\d]+( .*)?", cell) for cell in fields)
            prose = delimiter == " " and len(fields) > 3
            return prose or (in_words and not line.strip().strip(delimiter).isalpha())
        if upper and not _column([line], delimiter, column)[0].isupper():
            return True
        return len(fields) == 1 and " " in fields[0]

    start = 0
    while start < min(5, len(lines) - 1) and is_title(lines[start]):
        on_note(f"skipped the title line {excerpt(lines[start].strip())}")
        start += 1
    return lines[start:]


def _column(lines: list[str], delimiter: str, column: int) -> list[str]:
    rows = (_split(line, delimiter) for line in lines)
    return [row[column] if column < len(row) else " ".join(row) for row in rows]


def _split(line: str, delimiter: str) -> list[str]:
    return line.split() if delimiter == " " else cells(line, delimiter)


def _most(answers: Iterable[bool]) -> bool:
    votes = list(answers)
    return 2 * sum(votes) > len(votes)
