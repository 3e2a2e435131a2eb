"""Grade folders and zips. Each is run as a copy, with our own scenarios if it is a ladder."""

import os
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory
from textwrap import shorten
from threading import Timer

from ruzzle.dojo import scenario_reports
from ruzzle.dojo.audit.auditor import survivors
from ruzzle.dojo.course import lessons
from ruzzle.dojo.driver import Job, drive, new_runner
from ruzzle.dojo.exercise import archive, history
from ruzzle.dojo.exercise.folder import SOLUTION, Exercise
from ruzzle.dojo.exercise.listing import changed
from ruzzle.dojo.exercise.writing import read_files, write_all
from ruzzle.dojo.gallery import wrong_solvers
from ruzzle.dojo.judge import judge
from ruzzle.dojo.katas import create, kata_of
from ruzzle.dojo.verdict import Verdict
from ruzzle.errors import RuzzleError
from ruzzle.user_code.runner import Runner

MOST_SECONDS = 600
_NOT_CODE = re.compile(
    r"(features|steps|tests|word-lists)/.*|conftest\.py|\.?pytest\.\w+|kata\.json", re.I | re.S
)


@dataclass
class Grade:
    """One submission's row. `hints` and `jumps` are as its own log reports them."""

    name: str
    kata: str = ""
    green: int = 0
    total: int = 0
    lessons: int | None = None
    caught: int | None = None
    hints: int = 0
    jumps: str = ""
    reason: str = ""
    """Why it has less than full marks."""


def grade_all(paths: Sequence[Path], on_progress: Callable[[int], None]) -> list[Grade]:
    """A grade for each, in order, on every core. They are named by their paths if names repeat."""
    names = [os.path.basename(os.path.abspath(path)) for path in paths]
    grades = list(map(Grade, names if len(set(names)) == len(names) else map(str, paths)))
    pool, runners = ThreadPoolExecutor(os.cpu_count()), [new_runner() for _ in paths]
    try:
        jobs = [pool.submit(_fill_in, *job) for job in zip(grades, paths, runners, strict=True)]
        for done, _ in enumerate(as_completed(jobs), 1):
            on_progress(done)
    finally:
        for runner in runners:
            runner.cancel()
        pool.shutdown(cancel_futures=True)
    return grades


def _fill_in(grade: Grade, path: Path, runner: Runner) -> None:
    timer = Timer(MOST_SECONDS, runner.cancel)
    timer.start()
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, runner:
            read = archive.unpack if path.is_file() else archive.copy
            copy = read(path, Path(scratch, "submission"))
            log, grade.kata = history.read_log(copy), copy.kata
            grade.hints = sum(entry.event == "hint" for entry in log)
            grade.jumps = ", ".join(str(entry.task) for entry in log if entry.event == "jump")
            (_grade_ladder if kata_of(copy).sets_scenarios else _grade_course)(grade, copy, runner)
    except Exception as error:  # Whatever one submission does, the others must get their grades.
        grade.reason = str(error) if timer.is_alive() else f"stopped after {MOST_SECONDS} seconds"
    timer.cancel()


def _grade_ladder(grade: Grade, copy: Exercise, runner: Runner) -> None:
    code = read_files(copy.folder, [n for n in copy.files() if not _NOT_CODE.fullmatch(n)])
    rmtree(copy.folder)
    ours = create(copy.folder, copy.kata)
    grade.total = len(kata_of(ours).rungs)
    if SOLUTION not in code:
        raise RuzzleError(f"it has no {SOLUTION}")
    rmtree(ours.folder / ".stages", ignore_errors=True)
    code["pytest.ini"] = (ours.folder / "pytest.ini").read_bytes() + b"testpaths = features\n"
    if kata_of(ours).is_word_grid:
        code["conftest.py"] = b'pytest_plugins = ["ruzzle.dojo.grading.unseen_boards"]\n'
    write_all(ours.folder, code)
    before, verdict = ours.files(), judge(ours, runner)
    if any(map(_NOT_CODE.fullmatch, changed(before, ours.files()) & before.keys())):
        raise RuzzleError("its code changed the scenarios or their steps as it ran")
    grade.green, grade.reason = verdict.green, _reason(verdict)


def _grade_course(grade: Grade, copy: Exercise, runner: Runner) -> None:
    grade.lessons = grade.caught = 0
    verdict = judge(copy, runner)
    grade.green, grade.total, grade.reason = verdict.green, verdict.total, _reason(verdict)
    done = [lessons.number_of(verdict.task) - 1]
    if verdict.reds and done[0]:
        drive(copy, runner, Job(lessons.count_done), done.append)
    grade.lessons = min(done)
    if verdict.green:
        grade.caught = len(wrong_solvers()) - len(survivors(scenario_reports.audit(copy, runner)))


def _reason(verdict: Verdict) -> str:
    if not verdict.reds:
        return "" if verdict.task.is_done else verdict.task.title
    # Leave out the drawing of the board, which is indented, and the advice to the learner.
    why = re.search(r"(?ms)^\S.*?(?=\n\n|\n`--|\Z)", verdict.reds[0].failure.message)
    return shorten(f"{verdict.reds[0].title}. {why[0] if why else ''}", 250)
