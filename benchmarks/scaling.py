"""How the whole process's time and memory grow with the board and with the word list."""

import argparse
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.one_board import BOARD, RUZZLE, measure
from ruzzle.words.bundled import list_path


def write_lists(source: Path, folder: Path) -> tuple[str, str]:
    """A copy of a word list, and one ten times its size, made by adding endings."""
    paths = folder / "once.txt", folder / "tenfold.txt"
    for path, endings in zip(paths, ([""], ["", *(f"x{c}" for c in "abcdefghi")]), strict=True):
        # Line by line: a child process starts with its parent's peak memory on the meter.
        with source.open(encoding="utf-8") as words, path.open("w", encoding="utf-8") as file:
            file.writelines(f"{word.strip()}{ending}\n" for word in words for ending in endings)
    return str(paths[0]), str(paths[1])


def main() -> None:
    """Print each case beside the one that it is a multiple of."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=Path, default=list_path("en"), help="one word a line")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()

    def rolled(size: str) -> str:
        command = [RUZZLE, "generate", "--size", size, "--seed", "1"]
        return subprocess.check_output(command, text=True).strip()

    with TemporaryDirectory() as folder:
        once, tenfold = write_lists(options.words, Path(folder))
        small, large = rolled("20x20"), rolled("100x100")
        compiled = ["--strategy", "compiled"]
        pairs = [
            {"20x20": [small], "100x100, 25 times the cells": [large]},
            {"20x20, `compiled`": [small, *compiled], "100x100, `compiled`": [large, *compiled]},
            {
                "4x4, a list in a file": [BOARD, "--words", once],
                "4x4, a list ten times as long": [BOARD, "--words", tenfold],
            },
        ]
        print("| Case | Seconds | Ratio | Peak MB | Ratio |\n|---|--:|--:|--:|--:|")
        for pair in pairs:
            first = None
            for name, arguments in pair.items():
                command = [RUZZLE, "solve", "--format=plain", *arguments]
                runs = [measure(command) for _ in range(options.rounds)]
                seconds, memory = map(median, zip(*runs, strict=True))
                first = first or (seconds, memory)
                ratios = f"{seconds / first[0]:.1f}x", f"{memory / first[1]:.1f}x"
                print(f"| {name} | {seconds:.2f} | {ratios[0]} | {memory:.0f} | {ratios[1]} |")


if __name__ == "__main__":
    main()
