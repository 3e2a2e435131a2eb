"""Read what a page sent, and tie each error to the field that caused it."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from flask import request

from ruzzle.board import Cell
from ruzzle.errors import RuzzleError, excerpt

LONGEST_TEXT = 5_000

# The library's messages are written for the command line, and this advice is no use on a page.
_ADVICE_ON_OPTIONS = re.compile(r"[,;] (or )?give --[-\w ]+")


class FieldError(RuzzleError):
    """Bad input in one field. The page shows the message beside it."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def errors_in(field: str) -> Iterator[None]:
    """Report whatever the library refuses as an error in this field."""
    try:
        yield
    except FieldError:
        raise
    except RuzzleError as error:
        raise FieldError(field, _ADVICE_ON_OPTIONS.sub("", str(error))) from None


def check_fits(width: int, height: int, largest: int, noun: str) -> None:
    """Refuse what the library would take, but a page has no room to draw."""
    if max(width, height) > largest:
        raise RuzzleError(
            f"a {width}x{height} {noun} is over this page's limit of {largest}x{largest}; "
            "the command line takes larger ones"
        )


class Form:
    """The fields of the current request, and the notes that reading them gave rise to."""

    def __init__(self) -> None:
        # Only JSON is read. A browser will not send that for a page from another site.
        try:
            fields = request.get_json(silent=True)
        except RecursionError:
            fields = None
        if not isinstance(fields, dict):
            raise RuzzleError("the request must be a JSON object")
        self._fields = fields
        self.notes: list[str] = []

    def __contains__(self, name: str) -> bool:
        return name in self._fields

    def text(self, name: str) -> str:
        """A field's text; empty if it was left out."""
        text = self._fields.get(name, "")
        if not isinstance(text, str):
            raise FieldError(name, f"{name} must be text")
        if len(text) > LONGEST_TEXT:
            limit = f"{LONGEST_TEXT:,}"
            raise FieldError(name, f"{len(text):,} characters are over the limit of {limit}")
        return text

    def choice(self, name: str, choices: Collection[str], default: str | None = None) -> str:
        """A field that must hold one of a few names."""
        chosen = self.text(name) or default or ""
        if chosen not in choices:
            among = ", ".join(choices)
            raise FieldError(name, f"unknown {name} {excerpt(chosen)}; choose from {among}")
        return chosen

    def flag(self, name: str) -> bool:
        """A field that holds true or false; false if it was left out."""
        flag = self._fields.get(name, False)
        if not isinstance(flag, bool):
            raise FieldError(name, f"{name} must be true or false")
        return flag

    def cell(self, name: str) -> Cell:
        """A field that holds `[row, column]`."""
        return _cell(name, self._fields.get(name))

    def cells(self, name: str) -> list[Cell]:
        """A field that holds a list of cells; empty if it was left out."""
        cells = self._fields.get(name, [])
        if not isinstance(cells, list):
            raise FieldError(name, f"{name} must be a list of cells")
        return [_cell(name, cell) for cell in cells]


def _cell(name: str, value: object) -> Cell:
    match value:
        case [int(row), int(column)]:
            return Cell(row, column)
    raise FieldError(name, f"{name}: a cell is written [row, column]")
