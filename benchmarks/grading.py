"""The time that `ruzzle kata grade` takes over a class, and its ratio to another installation's."""

import argparse
import json
import subprocess
import sys
from itertools import cycle
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from time import perf_counter

# Each submission is the worked stage that is red at one of these rungs.
STAGES = {2: "01_nothing", 12: "10_each_word_once", 20: "19_cell", 24: "21_no_step_back"}


def ruzzle(python: str, folder: Path, *arguments: str) -> str:
    """What a command prints. It runs in a folder where `-m ruzzle` can find no checkout."""
    command = [python, "-m", "ruzzle", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout.decode()


def make_class(python: str, folder: Path, size: int) -> dict[str, int]:
    """Make exercises as this installation does. Return the grade that each should get."""
    folder.mkdir()
    ruzzle(python, folder, "kata", "init", "new")
    expected = {}
    for number, rung in zip(range(size), cycle(STAGES)):
        exercise = copytree(folder / "new", folder / str(number))
        stage = (exercise / ".stages" / f"{STAGES[rung]}.py").read_text()
        (exercise / "solution.py").write_text(f"STUDENT = {number}\n{stage}")
        expected[exercise.name] = rung - 1
    return expected


def seconds_to_grade(python: str, folder: Path, expected: dict[str, int]) -> float:
    """The time of the whole command, which must give each submission its expected grade."""
    start = perf_counter()
    rows = json.loads(ruzzle(python, folder, "kata", "grade", *expected, "--format", "json"))
    seconds = perf_counter() - start
    if wrong := [row for row in rows if row["green"] != expected[row["name"]]]:
        print(f"{python} gave {len(wrong)} wrong grades, such as {wrong[0]}", file=sys.stderr)
        sys.exit(1)
    return seconds


def main() -> None:
    """Time each installation on a class of its own making, after one submission to warm it up."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=80, help="how many submissions")
    parser.add_argument("--old", metavar="PATH_TO_PYTHON", help="another installation's Python")
    options = parser.parse_args()
    pythons = {"this": sys.executable}
    if options.old:
        pythons["old"] = str(Path(options.old).absolute())
    seconds = {}
    print("Installation  Submissions  Seconds   Each")
    with TemporaryDirectory() as scratch:
        for name, python in pythons.items():
            folder = Path(scratch, name)
            expected = make_class(python, folder, options.size)
            seconds_to_grade(python, folder, {"0": expected["0"]})
            seconds[name] = took = seconds_to_grade(python, folder, expected)
            print(f"{name:12}  {options.size:11}  {took:7.1f}  {took / options.size:5.2f}")
    if options.old:
        print(f"This installation takes {seconds['this'] / seconds['old']:.2f} times as long.")


if __name__ == "__main__":
    main()
