"""From a save to the verdict of `ruzzle kata watch`, against pytest running one trivial test.

With --old, another installation of ruzzle takes its turn after each save of this one. Each makes
its own exercises with its own commands. `watch` has no keyboard here, so it never rests on green.
"""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import NamedTuple

from ruzzle.dojo.exercise.folder import Exercise

# Rung 29 is the last below the walls.
RUNGS = 2, 12, 20, 24, 29
LESSONS = 1, 2, 3, 4
_KATA = "-m", "ruzzle", "kata"
_RED_AT_29 = b"""
def solve(grid, words, right=solve):
    return right(grid, words) if grid.width < 16 else []
"""
# Long enough for `watch` to get ready for the next save, as it does while a learner thinks.
_THINKING_SECONDS = 1.0


class Place(NamedTuple):
    """Somewhere in a kata, how to get there, and what the verdict must say there."""

    name: str
    kata: str
    jump: int
    expected: str
    addition: bytes = b""
    """What to add to the worked solution."""


def at_rung(rung: int) -> Place:
    """The ladder with this rung red, and the worked stage that is green below it."""
    addition = _RED_AT_29 if rung == 29 else b""
    return Place(f"Rung {rung}", "ruzzle", rung, f"Rung {rung} is red", addition)


def after_lesson(lesson: int) -> Place:
    """The course with a lesson's worked answer, so that every check of that lesson is run."""
    expected = "at the top" if lesson == LESSONS[-1] else f"Lesson {lesson + 1}"
    return Place(f"Lesson {lesson}", "bdd", lesson + 1, expected)


def lay_out(place: Place, folder: Path, python: str = sys.executable) -> Exercise:
    """Make a new exercise at this place, with the ruzzle of that Python."""
    folder.mkdir(exist_ok=True)
    for command in ["init", ".", "--kata", place.kata], ["jump", str(place.jump), "--yes"]:
        subprocess.run([python, *_KATA, *command], cwd=folder, capture_output=True, check=True)
    exercise = Exercise(folder, place.kata)
    exercise.solution.write_bytes(exercise.solution.read_bytes() + place.addition)
    return exercise


def red_at(rung: int, folder: Path) -> Exercise:
    """A new ladder whose first red is this rung."""
    return lay_out(at_rung(rung), folder)


class Wait(NamedTuple):
    """The seconds from a save until the count of green tests shows, and until the verdict ends."""

    to_count: float
    to_verdict: float


class Watch(NamedTuple):
    """A running `ruzzle kata watch`: the file to save, and the lines that it prints."""

    solution: Path
    screen: Iterator[str]

    def read_until(self, text: str) -> str:
        """All that it prints, up to the line that has this text."""
        shown = ""
        while text not in shown:
            shown += next(self.screen)
        return shown

    def time_a_save(self, expected: str) -> Wait:
        """Add a blank line to the solution, and wait for the verdict."""
        text = self.solution.read_bytes()
        start = perf_counter()
        self.solution.write_bytes(text + b"\n")
        shown = self.read_until(" green")
        counted = perf_counter()
        shown += self.read_until("Watching")
        ended = perf_counter()
        if expected not in shown:
            sys.exit(f"It should say {expected!r}:\n{shown}")
        return Wait(counted - start, ended - start)


@contextmanager
def watching(python: str, place: Place) -> Iterator[Watch]:
    """Make an exercise at this place, and watch it until its first verdict is over."""
    with TemporaryDirectory() as folder:
        solution = lay_out(place, Path(folder), python).solution
        with subprocess.Popen(
            [python, *_KATA, "watch"],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                watch = Watch(solution, iter(process.stdout or ()))
                watch.read_until("Watching")
                yield watch
            finally:
                process.terminate()


def trivial_run(folder: Path) -> float:
    """The seconds that pytest takes in a folder whose one test does nothing."""
    start = perf_counter()
    subprocess.run([sys.executable, "-m", "pytest"], cwd=folder, capture_output=True, check=True)
    return perf_counter() - start


def measure(place: Place, pythons: list[str], rounds: int) -> str:
    """A row of the table. pytest and each installation take turns, to meet the same machine."""
    starts = []
    waits: list[list[Wait]] = [[] for _ in pythons]
    with ExitStack() as stack:
        trivial = Path(stack.enter_context(TemporaryDirectory()))
        (trivial / "test_one.py").write_text("def test_one(): pass\n")
        watches = [stack.enter_context(watching(python, place)) for python in pythons]
        for _ in range(rounds):
            for watch, its_waits in zip(watches, waits, strict=True):
                sleep(_THINKING_SECONDS)
                starts.append(trivial_run(trivial))
                its_waits.append(watch.time_a_save(place.expected))
    start = median(starts)
    count = median(wait.to_count for wait in waits[0])
    verdict = median(wait.to_verdict for wait in waits[0])
    row = f"{place.name:9}{1000 * start:10.0f} ms{count / start:7.2f}{verdict / start:9.2f}"
    for old_waits in waits[1:]:
        old = median(wait.to_verdict for wait in old_waits)
        # A shared machine changes speed from round to round, so each round is compared by itself.
        pairs = [(a.to_verdict, b.to_verdict) for a, b in zip(waits[0], old_waits, strict=True)]
        ratio = median(ours / theirs for ours, theirs in pairs)
        difference = median(ours - theirs for ours, theirs in pairs)
        row += f"{old / start:13.2f}{ratio:9.2f}{1000 * difference:+9.0f} ms"
    return row


def main() -> None:
    """Print a row for each place."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="how many saves at each place")
    parser.add_argument("--only", choices=["rungs", "lessons"], help="leave the others out")
    parser.add_argument("--old", metavar="PATH_TO_PYTHON", help="an installation to compare with")
    options = parser.parse_args()
    pythons = [sys.executable]
    heading = "          Pytest start  Count  Verdict"
    if options.old:
        pythons.append(str(Path(options.old).absolute()))
        heading += "  Old verdict  New/old  Difference"
    print("Medians. The count and the verdicts are in pytest starts.\n")
    print(heading)
    places: list[Place] = []
    if options.only != "lessons":
        places += map(at_rung, RUNGS)
    if options.only != "rungs":
        places += map(after_lesson, LESSONS)
    for place in places:
        print(measure(place, pythons, options.rounds), flush=True)


if __name__ == "__main__":
    main()
