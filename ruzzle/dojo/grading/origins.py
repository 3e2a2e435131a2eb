"""Choose the kata that each submission is graded on, and say so if it is not its own."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ruzzle.dojo.built_in import BUILT_IN, DEFAULT
from ruzzle.dojo.exercise.folder import MARKER, Exercise, parse_marker
from ruzzle.dojo.exercise.rungs import HINTS, parse_rungs
from ruzzle.dojo.exercise.writing import Files
from ruzzle.dojo.handout import Handout, handout_of
from ruzzle.errors import RuzzleError, counted, excerpt


class Choice(NamedTuple):
    """The kata to grade some work on, and what its row must say about that."""

    handout: Handout
    notes: list[str]
    is_assumed: bool = False
    """Whether nothing says that the work was meant for this kata."""


def kata_named_by(files: Files) -> str:
    """The kata that some work says it is for, or nothing if it has no marker that can be read."""
    with suppress(KeyError, RuzzleError):
        return parse_marker(files[MARKER], MARKER)[0]
    return ""


def kata_of_the_class(everyones_files: Iterable[Files]) -> str:
    """The one kata that all the exercises name, or nothing if they name none or several."""
    named = set(map(kata_named_by, everyones_files)) - {""}
    return named.pop() if len(named) == 1 else ""


def choose(files: Files, given: Handout | None, usual: str) -> Choice:
    """The kata that is given, or else the one that the work names, or else the class's usual."""
    own = kata_named_by(files)
    if MARKER in files and not given:
        parse_marker(files[MARKER], MARKER)  # If it cannot be read, this says why.
    handout = given or _built_in(own or usual or DEFAULT)
    notes = []
    if own and not handout.is_origin_of(Exercise(Path(), own)):
        if set(_rungs_in(files)).isdisjoint(_rungs_in(handout.files)):
            raise RuzzleError(f"it is an exercise of {excerpt(own, 60)}, not of {handout.name}")
        notes.append(f"It was made from {excerpt(own, 60)}, and is graded on {handout.name}.")
    if not own and (MARKER in files or not given):
        notes.append(f"It names no kata, and is graded on {handout.name}.")
    if HINTS in files and (difference := _difference(files, handout.files)):
        notes.append(f"Its own list of rungs differs from the ladder's: {difference}.")
    return Choice(handout, notes, is_assumed=not (given or own or usual))


@cache
def _built_in(kata: str) -> Handout:
    if kata not in BUILT_IN:
        raise RuzzleError(f"its ladder is {excerpt(kata, 60)}; give that folder or zip with --kata")
    return handout_of(kata)


def _rungs_in(files: Files) -> list[str]:
    with suppress(KeyError, RuzzleError):
        return list(parse_rungs(files[HINTS]))
    return []


def _difference(own: Files, ladder: Files) -> str:
    listed, rungs = _rungs_in(own), _rungs_in(ladder)
    if listed == rungs:
        return ""
    if not listed:
        return "it cannot be read"
    parts = []
    if lacking := set(rungs) - set(listed):
        parts.append(f"lacks {counted(len(lacking), 'rung')}")
    if added := set(listed) - set(rungs):
        parts.append(f"adds {counted(len(added), 'rung')}")
    return f"it {' and '.join(parts) or 'has another order'}"
