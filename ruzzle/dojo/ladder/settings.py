"""A ladder's ladder.toml: all that is particular to it, besides its scenarios and their hints."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from pathlib import PureWindowsPath
from typing import NamedTuple

from ruzzle.dojo.exercise.folder import LADDER
from ruzzle.dojo.exercise.tables import checked_table, parse_toml
from ruzzle.errors import RuzzleError, excerpt

SETTINGS = f"{LADDER}/ladder.toml"
_KEYS = {
    "title": str,
    "word_grid": bool,
    "walls": list,
    "marks_after": str,
    "hand_out": list,
    "starter_tests": dict,
    "advice": list,
    "stages": dict,
}
_ADVICE_KEYS = {"when": str, "needs": list, "say": str}


class Occasion(StrEnum):
    """What the judge must have seen for a piece of advice to be given."""

    FROM_THE_WORDS = "solve starts from the words"
    TOP = "at the top"
    ONE_STRATEGY = "at the top with one strategy"
    MARKS = "at the top with marks to earn"


class Advice(NamedTuple):
    """Words to say on an occasion, if the ladder has all the rungs that they need to be true."""

    when: Occasion
    say: str
    needs: Sequence[str]


@dataclass(frozen=True)
class Settings:
    """The contents of a ladder.toml. Rungs are given by name, so that others can come and go."""

    title: str = "Ladder"
    word_grid: bool = False
    walls: Sequence[str] = ()
    """The rungs that may run for long before they go red."""
    marks_after: str = ""
    """The rung without which the marks make no sense."""
    hand_out: Sequence[str] = ()
    """Files and folders that learners get, beyond the usual ones."""
    starter_tests: Mapping[str, str] = field(default_factory=dict)
    """The name of a file in .starter/tests/, by the class that it tests."""
    advice: Sequence[Advice] = ()
    stages: Mapping[str, str] = field(default_factory=dict)
    """The name of a file in .stages/, by the name of a rung that it is green up to."""


@lru_cache(maxsize=4)
def parse_settings(data: bytes) -> Settings:
    """The settings in the contents of a ladder.toml."""
    values = checked_table(parse_toml(data, SETTINGS), _KEYS, SETTINGS)
    values["advice"] = [_advice(table) for table in values.get("advice", ())]
    settings = Settings(**values)
    _check_texts(settings.walls, "walls")
    _check_paths(settings.hand_out, "hand_out")
    _check_paths(settings.starter_tests.values(), "starter_tests")
    _check_paths(settings.stages.values(), "stages")
    return settings


def _advice(table: object) -> Advice:
    values = checked_table(table, _ADVICE_KEYS, f"{SETTINGS}: [[advice]]")
    if values.get("when") not in list(Occasion) or "say" not in values:
        occasions = ", ".join(f'"{occasion}"' for occasion in Occasion)
        raise RuzzleError(f"{SETTINGS}: [[advice]] needs a `say`, and a `when` from {occasions}")
    _check_texts(values.get("needs", ()), "needs")
    return Advice(Occasion(values["when"]), values["say"], values.get("needs", ()))


def _check_texts(values: Iterable[object], key: str) -> None:
    if not all(isinstance(value, str) for value in values):
        raise RuzzleError(f"{SETTINGS}: each value in {key} must be text in quotes")


def _check_paths(paths: Iterable[str], key: str) -> None:
    _check_texts(paths, key)
    for path in paths:
        parsed = PureWindowsPath(path)  # It knows both kinds of slash.
        if parsed.anchor or not parsed.parts or ".." in parsed.parts:
            raise RuzzleError(f"{SETTINGS}: {excerpt(path)}, in {key}, is not inside its folder")
