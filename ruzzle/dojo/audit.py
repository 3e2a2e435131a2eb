"""Which scenarios catch which wrong solvers."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ruzzle.dojo.climb import Rung, climb
from ruzzle.dojo.gallery import wrong_solvers
from ruzzle.errors import RuzzleError
from ruzzle.strategies import DEFAULT


class Audit(NamedTuple):
    """Each rung with the slips that it is the first to catch, and the slips that none catches."""

    catches: list[tuple[Rung, list[str]]]
    survivors: list[str]


def audit(
    folder: Path, tags: Sequence[str], paths: Sequence[Path], on_rung: Callable[[int, int], None]
) -> Audit:
    """Send the gallery up the folder's scenarios: those with one of the tags, under the paths."""
    tags = [tag.lstrip("@") for tag in tags]
    paths = [path.resolve() for path in paths]

    tags_seen: set[str] = set()

    def wanted(file: Path, rung: Rung) -> bool:
        tags_seen.update(rung.tags)
        tagged = not tags or not rung.tags.isdisjoint(tags)
        placed = not paths or any(map(file.resolve().is_relative_to, paths))
        return rung.steps_module == "steps.ladder" and tagged and placed

    slips = wrong_solvers()
    # A scenario that a right solver fails would seem to catch everything.
    rungs, falls, _ = climb(folder, [DEFAULT, *slips], wanted, on_rung)
    if unused := [tag for tag in tags if tag not in tags_seen]:
        raise RuzzleError(f"no scenario is tagged @{unused[0]}")
    if not rungs:
        raise RuzzleError("there is no word-grid scenario to audit there, under features/")
    if DEFAULT in falls:
        raise RuzzleError(falls[DEFAULT].message)
    catches = [
        (rung, [slips[name] for name, fall in falls.items() if fall.green == index])
        for index, rung in enumerate(rungs)
    ]
    return Audit(catches, [slip for name, slip in slips.items() if name not in falls])
