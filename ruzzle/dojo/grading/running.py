"""Run one submission in a scratch folder, and say what it has earned."""

import re
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ruzzle.dojo.exercise.folder import SOLUTION, STAGES, Exercise
from ruzzle.dojo.exercise.rungs import HINTS
from ruzzle.dojo.exercise.writing import Files, read_files, write_all
from ruzzle.dojo.grading.orders import Orders, give_orders
from ruzzle.dojo.grading.origins import Choice
from ruzzle.dojo.judge import judge
from ruzzle.dojo.kata import Credit
from ruzzle.dojo.katas import kata_of
from ruzzle.dojo.verdict import Failure, Verdict
from ruzzle.errors import RuzzleError
from ruzzle.user_code.runner import Runner

_LONGEST_WHY = 400


class Result(NamedTuple):
    """What a submission has earned, and why that is less than everything."""

    credit: Credit
    reason: str
    notes: Sequence[str] = ()


class Run:
    """One run of some work on a kata. `scratch` is an empty folder for all that it writes."""

    def __init__(self, files: Files, choice: Choice, scratch: Path) -> None:
        self._files = files
        self._choice = choice
        self._scratch = scratch
        self._exercise = Exercise(scratch / "exercise", choice.handout.name)
        handed_out = choice.handout.files.items()
        without_answers = {n: data for n, data in handed_out if not n.startswith(f"{STAGES}/")}
        self._layout = kata_of(self._exercise).layout_to_grade(without_answers, files)

    def set_up(self) -> dict[str, str]:
        """Write the files. Return the environment that the runner needs."""
        if SOLUTION not in self._files:
            raise RuzzleError(f"it has no {SOLUTION}")
        write_all(self._exercise.folder, self._layout.own | self._layout.fixed)
        temporary = self._scratch / "temporary"
        temporary.mkdir()
        orders = Orders(_digest(self._layout.own), self._layout.only_importable)
        return {
            **give_orders(orders, self._scratch / "orders.json"),
            **dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(temporary)),
            # The order of a set of strings is otherwise new in each process.
            "PYTHONHASHSEED": "0",
        }

    def result(self, runner: Runner) -> Result:
        """Judge the work. What `next` would give no count for is an error."""
        verdict = judge(self._exercise, runner)
        credit = kata_of(self._exercise).credit(verdict, runner)
        if read_files(self._exercise.folder, self._layout.fixed) != self._layout.fixed:
            reason = "Its code changed the scenarios or the kata's other files as it ran."
            return Result(credit._replace(green=0), reason)
        if self._choice.is_assumed and not credit.green:
            raise RuzzleError(
                f"it passes no rung of {self._exercise.kata}, and may be for another kata; "
                f"say which with --kata. {_reason(verdict)}"
            )
        notes = []
        if verdict.total > credit.total:
            notes.append(f"The ladder has tests that do not count, since {HINTS} lacks them.")
        return Result(credit, _reason(verdict), notes)


def _digest(files: Files) -> str:
    """A digest of the Python files. It is the same whichever line ends they have."""
    digest = sha256()
    for name in sorted(files):
        if name.endswith(".py"):
            digest.update(files[name].replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def _reason(verdict: Verdict) -> str:
    if not verdict.reds:
        return "" if verdict.task.is_done else _on_one_line(verdict.task.title)
    red = verdict.reds[0]
    return _on_one_line(f"{red.title}. {_why(red.failure)}")


def _why(failure: Failure) -> str:
    """What went wrong, and any case that is not in the feature files."""
    # Leave out the drawing of the board, which is indented, and the advice to the learner.
    match = re.search(r"(?ms)^\S.*?(?=\n\n|\n`--|\Z)", failure.message)
    why = match[0] if match else ""
    if len(why) > _LONGEST_WHY:
        why = f"{why[:_LONGEST_WHY]}..."
    heading, _, steps = failure.paste.strip().partition("\n")
    if heading.startswith("Scenario"):
        why += f" The case: {'; '.join(map(str.strip, steps.splitlines()))}"
    return why


def _on_one_line(text: str) -> str:
    return " ".join(text.split())
