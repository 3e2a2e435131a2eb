"""Run pytest in a folder, as a learner would."""

import io
import subprocess
import sys
from pathlib import Path
from textwrap import dedent
from time import sleep
from zipfile import ZIP_DEFLATED, ZipFile

import psutil

from ruzzle.dojo.exercise import cycle, history
from ruzzle.dojo.exercise.writing import files_under
from ruzzle.dojo.katas import create
from ruzzle.dojo.verdict import Aim, Failure, Fault, Group, Red, Task, Test, Verdict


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


def write(folder, files):
    """Write files, each given as indented text, and the folders that they go in."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")


def has_ended(process):
    """Whether a process ends within a few seconds."""
    for _ in range(1000):
        try:
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        sleep(0.01)
    return False


def log_verdict(exercise, green, files=(), task="A rung"):
    """Write files, and log a verdict on them without running anything."""
    write(exercise.folder, dict(files))
    log = history.read_log(exercise)
    standing = cycle.standing_after(log)
    red = Red(task, Test(Group.SCENARIOS, f"rung {green + 1}", ""), Failure(Fault.CODE, "wrong"))
    verdict = Verdict(
        green,
        35,
        [red] if task else [],
        Task(task, name=task, rung=green + 1 if task else None, is_done=not task),
        reached=green,
        goal=35,
        passed=[f"rung {number}" for number in range(1, green + 1)],
    )
    entry = cycle.entry_for(verdict, Aim(), standing)
    history.record(exercise, entry, history.contents_now(exercise, log))


def zipped(folder, top_folder):
    """A zip of a folder's files, which unzips into a folder of this name."""
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files_under(folder, f"{top_folder}/").items():
            archive.writestr(name, data)
    return packed.getvalue()
