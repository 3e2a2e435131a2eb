"""A ladder's rungs, as its hints.toml lists them."""

import json
from collections.abc import Collection
from functools import lru_cache
from textwrap import indent
from typing import NamedTuple

from ruzzle.dojo.exercise.folder import LADDER
from ruzzle.dojo.exercise.tables import checked_table, parse_toml
from ruzzle.dojo.verdict import Group, Task, Test
from ruzzle.errors import RuzzleError

HINTS = f"{LADDER}/hints.toml"
_KEYS = dict.fromkeys(["nudge", "lines", "extract", "because"], str)
_BY_HAND = (
    "Work this example out by hand, and have your code print each step. Where do they differ?"
)


class Rung(NamedTuple):
    """A scenario of the ladder, with its hints."""

    number: int
    name: str
    nudge: str = ""
    lines: str = ""
    extract: str = ""
    """A class that is worth pulling out once the rung is green."""
    because: str = ""
    """Why that class is worth having."""


Rungs = dict[str, Rung]
"""A ladder's rungs by name, from the bottom up."""


@lru_cache(maxsize=4)
def parse_rungs(hints: bytes) -> Rungs:
    """The rungs that the contents of a hints.toml list."""
    rungs = {}
    for number, (name, table) in enumerate(parse_toml(hints, HINTS).items(), 1):
        rungs[name] = Rung(number, name, **checked_table(table, _KEYS, f'{HINTS}: "{name}"'))
    if not rungs:
        raise RuzzleError(f"{HINTS} lists no rung")
    return rungs


def without_lines(hints: bytes) -> bytes:
    """A hints.toml with no lines of code in it, and no comments, which might hold some."""
    quoted = json.JSONEncoder(ensure_ascii=False).encode
    text = "# The hints, in the ladder's order. `ruzzle kata hint` gives them one at a time.\n"
    for name, table in parse_toml(hints, HINTS).items():
        text += f"\n[{quoted(name)}]\n"
        text += "".join(f"{key} = {quoted(table[key])}\n" for key in table if key != "lines")
    return text.encode()


def rung_of(test: Test, rungs: Rungs) -> Rung | None:
    """The rung that a test runs, unless it is one of the learner's own tests."""
    return rungs.get(test.name) if test.place.startswith(f"{LADDER}/") else None


def title_of(test: Test, rungs: Rungs) -> str:
    """The heading of a red test."""
    if test.group is Group.UNIT_TESTS:
        return f"A test is red: {test.name}"
    rung = rung_of(test, rungs)
    subject = f"Rung {rung.number}" if rung else "Your scenario"
    strategy = f" for {test.strategy}" if test.strategy else ""
    return f"{subject} is red{strategy}: {test.name}"


def task_at(test: Test, rungs: Rungs, defined: Collection[str] = ()) -> Task:
    """The task of making one test green, for a solution that defines these names."""
    title = title_of(test, rungs)
    rung = rung_of(test, rungs)
    if rung is None:
        return Task(title, [test.description or _BY_HAND], test.name)
    hints = [rung.nudge or _BY_HAND]
    if rung.lines:
        hints.append(_lines_hint(rung, rungs, defined))
    return Task(title, hints, rung.name, rung.number)


def _lines_hint(rung: Rung, rungs: Rungs, defined: Collection[str]) -> str:
    lines = indent(rung.lines.strip("\n"), "    ")
    offered = [
        each.extract for each in rungs.values() if each.extract and each.number < rung.number
    ]
    lacking = " and a ".join(name for name in offered if name not in defined)
    if not lacking:
        return f"The lines to change:\n\n{lines}"
    return (
        f"The lines to change, in a solution that may by now have a {lacking}:\n\n{lines}\n\n"
        f"`ruzzle kata jump {rung.number}` gives you the worked solution from below this rung."
    )
