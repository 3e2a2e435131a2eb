"""What each wrong solver gets wrong, as a rule to pin down and an example that would."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ruzzle.dojo import gallery
from ruzzle.dojo.course.examples import Example


class Behaviour(NamedTuple):
    """A rule of the game. An optional one, such as speed, is not needed to finish the lesson."""

    rule: str
    example: Example
    is_optional: bool


@cache
def behaviours() -> dict[str, Behaviour]:
    """The rules in behaviours.toml, each by the name of the wrong solver that breaks it."""
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    found = {}
    for solver, table in tables.items():
        rule = table.pop("rule")
        is_optional = table.pop("is_optional", False)
        example = Example(rule.rstrip("."), **table)
        found[f"{gallery.__name__}:{solver}"] = Behaviour(rule, example, is_optional)
    return found
