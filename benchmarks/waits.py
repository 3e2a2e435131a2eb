"""The two long waits of `ruzzle kata next`: at the second wall, and on the finished kata.

With --old, another installation of ruzzle takes its turn after each run of this one. Each makes its
own exercise with its own commands. Release 1.2 needs up to two minutes for the wall.
"""

import argparse
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.save_to_verdict import Place, lay_out

WALL = Place("The second wall", "ruzzle", 34, "12,029,640 paths")
FINISHED = Place("The finished kata", "ruzzle", 35, "35 of 35 green")


def time_next(python: str, folder: Path, expected: str) -> float:
    """The seconds that `ruzzle kata next` takes. It must say what is expected."""
    command = [python, "-m", "ruzzle", "kata", "next"]
    start = perf_counter()
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    seconds = perf_counter() - start
    if expected not in " ".join(run.stdout.split()):
        sys.exit(f"It should say {expected!r}:\n{run.stdout}{run.stderr}")
    return seconds


def measure(place: Place, pythons: list[str], rounds: int) -> str:
    """A row of the table. The installations take turns, to meet the same machine."""
    times: list[list[float]] = [[] for _ in pythons]
    with TemporaryDirectory() as top:
        folders = [Path(top, str(number)) for number in range(len(pythons))]
        for python, folder in zip(pythons, folders, strict=True):
            lay_out(place, folder, python)
        for _ in range(rounds):
            for python, folder, its_times in zip(pythons, folders, times, strict=True):
                its_times.append(time_next(python, folder, place.expected))
    new, *olds = map(median, times)
    row = f"{place.name:18}{new:8.1f}"
    for old in olds:
        row += f"{old:13.1f}{new / old:9.2f}"
    return row


def main() -> None:
    """Print a row for each wait."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="runs of the finished kata")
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
