"""A learner's exercise folder: finding it, and seeing what is in it."""

import json
import os
from collections.abc import Collection, Iterable
from pathlib import Path
from time import sleep
from typing import NamedTuple

from ruzzle.dojo.exercise.listing import MARKER as MARKER
from ruzzle.dojo.exercise.listing import Stamps, is_hidden, stamps_of
from ruzzle.dojo.exercise.solution import outline_of
from ruzzle.errors import RuzzleError
from ruzzle.user_code.runner import Runner

FORMAT = 3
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
        """The path of the learner's solution.py."""
        return self.folder / SOLUTION

    def check_solution_is_there(self) -> None:
        """Refuse an exercise whose solution is missing for more than a moment."""
        if not self.solution.is_file():
            sleep(_SAVING_SECONDS)
        if not self.solution.is_file():
            raise RuzzleError(f"{SOLUTION} is missing; rename yours, or run `ruzzle kata reset`")

    def files(self) -> Stamps:
        """Every file in the exercise that is not a tool's own, with its stamp."""
        return stamps_of(self.folder)

    def names_among(self, names: Iterable[str], real_paths: Collection[str]) -> set[str]:
        """Those of some files' names that lead to one of these real paths."""
        return {name for name in names if os.path.realpath(self.folder / name) in real_paths}

    def holds(self, name: str) -> bool:
        """Whether a file is really here, and not behind a link to elsewhere or to a hidden file."""
        folder = self.folder.resolve()
        real = Path(os.path.realpath(folder / name))
        if not real.is_relative_to(folder):
            return False
        return real == folder / name or not is_hidden(real.relative_to(folder).as_posix())

    def strategies(self, runner: Runner | None = None) -> list[str]:
        """The learner's strategies, by name: `solve`, and the two ideas if they stand beside it."""
        self.check_solution_is_there()
        with Runner(keep_output=True) as own_runner:
            return outline_of(self.solution, runner or own_runner).strategies


def marker_for(kata: str) -> bytes:
    """The marker file of an exercise in today's format."""
    return json.dumps({"format": FORMAT, "kata": kata}).encode() + b"\n"


def read_marker(folder: Path) -> tuple[str, int]:
    """The name of an exercise's kata, and the number of its format."""
    try:
        marker = (folder / MARKER).read_bytes()
    except OSError:
        marker = b""
    return parse_marker(marker, str(folder / MARKER))


def parse_marker(marker: bytes, file: str) -> tuple[str, int]:
    """The kata and format in the contents of a marker. `file` is its name, for a message."""
    try:
        data = json.loads(marker)
        kata = str(data["kata"])
        is_newer = data["format"] > FORMAT
    except (ValueError, KeyError, TypeError):
        expected = marker_for("ruzzle").decode().strip()
        raise RuzzleError(f"{file} is damaged; it should read like {expected}") from None
    if is_newer:
        raise RuzzleError("this exercise was made by a newer ruzzle; upgrade to open it")
    return kata, data["format"]
