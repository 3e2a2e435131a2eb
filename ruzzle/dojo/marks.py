"""The marks: three ever faster worked solutions, which a learner at the top can try to match.

To judge a strategy, time it and each mark's `stage` in turns, on the top rung's 4x4 board with the
whole word list, and give the median times to `standing`.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from ruzzle.dojo.exercise.folder import STAGES, Exercise
from ruzzle.dojo.exercise.tables import checked_table, parse_toml
from ruzzle.dojo.exercise.writing import read_files, write_all
from ruzzle.errors import RuzzleError

TOP_RUNG_SECONDS = 30.0
EXCUSED = ":path_generation"
"""How the name ends of a strategy that need not pass the top rung, and earns no mark."""
# Timings vary, so a strategy may take this many times as long as a mark and still earn it.
MARGIN = 1.5
_FOLDER = f"{STAGES}/marks"
_KEYS = dict.fromkeys(["stage", "idea", "nudge", "lines"], str)
_EARNED = ".kata/marks-earned"
_MEASURE_FIRST = "Measure first, with `ruzzle compare` and then `ruzzle compare --profile`.\n\n"
_ALL_EARNED = "Every mark is earned: the lesson on speed is done."


class Mark(NamedTuple):
    """A worked solution: the path of its file, the idea that it adds, and its hints."""

    name: str
    stage: str
    idea: str
    nudge: str
    lines: str

    @property
    def file(self) -> str:
        """The name of its file, without the folder."""
        return Path(self.stage).name


def read_marks(exercise: Exercise) -> list[Mark]:
    """The marks that an exercise came with, the slowest first."""
    listing = f"{_FOLDER}/hints.toml"
    data = read_files(exercise.folder, [listing]).get(listing, b"")
    marks = []
    for name, table in parse_toml(data, listing).items():
        values = dict.fromkeys(_KEYS, "") | checked_table(table, _KEYS, f'{listing}: "{name}"')
        stage = exercise.folder.absolute() / _FOLDER / Path(values.pop("stage")).name
        marks.append(Mark(name, str(stage), **values))
    return marks


def standing(own: Mapping[str, float], marks: Mapping[Mark, float]) -> tuple[int, list[str]]:
    """How many marks are earned, and the sentences that say so and name the next.

    `own` has the seconds of those of the learner's strategies that gave the right answer, by name.
    `marks` has the seconds of each mark, from the slowest on.
    """
    if not own:
        return 0, ["No mark is earned: that takes a strategy that finishes with the right answer."]
    name = min(own, key=own.__getitem__)
    sentences: list[str] = []
    for earned, (mark, seconds) in enumerate(marks.items()):
        if (times := own[name] / seconds) > MARGIN:
            gap = f"{name} takes {times:.1f} times as long, and must come within {MARGIN} times"
            return earned, [*sentences, f"Next is {mark.name}: {gap}."]
        sentences.append(f"{name} earns {mark.name}, whose idea is to {mark.idea}.")
    return len(marks), [*sentences, _ALL_EARNED]


def remember(exercise: Exercise, earned: int) -> None:
    """Keep the number of marks earned, for the hints. A read-only folder keeps nothing."""
    with suppress(RuzzleError):
        write_all(exercise.folder, {_EARNED: f"{earned}\n".encode()})


def hints_for_next_mark(exercise: Exercise, marks: Sequence[Mark]) -> list[str]:
    """A nudge and then the lines, for the first mark that the latest comparison did not earn."""
    try:
        earned = int((exercise.folder / _EARNED).read_bytes())
        opening = ""
    except (OSError, ValueError):
        earned = 0
        opening = _MEASURE_FIRST
    if earned >= len(marks):
        return [_ALL_EARNED]
    mark = marks[earned]
    lines = indent(mark.lines.strip("\n"), "    ")
    return [f"{opening}For {mark.name}: {mark.nudge}", f"The lines of {mark.name}:\n\n{lines}"]
