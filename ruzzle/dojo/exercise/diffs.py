"""The history as lights: one for each verdict, with what was changed for it.

common/lights.js draws them, in `log --html`, on the coach's page and in the browser kata.
"""

from collections.abc import Iterable, Iterator
from difflib import unified_diff
from itertools import islice, pairwise

from ruzzle.dojo.exercise.history import Entry, with_files
from ruzzle.dojo.exercise.writing import Files

Diff = dict[str, list[str]]
"""The lines of a unified diff, by file name."""


def diffs(entries: Iterable[Entry], first: int = 0) -> Iterator[Diff]:
    """What was changed for each light, from the one at this index on."""
    versions = (files for _, files in with_files([Entry(0), *entries]))
    for before, after in islice(pairwise(versions), first, None):
        changed = (name for name in sorted(before | after) if before.get(name) != after.get(name))
        yield {name: _diff(before, after, name) for name in changed}


def _diff(before: Files, after: Files, name: str) -> list[str]:
    old, new = (f.get(name, b"").decode(errors="replace").splitlines() for f in (before, after))
    return list(unified_diff(old, new, lineterm=""))[2:]
