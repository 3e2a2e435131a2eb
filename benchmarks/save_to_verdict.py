"""From a save to the verdict of `ruzzle kata watch`, against pytest running one trivial test."""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.ladder import stage_below
from ruzzle.dojo.exercise.writing import create

# Each is red with the stage that is green below it. The last has passed every rung below the walls.
RUNGS = 2, 12, 20, 24, 29
_RED_AT_29 = b"""
def solve(grid, words, right=solve):
    return right(grid, words) if grid.width < 16 else []
"""
_THINKING_SECONDS = 1.0


def trivial_run(folder: Path) -> float:
    """The seconds that pytest takes over one test that does nothing."""
    start = perf_counter()
    subprocess.run([sys.executable, "-m", "pytest"], cwd=folder, capture_output=True, check=True)
    return perf_counter() - start


def save(exercise: Exercise, text: bytes, screen: Iterator[str], rung: int) -> float:
    """The seconds from writing the solution to the end of the screen that shows the rung red."""
    sleep(_THINKING_SECONDS)
    start = perf_counter()
    exercise.solution.write_bytes(text)
    shown = read_verdict(screen)
    if f"Rung {rung} is red" not in shown:
        sys.exit(f"Rung {rung} should be red:\n{shown}")
    return perf_counter() - start


def read_verdict(screen: Iterator[str]) -> str:
    """All that `watch` prints, up to its prompt."""
    return "".join(iter(lambda: next(screen).partition("Watching")[0], ""))


def main() -> None:
    """Alternate the two, so that both meet the same machine."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="how many saves at each rung")
    rounds = parser.parse_args().rounds
    with TemporaryDirectory() as scratch:
        trivial, exercise = Path(scratch, "trivial"), create(Path(scratch, "kata"))
        trivial.mkdir()
        (trivial / "test_one.py").write_text("def test_one(): pass\n")
        command = [sys.executable, "-m", "ruzzle", "kata", "watch"]
        with subprocess.Popen(
            command,
            cwd=exercise.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
        ) as watch:
            try:
                screen = iter(watch.stdout or ())
                read_verdict(screen)
                print("Red rung  Save to verdict  Trivial pytest  Ratio")
                for rung in RUNGS:
                    stage = stage_below(exercise, rung)
                    text = (stage.read_bytes() if stage else b"") + (
                        _RED_AT_29 if rung == 29 else b""
                    )
                    saves, runs = [], []
                    for _ in range(rounds):
                        sleep(_THINKING_SECONDS)
                        runs.append(trivial_run(trivial))
                        saves.append(save(exercise, text, screen, rung))
                    ours, theirs = median(saves), median(runs)
                    print(f"{rung:8}  {ours:13.3f} s  {theirs:12.3f} s  {ours / theirs:5.2f}")
            finally:
                watch.terminate()


if __name__ == "__main__":
    main()
