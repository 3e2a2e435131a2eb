"""Whether the marks lie far enough apart, and each one's stage earns that mark and no more."""

import argparse
import json
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from ruzzle.dojo.shipped_files import SHIPPED

from benchmarks.one_board import RUZZLE
from ruzzle.dojo.katas import create
from ruzzle.dojo.marks import MARKS

STAGES = {"top rung": SHIPPED / "features/ladder/stages/34_word_search.py"} | {
    mark.name: Path(mark.stage) for mark in MARKS
}


def compared(stage: Path) -> Any:
    """What `ruzzle compare` gives in an exercise that has this stage as its solution."""
    options = "--strategy solution.py --strategy prefix-pruning --format json"
    with TemporaryDirectory() as folder:
        create(Path(folder)).solution.write_bytes(stage.read_bytes())
        command = [RUZZLE, "compare", *options.split()]
        return json.loads(subprocess.check_output(command, cwd=folder, stderr=subprocess.DEVNULL))


def main() -> None:
    """Print each stage's time, how much faster the next mark is, and what it earned each round."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    print("| Stage | Milliseconds | The next is faster by | Marks earned |\n|---|--:|--:|---|")
    for number, (name, stage) in enumerate(STAGES.items()):
        results = [compared(stage) for _ in range(rounds)]
        seconds = [[run["search_seconds"] for run in result["runs"]] for result in results]
        own = median(each[0] for each in seconds)
        gain = median(each[0] / each[number + 1] for each in seconds)
        earned = ", ".join(str(result["marks_earned"]) for result in results)
        shown = f"{gain:.1f}x" if number < len(MARKS) else ""
        print(f"| {name} | {own * 1000:,.0f} | {shown} | {earned} |")


if __name__ == "__main__":
    main()
