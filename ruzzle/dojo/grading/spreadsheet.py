"""Grades as CSV, in which a student's text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from dataclasses import astuple, fields
from unicodedata import normalize

from ruzzle.dojo.grading.grades import Grade

# What a spreadsheet would take for a formula, a number, a truth value or a date.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"""(?![./]+[a-z])[\d\s!-/:-@[-`{-~€£¥−]
    |(true|false)$
    |(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ ,.]*\d[-/ ,\d]*$""",
    re.IGNORECASE | re.VERBOSE,
)
# A spreadsheet shows such a number as it is written, and so it can be matched with a class list.
_SHORT_NUMBER = re.compile(r"[1-9][0-9]{0,10}")


def as_csv(grades: Iterable[Grade], printable: Callable[[str], str], line_end: str) -> str:
    """A heading, and a line for each grade. `printable` spells out control characters."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator=line_end)
    writer.writerow(field.name for field in fields(Grade))
    for grade in grades:
        cells = astuple(grade)
        writer.writerow(_as_text(printable(c)) if isinstance(c, str) else c for c in cells)
    return text.getvalue()


def _as_text(cell: str) -> str:
    """After an apostrophe, a spreadsheet takes anything as text."""
    if _SHORT_NUMBER.fullmatch(cell) or not _NOT_TAKEN_AS_TEXT.match(normalize("NFKC", cell)):
        return cell
    return f"'{cell}"
