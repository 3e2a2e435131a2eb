"""A learner's exercise folder: finding it, and seeing what is in it."""

import json
import os
from collections.abc import Collection, Iterable
from pathlib import Path
from time import sleep
from typing import NamedTuple

from ruzzle.dojo.exercise.listing import Stamps, stamps_of
from ruzzle.dojo.exercise.solution import outline_of
from ruzzle.errors import RuzzleError
from ruzzle.user_code.runner import Runner

FORMAT = 3
MARKER = "kata.json"
SOLUTION = "solution.py"
LADDER = "features/ladder"
"""The folder of a ladder's scenarios, hints and settings."""
STARTER = ".starter"
"""The folder of the solution and the unit tests that a learner starts from."""
STAGES = ".stages"
"""The folder of the worked answers."""
# Some editors save by taking the file away and writing a new one.
_SAVING_SECONDS = 0.3


class Exercise(NamedTuple):
    """A folder in which someone is doing a kata."""

    folder: Path
    kata: str

    @classmethod
    def around(cls, start: Path) -> "Exercise | None":
        """The exercise that this folder is in, if any."""
        for folder in (start, *start.parents):
            if (folder / MARKER).is_file():
                return cls(folder, read_marker(folder)[0])
        return None

    @property
    def solution(self) -> Path:
        """The learner's file."""
        return self.folder / SOLUTION

    def check_solution_is_there(self) -> None:
        """Refuse an exercise whose solution is missing for more than a moment."""
        if not self.solution.is_file():
            sleep(_SAVING_SECONDS)
        if not self.solution.is_file():
            raise RuzzleError(f"{SOLUTION} is missing; rename yours, or run `ruzzle kata reset`")

    def files(self) -> Stamps:
        """The learner's files."""
        return stamps_of(self.folder)

    def names_among(self, names: Iterable[str], real_paths: Collection[str]) -> set[str]:
        """Those of some files' names that lead to one of these real paths."""
        return {name for name in names if os.path.realpath(self.folder / name) in real_paths}

    def holds(self, name: str) -> bool:
        """Whether a file is really here, and not behind a link to elsewhere or to a hidden file."""
        real, folder = Path(os.path.realpath(self.folder / name)), self.folder.resolve()
        is_inside = real.is_relative_to(folder)
        return is_inside and (
            real == folder / name or "/." not in f"/{real.relative_to(folder).as_posix()}"
        )

    def strategies(self, runner: Runner | None = None) -> list[str]:
        """The learner's strategies, by name: `solve`, and the two ideas if they stand beside it."""
        self.check_solution_is_there()
        with Runner(keep_output=True) as own_runner:
            return outline_of(self.solution, runner or own_runner).strategies


def marker_for(kata: str) -> bytes:
    """The marker file of an exercise in today's format."""
    return json.dumps({"format": FORMAT, "kata": kata}).encode() + b"\n"


def read_marker(folder: Path) -> tuple[str, int]:
    """An exercise's kata and format."""
    try:
        data = json.loads((folder / MARKER).read_bytes())
        kata, is_newer = str(data["kata"]), data["format"] > FORMAT
    except (OSError, ValueError, KeyError, TypeError):
        expected = marker_for("ruzzle").decode().strip()
        raise RuzzleError(f"{folder / MARKER} is damaged; it should read like {expected}") from None
    if is_newer:
        raise RuzzleError("this exercise was made by a newer ruzzle; upgrade to open it")
    return kata, data["format"]
