"""Word files with several fields to a line: which of the fields are the words?"""

import csv
import re
from collections.abc import Iterable

from ruzzle.errors import OnNote, RuzzleError, excerpt
from ruzzle.words.entries import Layout, check_count

_SAMPLE = 1000
_DELIMITERS = {"\t": "tabs", ";": "semicolons", "|": "pipes", ",": "commas", " ": "spaces"}
WORD_HEADINGS = {"word", "words", "term", "lemma", "entry", "token", "parola", "parole"}
WORD_HEADINGS |= {"wort", "mot", "palabra", "слово"}
_OTHER_HEADINGS = {"count", "freq", "frequency", "rank", "score", "definition", "length", "id"}
_NUMBER = re.compile(r"[-+(]?\d[\d.,' \xa0\u202f]*(?:[eE][-+]?\d+)?[%)]?")
_SPACES = re.compile(r"[ \xa0]+")


def read_table(lines: list[str], delimiter: str, on_note: OnNote) -> Layout:
    """The entries under a heading, in the column of words, or in every field."""
    apart = f"apart by {_DELIMITERS[delimiter]}"
    if len(lines) > 1 and re.fullmatch(r"\W*Total[\W\d]+", lines[-1]) and lines[-2].islower():
        on_note(f"skipped the last line, {excerpt(lines.pop().strip())}")
    heading = _heading(lines, delimiter)
    if heading:
        number, column = heading
        name = _split(lines[number], delimiter)[column]
        return Layout(f"the {name!r} column", _column(lines[number + 1 :], delimiter, column))

    rows = [_split(line, delimiter) for line in _spread(lines)]
    filled = [[cell for cell in row if cell] for row in rows]
    if _is_running_list(lines, filled, delimiter):
        check_count(sum(line.count(delimiter) for line in lines))
        return Layout(f"words {apart}", [c for line in lines for c in _split(line, delimiter)])

    column = _word_column(rows)
    counts = _most(any(map(_NUMBER.fullmatch, row)) for row in rows)
    if not counts and delimiter != "\t" and _all_plain_words(filled):
        if delimiter == " ":
            raise RuzzleError(
                f"cannot tell if {excerpt(lines[0])} is several words or a word and its meaning; "
                "put commas between words, or a tab before a meaning"
            )
        on_note("took the first column as the words; head another with 'word' to choose it")
    lines = _without_titles(lines, delimiter, column, counts, on_note)
    return Layout(f"field {column + 1} of fields {apart}", _column(lines, delimiter, column))


def delimiter_of(lines: list[str]) -> str | None:
    """What parts the fields of most lines. A few entries such as `ice cream` decide nothing."""
    sample = [_SPACES.sub(" ", line.strip().strip(",;|")) for line in _spread(lines)]
    # In `AA rough, cindery lava` the comma belongs to the definition.
    definitions = _most(re.match(r"[^\s,;|]+ [^\s,;|]", line) is not None for line in sample)
    for delimiter in _DELIMITERS:
        share = sum(delimiter in line.strip() for line in sample) / (len(sample) or 1)
        if delimiter == " ":
            body = sample[1:] or sample
            if share > 0.8 or (len(body) > 1 and all(" " in line.strip() for line in body)):
                return delimiter
        elif share >= 0.5 and (delimiter == "\t" or not definitions):
            return delimiter
    return None


def _spread(lines: list[str]) -> list[str]:
    return [line[:_SAMPLE] for line in lines[:: len(lines) // _SAMPLE + 1]]


def _most(answers: Iterable[bool]) -> bool:
    votes = list(answers)
    return 2 * sum(votes) > len(votes)


def _split(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    if '"' in line:
        try:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            return [cell.strip() for cell in cells]
        except csv.Error:
            pass
    return [cell.strip() for cell in line.split(delimiter)]


def _heading(lines: list[str], delimiter: str) -> tuple[int, int] | None:
    """The line and column of a heading such as `word`, near the top."""
    for number, line in enumerate(lines[: min(6, len(lines) - 1)]):
        cells = [cell.lower() for cell in _split(line, delimiter)]
        if any(map(_NUMBER.fullmatch, cells)) and not WORD_HEADINGS.isdisjoint(cells):
            return None
        sure = not _OTHER_HEADINGS.isdisjoint(cells) and (delimiter != " " or len(cells) <= 3)
        likely = number == 0 and delimiter != " " and ", " not in line
        for column, cell in enumerate(cells):
            if cell in WORD_HEADINGS and len(cells) > 1 and (sure or likely):
                return number, column
    return None


def _all_plain_words(rows: list[list[str]]) -> bool:
    shouted = _most(row[0].isupper() and not "".join(row).isupper() for row in rows if row)
    return not shouted and all(cell.isalpha() for row in rows for cell in row)


def _is_running_list(lines: list[str], rows: list[list[str]], delimiter: str) -> bool:
    """Whether every field is an entry, as in `cat, dog, bird`."""
    if _most(len(row) > 1 and sum(not _NUMBER.fullmatch(c) for c in row) <= 1 for row in rows):
        return False
    if delimiter == " ":
        return len(lines) == 1 and not (rows[0][0].isupper() and not lines[0].isupper())
    single_words = _most(" " not in cell for row in rows for cell in row[1:])
    if len(lines) == 1 or not single_words:
        return single_words
    if _most(any(map(_NUMBER.fullmatch, row)) for row in rows):
        return False
    later = [cell for row in rows for cell in row[1:]]
    categories = 2 * len(set(later)) <= len(later)
    typed = _most(delimiter + " " in line for line in lines[:_SAMPLE] if delimiter in line)
    two_columns = _most(len(row) == 2 for row in rows)
    return not categories and (typed or not (two_columns or delimiter == "\t"))


def _word_column(rows: list[list[str]]) -> int:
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
        if upper and not _column([line], delimiter, column)[0].isupper():
            return True
        if counts:
            in_words = all(
                c.replace("_", "").isalpha() or (" " in c and c[0].isalpha()) for c in cells
            )
            prose = delimiter == " " and len(cells) > 3
            return prose or (in_words and not line.strip().strip(delimiter).isalpha())
        return len(cells) == 1 and " " in cells[0]

    start = 0
    while start < min(5, len(lines) - 1) and is_title(lines[start]):
        on_note(f"skipped the title line {excerpt(lines[start].strip())}")
        start += 1
    return lines[start:]


def _column(lines: list[str], delimiter: str, column: int) -> list[str]:
    rows = (_split(line, delimiter) for line in lines)
    return [row[column] if column < len(row) else " ".join(row) for row in rows]
