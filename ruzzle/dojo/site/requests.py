"""What the page can ask. This runs in the browser's worker, on a copy of the exercise."""

import json
from base64 import b64encode
from collections.abc import Callable
from contextlib import chdir
from dataclasses import asdict
from pathlib import Path

from ruzzle.dojo import actions, scenario_reports
from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise import archive, cycle, diffs, history
from ruzzle.dojo.exercise.folder import Exercise, read_marker
from ruzzle.dojo.logged_run import Choices, judge_and_log
from ruzzle.dojo.migration import migrate
from ruzzle.dojo.site.comparing import compare
from ruzzle.dojo.verdict import Progress, Verdict
from ruzzle.errors import RuzzleError

OFFERED = "ruzzle", "bdd", "maze", "sudoku"  # Bulls and cows needs NumPy.
RUNNER = new_runner(in_process=True)


class Requests:
    """Each method but `respond` is a request. `send` takes news for the page, as JSON."""

    def __init__(self, folder: str, send: Callable[[str], None]) -> None:
        self._folder, self._send = Path(folder), send
        self._latest: Verdict | None = None

    def respond(self, name: str, values: str) -> str:
        """A request's value, or else its refusal, as JSON."""
        try:
            with chdir(self._folder):
                value = getattr(self, name)(**json.loads(values))
        except RuzzleError as error:
            return json.dumps({"refusal": str(error)})
        return json.dumps({"value": value}, default=asdict)

    def verdict(self, rung_limit: float | None = None) -> Verdict:
        """Judge the exercise, and log that."""
        self._latest = judge_and_log(self._exercise, RUNNER, Choices(rung_limit), self._tell)
        return self._latest

    def hint(self) -> tuple[object, int]:
        """The task, and how many of its hints to show."""
        return actions.hint(self._exercise, (self._latest or self.verdict()).task)

    def act(self, action: str, arguments: list[object]) -> object:
        """Jump, reset, undo or add starter tests."""
        return getattr(actions, action)(self._exercise, *arguments)

    def answer(self) -> dict[str, str]:
        """The worked answer to all that is green."""
        return actions.answer(self._exercise, self._latest or self.verdict())

    def audit(self) -> object:
        """What each scenario is worth, and what none of them catches."""
        found = scenario_reports.audit(self._exercise, RUNNER, on_progress=self._tell)
        rows = [{"name": s.test.name, "worth": s.worth, "catches": len(s.caught)} for s in found]
        return rows, scenario_reports.uncaught(self._exercise, found)

    def compare(self) -> object:
        """The learner's strategies, timed beside the marks."""
        return compare(self._exercise, RUNNER, self._tell)

    def lights(self) -> list[dict[str, object]]:
        """The history's reds and greens."""
        return cycle.lights(history.read_log(self._exercise))

    def diff(self, index: int) -> diffs.Diff:
        """What was changed for one of them."""
        return next(diffs.diffs(history.read_log(self._exercise), index))

    def zipped(self, name: str) -> str:
        """The exercise as a zip, in base 64."""
        return b64encode(archive.pack(self._folder, name)).decode()

    def unzip(self, name: str) -> tuple[str, str]:
        """Put its exercise in place of a zip. Return the kata, and any word on its format."""
        exercise = archive.unpack(Path(name), self._folder)
        if exercise.kata not in OFFERED:
            raise RuzzleError(f"the {exercise.kata} kata does not run in a browser")
        Path(name).unlink()
        return exercise.kata, migrate(exercise)

    @property
    def _exercise(self) -> Exercise:
        return Exercise(self._folder, read_marker(self._folder)[0])

    def _tell(self, now: Progress | float) -> None:
        share, test = (now.share_done, now.running) if isinstance(now, Progress) else (now, None)
        self._send(json.dumps({"share": share, "test": test}, default=asdict))
