"""Read one row of a board: tiles that stand apart, or letters run together."""

import re
from typing import NamedTuple

from ruzzle.board.bonus import Bonus
from ruzzle.errors import RuzzleError, excerpt
from ruzzle.text.languages import Language
from ruzzle.text.rows import unquoted

_LONGEST_BARE_TILE = 4
_DELIMITER = re.compile(r"[,;|\t]")
_BONUSES = {**Bonus.__members__, "2L": Bonus.DL, "3L": Bonus.TL, "2W": Bonus.DW, "3W": Bonus.TW}
_IN_A_RUN = re.compile(r"(?:\(([^()]*)\)|(.\u0301?))(?::(\w{0,2}))?")
_APART = re.compile(r"(?:\(([^()]*)\)|([^():]+?))(?::(\w*)|([dt][lw]))?", re.IGNORECASE)


class Tile(NamedTuple):
    """A tile as it was written. A loose one is a bare letter in a run: it may be half of Qu."""

    letters: str
    bonus: Bonus | None = None
    loose: bool = False


def fields(row: str) -> list[str]:
    """Split a row at its separators. Empty cells stay, except at the end."""
    found: list[str] = []
    for cell in _DELIMITER.split(row if "\t" in row.strip() else row.strip()):
        found += [unquoted(part) for part in cell.strip().strip('"').split()] or [""]
    while found and not found[-1]:
        found.pop()
    return found


def is_one_tile(field: str) -> bool:
    """Whether a field is plainly a single tile, and not a word or a row."""
    match = _APART.fullmatch(field)
    return bool(match and (match[1] or len(match[2] or "") == 1 or match[2] == "Qu"))


def read_row(row: list[str], language: Language) -> list[Tile]:
    """The tiles of a row's fields: one field is a run of letters, several are a tile each."""
    if len(row) == 1:
        return _read_run(row[0], language)
    return [tile for field in row for tile in _read_field(field, language)]


def bonus_named(name: str) -> Bonus | None:
    """The bonus that `TL`, `tl` or `3L` stands for. None for a name that is no bonus."""
    return _BONUSES.get(name.upper())


def not_played(tile: str) -> RuzzleError:
    """The error for a tile that only other games have, such as `U/M`, `-ER` or `E:4L`."""
    return RuzzleError(f"{excerpt(tile)} is a kind of tile that ruzzle does not play")


def _read_run(run: str, language: Language) -> list[Tile]:
    return [
        _tile(bracketed or letter or "()", bonus, language)._replace(loose=bracketed is None)
        for bracketed, letter, bonus in (match.groups() for match in _IN_A_RUN.finditer(run))
    ]


def _read_field(field: str, language: Language) -> list[Tile]:
    if not field:
        raise RuzzleError("a cell is empty; write . for a hole")
    if not (match := _APART.fullmatch(field)):
        raise RuzzleError(f"{excerpt(field)} is not a tile; write A, Qu, (th) or A:TL")
    bracketed, bare, bonus, suffix = match.groups()
    if bare and len(bare) > _LONGEST_BARE_TILE and bare.isalpha():
        raise RuzzleError(f"{excerpt(bare)} is long for a tile; if it is one, put it in brackets")
    return [_tile(bracketed or bare or "()", suffix or bonus, language)]


def _tile(letters: str, bonus: str | None, language: Language) -> Tile:
    if re.fullmatch(r"-[^\W\d]+|[^\W\d]+-", letters):
        raise not_played(letters)
    if bonus is not None and not bonus_named(bonus):
        if re.fullmatch(r"\d[LlWw]", bonus):
            raise not_played(f"{letters}:{bonus}")
        raise RuzzleError(f"{excerpt(':' + bonus)} is not a bonus; write :DL, :TL, :DW or :TW")
    if letters in (".", "_"):
        if bonus:
            raise RuzzleError("a hole cannot have a bonus")
        return Tile("")
    if not language.is_word(language.fold(letters)):
        strange = next((c for c in letters if not language.is_word(language.fold(c))), letters)
        cure = "; write . for a hole" if strange in ("#", "*", "-", "0") else ""
        raise RuzzleError(f"{excerpt(strange)} is not a letter{cure}")
    return Tile(letters, bonus_named(bonus) if bonus else None)
