"""The wait for `ruzzle compare` at the top of the ladder, and whether its verdicts are steady.

The first table has the wait after `ruzzle kata jump 35`. With --old, another installation of ruzzle
takes turns with this one, in an exercise of its own. The second table shows whether the marks lie
far enough apart, and whether each one's own code earns that mark and no more.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.katas import kata_of

# Naming one built-in strategy leaves out the others, which have no say in the verdict.
VERDICT_ONLY = ["--strategy=solution.py", "--strategy=prefix-pruning", "--format=json"]


def ruzzle(python: str, folder: Path, *arguments: str) -> str:
    """What an installation's `ruzzle` prints when it is run in a folder."""
    # An installed package has its bytecode; let a checkout have it too.
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    command = [python, "-m", "ruzzle", *arguments]
    run = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8")
    if run.returncode:
        raise SystemExit(f"{' '.join(command)} failed:\n{run.stdout}{run.stderr}")
    return run.stdout


def exercise_at_the_top(python: str, folder: Path) -> Path:
    """Have an installation make an exercise whose ladder is all green."""
    folder.mkdir()
    ruzzle(python, folder, "kata", "init", ".")
    ruzzle(python, folder, "kata", "jump", "35", "--yes")
    return folder


def print_waits(installations: dict[str, tuple[str, Path]], rounds: int) -> None:
    """Time a plain `ruzzle compare` with each Python, in its exercise."""
    waits: dict[str, list[float]] = {name: [] for name in installations}
    for python, folder in installations.values():
        # This fills the caches of bytecode and of compiled code, which only a first run pays for.
        ruzzle(python, folder, "compare", "ab/cd", "--runs=1")
    for _ in range(rounds):
        for name, (python, folder) in installations.items():
            start = perf_counter()
            ruzzle(python, folder, "compare")
            waits[name].append(perf_counter() - start)
    print("| `ruzzle compare` at the top | Seconds |\n|---|--:|")
    for name, seconds in waits.items():
        print(f"| {name} | {median(seconds):.1f} |")
    if "old" in waits:
        print(f"| this / old | {median(waits['this']) / median(waits['old']):.2f} |")


def print_verdicts(folder: Path, rounds: int) -> None:
    """Try the top rung's solution, and then each mark's, as the learner's own."""
    exercise = Exercise.around(folder)
    assert exercise
    marks = kata_of(exercise).marks
    print("| Stage | Milliseconds | The next is faster by | Marks earned |\n|---|--:|--:|---|")
    for number, name in enumerate(["top rung", *(mark.name for mark in marks)]):
        if number:
            shutil.copy(marks[number - 1].stage, exercise.solution)
        results = [
            json.loads(ruzzle(sys.executable, folder, "compare", *VERDICT_ONLY))
            for _ in range(rounds)
        ]
        seconds = [[run["search_seconds"] for run in result["runs"]] for result in results]
        own = median(each[0] for each in seconds)
        gain = median(each[0] / each[number + 1] for each in seconds)
        earned = ", ".join(str(result["marks_earned"]) for result in results)
        shown = f"{gain:.1f}x" if number < len(marks) else ""
        print(f"| {name} | {own * 1000:,.0f} | {shown} | {earned} |", flush=True)


def main() -> None:
    """Print both tables."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--old", metavar="PATH_TO_PYTHON", help="an installation to compare with")
    options = parser.parse_args()
    pythons = {"this": sys.executable}
    if options.old:
        pythons["old"] = os.path.abspath(options.old)
    with TemporaryDirectory() as scratch:
        folders = {
            name: exercise_at_the_top(pythons[name], Path(scratch, name)) for name in pythons
        }
        print_waits({name: (pythons[name], folders[name]) for name in pythons}, options.rounds)
        print(flush=True)
        print_verdicts(folders["this"], options.rounds)


if __name__ == "__main__":
    main()
