"""The whole process for one board, from cold, beside elzzur."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

BOARD = "pers/latg/sine/ters"
RUZZLE = shutil.which("ruzzle", path=Path(sys.executable).parent) or "ruzzle"


def measure(command: list[str]) -> tuple[float, float]:
    """The seconds that a command takes, and its peak memory in MB."""
    # An installed package has its bytecode; let a checkout have it too.
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    start = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=env) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(command)} failed")
    return perf_counter() - start, usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))


def main() -> None:
    """Run the commands in turn, many times, and print the medians."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--elzzur", default=shutil.which("elzzur"), help="the peer's command")
    parser.add_argument("--rounds", type=int, default=40)
    options = parser.parse_args()

    with TemporaryDirectory() as folder:
        board = Path(folder, "board.txt")
        board.write_text("".join(" ".join(row) + "\n" for row in BOARD.upper().split("/")))
        commands = {
            "elzzur": [options.elzzur, "solve", "-l", "en", "-b", str(board)],
            "ruzzle solve --format plain": [RUZZLE, "solve", BOARD, "--format", "plain"],
            "ruzzle solve": [RUZZLE, "solve", BOARD],
        }
        if not options.elzzur:
            print("elzzur is not installed, so the ratios are to a Python that does nothing.")
            del commands["elzzur"]
            commands = {"python -c pass": [sys.executable, "-c", "pass"], **commands}
        _, *rounds = [[*map(measure, commands.values())] for _ in range(options.rounds + 1)]

    print("| Command | Seconds | Ratio | Peak MB |\n|---|--:|--:|--:|")
    for place, name in enumerate(commands):
        seconds = median(runs[place][0] for runs in rounds)
        ratio = median(runs[place][0] / runs[0][0] for runs in rounds)
        memory = max(runs[place][1] for runs in rounds)
        print(f"| `{name}` | {seconds:.3f} | {ratio:.2f}x | {memory:.0f} |")


if __name__ == "__main__":
    main()
