"""Run pytest in a folder, as a learner would."""

import subprocess
import sys
from pathlib import Path

from ruzzle.dojo.exercise.writing import create


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)


def climb(folder, kata, solution=None):
    """The report on a new exercise, with this solution or else the stub."""
    create(folder, kata)
    if solution:
        (folder / "solution.py").write_text(solution)
    return run_pytest(folder, "-q").stdout


def right_solution(kata):
    """The text of a solution that reaches the top of a kata's ladder."""
    return (Path(__file__).parent / f"released/solutions/{kata}_kata.py").read_text()
