"""Word files with several fields to a line: which of the fields are the words?

Where the evidence is thin and a guess leaves out something that could be a word, a note says so.
"""

import csv
import re
from collections.abc import Iterable
from contextlib import suppress

from ruzzle.errors import OnNote, RuzzleError, excerpt
from ruzzle.words.entries import Layout, check_count

WORD_HEADINGS = {"word", "words", "parola", "parole", "wort", "mot", "palabra", "слово"}
# These are everyday words too, so they head a column only beside one of the others.
_DOUBTFUL_HEADINGS = {"term", "lemma", "entry", "token"}
_OTHER_HEADINGS = {"count", "freq", "frequency", "rank", "score", "definition", "length", "id"}
_DELIMITERS = {"\t": "tabs", ";": "semicolons", "|": "pipes", ",": "commas", " ": "spaces"}
_NUMBER = re.compile(r"[-+(]?\d[\d.,' \xa0\u202f]*(?:[eE][-+]?\d+)?[%)]?")
_SAMPLE = 1000

_Rows = list[list[str]]


def delimiter_of(lines: list[str]) -> str | None:
    """What parts the fields of most lines. A few entries such as `ice cream` decide nothing."""
    sample = [line.replace("\xa0", " ").strip().strip(",;|").strip() for line in _spread(lines)]
    # In `AA rough, cindery lava` the comma belongs to the definition.
    defined = _most(re.match(r"[^\s,;|]+ +[^\s,;|]", line) is not None for line in sample)
    defined = defined and (len(sample) > 1 or _shouted([sample[0].split()]))
    for delimiter in "\t" if defined else "\t;|,":
        if 2 * sum(delimiter in line for line in sample) >= len(sample) > 0:
            return delimiter
    spaced = [" " in line for line in sample]
    return " " if sum(spaced) > 0.8 * len(sample) or (len(sample) > 2 and all(spaced[1:])) else None


def read_table(lines: list[str], delimiter: str, on_note: OnNote) -> Layout:
    """The entries under a heading, in the column of words, or in every field."""
    if len(lines) > 1 and re.fullmatch(r"\W*Total[\W\d]+", lines[-1]) and lines[-2].islower():
        on_note(f"skipped the last line, {excerpt(lines.pop().strip())}")
    rows = [_split(line, delimiter) for line in _spread(lines)]
    counts = _most(any(map(_NUMBER.fullmatch, row)) for row in rows[1:] or rows)
    apart = f"apart by {_DELIMITERS[delimiter]}"

    if heading := _heading(lines, delimiter, counts):
        number, column, sure = heading
        name = _split(lines[number], delimiter)[column]
        if not sure:
            on_note(f"took {name!r} for a heading, and read only its column")
        return Layout(f"the {name!r} column", _column(lines[number + 1 :], delimiter, column))

    filled = [[cell for cell in row if cell] for row in rows]
    if _is_running_list(lines, filled, delimiter, counts):
        check_count(sum(line.count(delimiter) for line in lines))
        cells = (cell for line in lines for cell in _split(line, delimiter))
        return Layout(f"words {apart}", [e for cell in cells for e in re.split("[,;|]", cell)])

    column = _word_column(rows)
    if not counts and not _shouted(filled):
        if delimiter == " " and all(cell.isalpha() for row in filled for cell in row):
            raise RuzzleError(
                f"cannot tell if {excerpt(lines[0])} is several words or a word and its meaning; "
                "put commas between words, or a tab before a meaning"
            )
        if delimiter != "\t" or not _has_phrases(filled):
            on_note("took the first column as the words; head another with 'word' to choose it")
    lines = _without_titles(lines, delimiter, column, counts, on_note)
    return Layout(f"field {column + 1} of fields {apart}", _column(lines, delimiter, column))


def _heading(lines: list[str], delimiter: str, counts: bool) -> tuple[int, int, bool] | None:
    """The line and column of a heading such as `word` near the top, and whether that is sure."""
    for number, line in enumerate(lines[: min(6, len(lines) - 1)]):
        cells = [cell.lower() for cell in _split(line, delimiter)]
        could_head = counts or (number == 0 and delimiter != " " and ", " not in line)
        if len(cells) < 2 or not could_head or (delimiter == " " and len(cells) > 3):
            continue
        sure = counts or not _OTHER_HEADINGS.isdisjoint(cells)
        headings = WORD_HEADINGS | _DOUBTFUL_HEADINGS if sure else WORD_HEADINGS
        if any(map(_NUMBER.fullmatch, cells)) and not headings.isdisjoint(cells):
            return None
        for column, cell in enumerate(cells):
            if cell in headings:
                return number, column, sure
    return None


def _is_running_list(lines: list[str], rows: _Rows, delimiter: str, counts: bool) -> bool:
    """Whether every field is an entry, as in `cat, dog, bird`."""
    if len(lines) == 1:
        one_word = sum(not _NUMBER.fullmatch(cell) for cell in rows[0]) == 1
        return not one_word and not (delimiter == " " and _shouted(rows) and "," in lines[0])
    if counts or delimiter == " " or _has_phrases(rows) or _shouted(rows):
        return False
    later = [cell for row in rows for cell in row[1:]]
    categories = 2 * len(set(later)) <= len(later)
    typed = _most(delimiter + " " in line for line in lines[:_SAMPLE] if delimiter in line)
    return not categories and (typed or not _most(len(row) == 2 for row in rows))


def _shouted(rows: _Rows) -> bool:
    """Whether first fields are in capitals and the rest are not, as in a Scrabble list."""
    return _most(row[0].isupper() and not "".join(row).isupper() for row in rows if row[1:])


def _has_phrases(rows: _Rows) -> bool:
    return _most(" " in "".join(row[1:]) for row in rows if row[1:])


def _word_column(rows: _Rows) -> int:
    for column in range(max(map(len, rows))):
        cells = (row[column] if column < len(row) else "" for row in rows)
        if _most(any(map(str.isalpha, cell)) and not _NUMBER.fullmatch(cell) for cell in cells):
            return column
    return 0


def _without_titles(
    lines: list[str], delimiter: str, column: int, counts: bool, on_note: OnNote
) -> list[str]:
    """Drop the first lines for as long as they lack what nearly every other line has."""
    upper = _most(word.isupper() for word in _column(_spread(lines), delimiter, column))

    def is_title(line: str) -> bool:
        cells = [cell for cell in _split(line, delimiter) if cell]
        if counts:
            in_words = all(re.fullmatch(r"[^\W\d]+( .*)?", cell) for cell in cells)
            prose = delimiter == " " and len(cells) > 3
            return prose or (in_words and not line.strip().strip(delimiter).isalpha())
        if upper and not _column([line], delimiter, column)[0].isupper():
            return True
        return len(cells) == 1 and " " in cells[0]

    start = 0
    while start < min(5, len(lines) - 1) and is_title(lines[start]):
        on_note(f"skipped the title line {excerpt(lines[start].strip())}")
        start += 1
    return lines[start:]


def _column(lines: list[str], delimiter: str, column: int) -> list[str]:
    rows = (_split(line, delimiter) for line in lines)
    return [row[column] if column < len(row) else " ".join(row) for row in rows]


def _split(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    if '"' in line:
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            return [cell.strip() for cell in cells]
    return [cell.strip() for cell in line.split(delimiter)]


def _spread(lines: list[str]) -> list[str]:
    return [line.lstrip(" ")[:_SAMPLE] for line in lines[:: len(lines) // _SAMPLE + 1]]


def _most(answers: Iterable[bool]) -> bool:
    votes = list(answers)
    return 2 * sum(votes) > len(votes)
