"""The two long waits of `ruzzle kata next`: at the second wall, and on the finished kata.

With --old, another installation of ruzzle takes its turn after each run of this one. Each makes its
own exercise with its own commands. Release 1.2 needs up to two minutes for the wall.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from runpy import run_path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.save_to_verdict import Place, lay_out
from ruzzle import Grid, WordSet

WALL = Place("The second wall", "ruzzle", 34, "12,029,640 paths")
FINISHED = Place("The finished kata", "ruzzle", 35, "35 of 35 green")
_DICTIONARY_BOARDS = "pers/latg/sine/ters", "ligdr/manes/ietil/dsrac/sepes"


def time_next(python: str, folder: Path, expected: str) -> float:
    """The seconds that `ruzzle kata next` takes. It must say what is expected."""
    command = [python, "-m", "ruzzle", "kata", "next"]
    start = perf_counter()
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    seconds = perf_counter() - start
    if expected not in " ".join(run.stdout.split()):
        sys.exit(f"It should say {expected!r}:\n{run.stdout}{run.stderr}")
    return seconds


def time_the_worked_search(folder: Path) -> float:
    """The seconds that a finished kata's `solve` takes by itself on the dictionary's two boards."""
    solve = run_path(str(folder / "solution.py"))["solve"]
    words = WordSet((folder / "word-lists/en.txt").read_text("utf-8").split())
    grids = [Grid.parse(board) for board in _DICTIONARY_BOARDS]
    start = perf_counter()
    for grid in grids:
        solve(grid, words)
    return perf_counter() - start


def measure(place: Place, pythons: list[str], rounds: int) -> str:
    """A place's rows of the table. The installations take turns, to meet the same machine."""
    times: list[list[float]] = [[] for _ in pythons]
    searches = []
    with TemporaryDirectory() as top:
        folders = [Path(top, str(number)) for number in range(len(pythons))]
        for python, folder in zip(pythons, folders, strict=True):
            lay_out(place, folder, python)
        for _ in range(rounds):
            for python, folder, its_times in zip(pythons, folders, times, strict=True):
                its_times.append(time_next(python, folder, place.expected))
            if place is FINISHED:
                searches.append(time_the_worked_search(folders[0]))
    new, *olds = times
    rows = [row(place.name, new, olds)]
    if searches:
        rows.append(row("Its search alone", searches, olds))
    return "\n".join(rows)


def row(name: str, times: list[float], olds: list[list[float]]) -> str:
    """The median time, and the median of each round's ratio to any older installation."""
    text = f"{name:18}{median(times):8.1f}"
    for old_times in olds:
        ratio = median(ours / theirs for ours, theirs in zip(times, old_times, strict=True))
        text += f"{median(old_times):13.1f}{ratio:9.2f}"
    return text


def main() -> None:
    """Print a row for each wait."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9, help="runs of the finished kata")
    parser.add_argument("--only", choices=["wall", "finished"], help="leave the other out")
    parser.add_argument("--old", metavar="PATH_TO_PYTHON", help="an installation to compare with")
    options = parser.parse_args()
    pythons = [sys.executable]
    heading = f"{'':18} Seconds"
    if options.old:
        pythons.append(str(Path(options.old).absolute()))
        heading += "  Old seconds  New/old"
    print(heading)
    if options.only != "finished":
        print(measure(WALL, pythons, rounds=1), flush=True)
    if options.only != "wall":
        print(measure(FINISHED, pythons, options.rounds), flush=True)


if __name__ == "__main__":
    main()
