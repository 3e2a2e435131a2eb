"""Time `backtracking` beside qqwing, and on the impossible puzzle in many variants.

python -m benchmarks.sudoku [--puzzles FILE]
"""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from ruzzle.companions.sudoku import Puzzle, parse_puzzles, read_puzzles, solve

IMPOSSIBLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."


def in_process(text: str) -> list[str]:
    """The solutions that are proved unique, reading included."""
    results = map(solve, parse_puzzles(text))
    return [result.grid.marks for result in results if result.status == "solved"]


def command(text: str) -> list[str]:
    """The same from a new process."""
    words = _run([sys.executable, "-m", "ruzzle", "sudoku", "solve", "-", "--format=plain"], text)
    return [
        grid for grid, status in zip(words[::2], words[1::2], strict=True) if status == "solved"
    ]


def qqwing(text: str) -> list[str]:
    """The same from the peer, which follows each solution with a sentence about their number."""
    grid, unique = "", []
    for word in _run(["qqwing", "--solve", "--count-solutions", "--one-line"], text):
        if len(word) == 81:
            grid = word
        elif word == "unique.":
            unique.append(grid)
    return unique


def compare(puzzles: list[Puzzle], rounds: int) -> None:
    """Print each one's best time over interleaved rounds."""
    runners: dict[str, Callable[[str], list[str]]] = {"library": in_process, "command": command}
    if shutil.which("qqwing"):
        runners = {"qqwing": qqwing, **runners}
    else:
        print("qqwing is not installed, so it is not timed.")
    text = "".join(f"{puzzle}\n" for puzzle in puzzles)
    right, best = in_process(text), dict.fromkeys(runners, float("inf"))
    for _ in range(rounds):
        for name, run in runners.items():
            began = perf_counter()
            if run(text) != right:
                raise SystemExit(f"{name} and the library disagree.")
            best[name] = min(best[name], perf_counter() - began)
    print(f"{len(puzzles)} puzzles, of which {len(right)} have exactly one solution")
    for name, seconds in best.items():
        print(f"{name:10}{seconds:8.3f} s{seconds / next(iter(best.values())):7.1f}x")


def time_impossible(times: int, chance: Random) -> None:
    """Print how long the impossible puzzle takes, however it is relabelled, turned and shuffled."""
    seconds = []
    for _ in range(times):
        puzzle, began = _variant(IMPOSSIBLE, chance), perf_counter()
        if solve(puzzle).status != "unsolvable":
            raise SystemExit(f"Not refuted: {puzzle}")
        seconds.append(perf_counter() - began)
    print(f"\nThe impossible puzzle in {times} variants")
    print(f"median {median(seconds) * 1000:.2f} ms, worst {max(seconds) * 1000:.2f} ms")


def _variant(marks: str, chance: Random) -> Puzzle:
    rows, columns = (
        [3 * band + n for band in chance.sample(range(3), 3) for n in chance.sample(range(3), 3)]
        for _ in range(2)
    )
    down, across = chance.choice([(9, 1), (1, 9)])
    moved = "".join(marks[row * down + column * across] for row in rows for column in columns)
    labels = "".join(chance.sample("123456789", 9))
    return Puzzle(moved.translate(str.maketrans("123456789", labels)))


def _generated(chance: Random) -> Puzzle:
    """A puzzle from which no further given can go without a second solution appearing."""
    puzzle = _variant(solve(Puzzle("." * 81)).grid.marks, chance)
    for place in chance.sample(range(81), 81):
        fewer = Puzzle(f"{puzzle.marks[:place]}.{puzzle.marks[place + 1 :]}")
        if solve(fewer).status == "solved":
            puzzle = fewer
    return puzzle


def _run(arguments: list[str], text: str) -> list[str]:
    return subprocess.run(arguments, input=text, capture_output=True, text=True).stdout.split()


def main() -> None:
    """Run both measurements."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--puzzles", type=Path, help="a file of puzzles, in place of generated ones"
    )
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--variants", type=int, default=1000)
    options, chance = parser.parse_args(), Random(1)
    file = options.puzzles
    compare(read_puzzles(file) if file else [_generated(chance) for _ in range(95)], options.rounds)
    time_impossible(options.variants, chance)


if __name__ == "__main__":
    main()
