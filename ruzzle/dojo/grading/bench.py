"""A scratch folder and a pytest worker, in which submissions are run one after another."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.folder import MARKER, SOLUTION, STAGES, Exercise
from ruzzle.dojo.exercise.rungs import HINTS
from ruzzle.dojo.exercise.writing import Files, read_files, write_all
from ruzzle.dojo.grading import contact
from ruzzle.dojo.grading.import_folders import import_folders
from ruzzle.dojo.grading.orders import Orders, environment_to_follow, write_orders
from ruzzle.dojo.grading.origins import Choice
from ruzzle.dojo.grading.reasons import reason_for
from ruzzle.dojo.grading.sameness import fingerprint
from ruzzle.dojo.judge import judge
from ruzzle.dojo.kata import Credit, Layout
from ruzzle.dojo.katas import kata_of
from ruzzle.errors import RuzzleError

_SECONDS_TO_ANSWER = 5.0
_NOT_FOR_THE_SOLUTION = "features/", "steps/", "conftest.py", "pytest.ini", "README.md", MARKER
_NO_RIGHT_SOLUTION = (
    "Stored answers are not looked for, since no stage passes this ladder's own rules to the top."
)


class Work(NamedTuple):
    """A student's files, and the kata to run them on."""

    files: Files
    choice: Choice
    right_solution: Files | None = None
    """A solution that passes the whole ladder. Without one, no case is asked in disguise."""


class Result(NamedTuple):
    """What a submission has earned, and why that is less than everything."""

    credit: Credit
    reason: str
    notes: Sequence[str] = ()


class Bench:
    """Where submissions are run. All that they write goes into `folder`, until it is closed.

    Starting pytest takes as long as a low grade does. Our ladders run a solution in a process of
    its own, so one worker can serve many, for as long as no student's code has been in it.
    """

    def __init__(self) -> None:
        self._scratch = TemporaryDirectory(prefix="ruzzle-grade-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name).resolve()
        self._temporary = self.folder / "temporary"
        self._orders = self.folder / "orders.json"
        environment = {
            **environment_to_follow(self._orders),
            **dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(self._temporary)),
            # The order of a set of strings is otherwise new in each process.
            "PYTHONHASHSEED": "0",
        }
        self.runner = new_runner(environment=environment)

    def grade(self, work: Work) -> Result:
        """Run some work. If `next` would give it no count, that is an error."""
        exercise = Exercise(self.folder / "exercise", work.choice.handout.name)
        layout = self._lay_out(exercise, work)
        verdict = judge(exercise, self.runner)
        kata = kata_of(exercise)
        credit = kata.credit(verdict, self.runner)
        if read_files(exercise.folder, layout.fixed) != layout.fixed:
            reason = "Its code changed the scenarios or the kata's other files as it ran."
            return Result(credit._replace(green=0), reason)
        if work.choice.is_assumed and not credit.green:
            raise RuzzleError(
                f"it passes no rung of {exercise.kata}, and may be for another kata; "
                f"say which with --kata. {reason_for(verdict)}"
            )
        notes = []
        if replaced := _replaced(work.files, layout.fixed):
            notes.append(f"It is graded with the ladder's {', '.join(replaced)}, not with its own.")
        all_loaded = not any(red.failure.does_not_load for red in verdict.reds)
        if all_loaded and verdict.total > credit.total:
            notes.append(f"The ladder has tests that do not count, since {HINTS} lacks them.")
        if kata.is_word_grid and not work.right_solution:
            notes.append(_NO_RIGHT_SOLUTION)
        return Result(credit, reason_for(verdict), notes)

    def clear(self) -> bool:
        """Delete what the last work left. Return whether the bench is now as good as new."""
        try:
            if not self.runner.call(contact.is_untouched, seconds=_SECONDS_TO_ANSWER):
                return False
            shutil.rmtree(self.folder)
            self.folder.mkdir(mode=0o700)
        except (OSError, RuzzleError):
            return False
        return True

    def close(self) -> None:
        """End the worker, and delete the folder."""
        self.runner.stop()
        self._scratch.cleanup()

    def _lay_out(self, exercise: Exercise, work: Work) -> Layout:
        if SOLUTION not in work.files:
            raise RuzzleError(f"it has no {SOLUTION}")
        handed_out = work.choice.handout.files.items()
        without_answers = {n: data for n, data in handed_out if not n.startswith(f"{STAGES}/")}
        layout = kata_of(exercise).layout_to_grade(without_answers, work.files)
        write_all(exercise.folder, layout.own | layout.fixed)
        self._temporary.mkdir()
        right_solution = ""
        if work.right_solution:
            write_all(self.folder / "right", work.right_solution)
            right_solution = str(self.folder / "right" / SOLUTION)
        orders = Orders(
            seed=fingerprint(layout.own),
            only_importable=layout.only_importable,
            right_solution=right_solution,
            import_folders=import_folders(work.files),
        )
        write_orders(orders, self._orders)
        self.runner.call(contact.watch, exercise.folder, list(layout.own), seconds=None)
        return layout


def _replaced(handed_in: Files, fixed: Files) -> list[str]:
    """The ladder's data files and modules that the student has changed, and so may rely on."""
    return [
        name
        for name, data in fixed.items()
        if not name.startswith(_NOT_FOR_THE_SOLUTION)
        and handed_in.get(name, data) != data
        and handed_in[name].splitlines() != data.splitlines()
    ]
