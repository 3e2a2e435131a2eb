"""What the page can ask. This runs in the browser's worker, on a copy of the exercise.

The interpreter is rolled back after each request, so nothing here can be kept for the next.
"""

import json
import pickle
import random
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import chdir
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ruzzle.dojo import actions, scenario_reports
from ruzzle.dojo.audit.auditor import survivors
from ruzzle.dojo.built_in import BUILT_IN
from ruzzle.dojo.driver import new_runner, warm_up
from ruzzle.dojo.exercise import archive, history
from ruzzle.dojo.exercise.folder import STAGES, Exercise, read_marker
from ruzzle.dojo.exercise.review import Review, Row, lights_of
from ruzzle.dojo.katas import kata_of
from ruzzle.dojo.logged_run import Choices, judge_and_log, log_a_crash
from ruzzle.dojo.migration import migrate
from ruzzle.dojo.room.messages import Held
from ruzzle.dojo.room.outbox import Outbox
from ruzzle.dojo.room.stays import Stays
from ruzzle.dojo.site import comparing
from ruzzle.dojo.verdict import Progress, Test, Verdict
from ruzzle.errors import RuzzleError
from ruzzle.user_code.slowness import slowness

RUNNER = new_runner(in_process=True)


class Requests:
    """Each method but `respond` is a request. `send` takes news for the page, as JSON."""

    def __init__(self, folder: str, send: Callable[[str], None]) -> None:
        self._folder = Path(folder)
        self._send = send

    def respond(self, name: str, values: str) -> str:
        """A request's value, or else its refusal, as JSON."""
        # The roll-back would give every run the same random numbers.
        random.seed()
        try:
            with chdir(self._folder):
                value = getattr(self, name)(**json.loads(values))
        except RuzzleError as error:
            return json.dumps({"refusal": str(error)})
        return json.dumps({"value": value}, default=asdict)

    def open(self) -> dict[str, object]:
        """Bring the exercise to today's format. Return any word on that, and what its kata has."""
        exercise = self._exercise
        said = migrate(exercise)
        kata = kata_of(exercise)
        about = {
            "title": kata.title,
            "folder": f"{exercise.kata.partition('@')[0]}-kata",
            "unit": kata.unit,
            "last_jump": kata.last_jump,
            "has_answers": kata.has_answers,
            "is_word_grid": kata.is_word_grid,
            "starter_tests": list(kata.starter_tests),
        }
        return {"said": said, "about": about}

    def warm_up(self) -> None:
        """Get ready for verdicts. This one request is kept, so it runs nothing of the learner's."""
        warm_up(self._exercise, RUNNER)
        slowness()

    def verdict(self, rung_limit: float | None = None, goes_on: bool = False) -> dict[str, object]:
        """Judge the exercise, and log that. Requests about the verdict take its token."""
        choices = Choices(rung_limit, rests=True, goes_on=goes_on)
        verdict = judge_and_log(self._exercise, RUNNER, choices, self._tell_of_test)
        return {"verdict": verdict, "token": b64encode(pickle.dumps(verdict)).decode()}

    def crash(self, why: str) -> None:
        """Log that the last worker had to be ended while it judged these files."""
        log_a_crash(self._exercise, why)

    def hint(self, token: str) -> dict[str, object]:
        """Take one more hint on a verdict, and return all that have been taken."""
        task, count = actions.hint(self._exercise, _verdict_of(token).task)
        return {"hints": task.hints[:count] or [task.advice], "has_more": count < len(task.hints)}

    def answer(self, token: str) -> dict[str, str]:
        """The worked answer to all that is green in a verdict."""
        return actions.answer(self._exercise, _verdict_of(token), RUNNER)

    def jump(self, number: int) -> str:
        """Take the worked answer to all that comes before a rung or a lesson."""
        return actions.jump(self._exercise, number, RUNNER)

    def reset(self) -> str:
        """Start the solution again."""
        return actions.reset(self._exercise)

    def undo_question(self) -> str | None:
        """What `undo` would do, as a question; or None, if it would change no file."""
        return actions.undo_question(self._exercise)

    def undo(self) -> str:
        """Put the files back as `undo_question` says."""
        return actions.undo(self._exercise)

    def add_starter_tests(self, class_name: str) -> str:
        """Add a few unit tests to start a class from."""
        return actions.add_starter_tests(self._exercise, class_name)

    def audit(self) -> dict[str, object]:
        """What each scenario is worth, what none of them catches, and any remark on that."""
        exercise = self._exercise
        found = scenario_reports.audit(exercise, RUNNER, on_progress=self._tell)
        rows = [{"name": s.test.name, "worth": s.worth, "catches": len(s.caught)} for s in found]
        return {
            "scenarios": rows,
            "uncaught": scenario_reports.uncaught(exercise, found),
            "remark": kata_of(exercise).remark_on_audit(survivors(found)),
        }

    def compare(self) -> comparing.Comparison:
        """The learner's strategies, timed beside the marks."""
        return comparing.compare(self._exercise, self._tell)

    def profile(self) -> comparing.Profile:
        """Where the learner's strategy spends its time."""
        return comparing.profile(self._exercise, self._tell)

    def lights(self) -> list[dict[str, object]]:
        """A light for each verdict in the history."""
        return lights_of(history.read_log(self._exercise))

    def reviewed_files(self, index: int) -> list[tuple[str, str]]:
        """The name and the state of each file at one of the lights."""
        return Review(history.read_log(self._exercise)).files(index)

    def reviewed_rows(self, index: int, name: str) -> list[Row]:
        """A whole file at one of the lights, with its change marked."""
        return Review(history.read_log(self._exercise)).rows(index, name)

    def outgoing(self, room: str, held: dict[str, Any] | None, is_joining: bool) -> object:
        """What to send to a coach's room next, given its last answer."""
        outbox = Outbox(self._exercise, room)
        if is_joining:
            outbox.join()
        return outbox.outgoing(Held(**held) if held else None)._asdict()

    def stay_on(self, room: str) -> None:
        """Note that all of the log since joining was written in a coach's room."""
        Stays(self._exercise, room).extend(history.read_log(self._exercise))

    def unzip(self, name: str) -> dict[str, str]:
        """Put its exercise in place of a zip. Return the kata, and all there is to say of it."""
        exercise = archive.unpack(Path(name), self._folder)
        built_in = BUILT_IN.get(exercise.kata)
        # A kata with no module of ours is plain pytest-bdd, which runs anywhere.
        if built_in and built_in.module and not built_in.in_browser:
            raise RuzzleError(f"the {exercise.kata} kata does not run in a browser")
        Path(name).unlink()
        has_hidden_folders = any(path.is_dir() for path in self._folder.glob(".*"))
        remarks = [migrate(exercise)]
        if not has_hidden_folders:
            remarks.append(_what_is_missing(exercise))
        return {"kata": exercise.kata, "said": " ".join(filter(None, remarks))}

    @property
    def _exercise(self) -> Exercise:
        return Exercise(self._folder, read_marker(self._folder)[0])

    def _tell_of_test(self, progress: Progress) -> None:
        test = progress.running
        running = test.name if test else ""
        if progress.rung:
            running = f"Rung {progress.rung} ({running})"
        seconds = progress.seconds * slowness() if progress.seconds else None
        self._tell(progress.share_done, running, seconds, test)

    def _tell(
        self,
        share: float,
        running: str = "",
        seconds: float | None = None,
        test: Test | None = None,
    ) -> None:
        """Say how much of a request is done, what is running, and how many seconds it may take."""
        news = {"share": share, "running": running, "seconds": seconds, "test": test}
        self._send(json.dumps(news, default=asdict))


def _verdict_of(token: str) -> Verdict:
    verdict: Verdict = pickle.loads(b64decode(token))
    return verdict


def _what_is_missing(exercise: Exercise) -> str:
    """What an exercise lacks for having been zipped without its hidden folders."""
    lacking = "no history"
    if not kata_of(exercise).has_answers:
        lacking += f", and no worked stages ({STAGES}/) to jump to"
    return (
        f"It has {lacking}. A zip made with `zip -r NAME.zip *` leaves out the folders whose "
        "names start with a dot: to keep them, zip the exercise's folder itself."
    )
