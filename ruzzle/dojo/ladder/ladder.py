"""A ladder: the scenarios are written, and the learner makes them green from the bottom up."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ruzzle.dojo.audit import stand_in
from ruzzle.dojo.audit.auditor import Audited, Survivor
from ruzzle.dojo.climb import Climb
from ruzzle.dojo.exercise.folder import LADDER, SOLUTION, STAGES, STARTER
from ruzzle.dojo.exercise.rungs import HINTS, Rungs, parse_rungs, rung_of
from ruzzle.dojo.exercise.writing import Files, read_files, replace_solution
from ruzzle.dojo.gallery import slip_of
from ruzzle.dojo.kata import Credit, Kata, Layout
from ruzzle.dojo.ladder.advice import Adviser, resting_task
from ruzzle.dojo.ladder.settings import SETTINGS, Settings, parse_settings
from ruzzle.dojo.marks import Mark, read_marks
from ruzzle.dojo.verdict import Aim, Test, Verdict
from ruzzle.errors import RuzzleError
from ruzzle.user_code.runner import Runner

if TYPE_CHECKING:
    import pytest

    from ruzzle.dojo.bdd.session import TestRun

# pytest would act on these, wherever it was told to look for tests.
_STEERS_PYTEST = re.compile(
    r"(.*/)?conftest\.py|\.?pytest\.(ini|toml)|.*\.feature|(features/(.*/)?)?__init__\.py"
)


class Ladder(Kata):
    """The ladder in an exercise. All that it knows, it reads from the exercise's own folder."""

    unit = "rung"
    unit_tests = "tests"
    scenario_noun = "rung"
    stand_in_options = f"--strategy={stand_in.STRATEGY}", "--rung-limit=0"
    where_to_begin = f"{SOLUTION} is the file to edit"
    checks_after_tests = False

    @cached_property
    def settings(self) -> Settings:
        """What the ladder's ladder.toml says."""
        return parse_settings(self._read(SETTINGS))

    @property
    def title(self) -> str:
        """The title that the ladder gives itself."""
        return self.settings.title

    @property
    def is_word_grid(self) -> bool:
        """Whether the ladder says that its steps search word grids."""
        return self.settings.word_grid

    @cached_property
    def rungs(self) -> Rungs:
        """The rungs that the ladder's hints.toml lists."""
        return parse_rungs(self._read(HINTS))

    @property
    def marks(self) -> Sequence[Mark]:
        """The marks, if the ladder has them and the rung that they are timed on."""
        return read_marks(self.exercise) if self.settings.marks_after in self.rungs else []

    @property
    def starter_tests(self) -> Mapping[str, str]:
        """The starter tests that the ladder lists."""
        return self.settings.starter_tests

    @property
    def has_answers(self) -> bool:
        """Whether the exercise came with a stage for any of its rungs."""
        return any((self.exercise.folder / STAGES / file).is_file() for file in self.stages)

    @property
    def stages(self) -> dict[str, int]:
        """For each stage's file, the highest rung that it is said to be green up to."""
        named = self.settings.stages
        return {named[name]: rung.number for name, rung in self.rungs.items() if name in named}

    @property
    def last_jump(self) -> int:
        """The top rung; or one more, if that rung has a stage of its own to jump to."""
        top = len(self.rungs)
        return top if self._stage_before(top + 1) == self._stage_before(top) else top + 1

    def starter(self, name: str) -> bytes:
        """A file from the ladder's .starter/ folder."""
        return self._read(f"{STARTER}/{name}")

    def worked_before(self, number: int) -> Files:
        """The stage of the nearest rung below this one. Below the first, that is the starter."""
        self.check_has_answers()
        stage = self._stage_before(number)
        return {SOLUTION: self._read(f"{STAGES}/{stage}") if stage else self.starter(SOLUTION)}

    def put_in_place(self, worked: Files) -> str:
        """Put a stage in place of the solution. Return the name of the copy that is kept."""
        return replace_solution(self.exercise, worked[SOLUTION], "jump", self.starter(SOLUTION))

    def first_unpassed(self, verdict: Verdict) -> int:
        """The number of the lowest rung that is not green."""
        return verdict.highest_passed + 1

    def check_aim(self, aim: Aim) -> None:
        """Refuse to check a lesson, and refuse a ladder whose own files cannot be read."""
        if aim.lesson:
            raise RuzzleError("--lesson is for the BDD course; on a ladder, see `ruzzle kata jump`")
        parse_rungs(self._read(HINTS))
        parse_settings(self._read(SETTINGS))

    def climb(self, aim: Aim, run: "TestRun") -> Verdict:
        """Run the rungs up to the first red one, or as far as the aim says, and the other tests."""
        highest = min(aim.rest_at or len(self.rungs), len(self.rungs))
        items = sorted(run.tests, key=lambda item: order_of(run.tests[item]))
        higher = [item for item in items if self._number_of(run.tests[item]) > highest]
        climb = Climb(run, self.rungs)
        climb.run([item for item in items if item not in higher], stops_at_red=True)
        so_far = climb.verdict()
        if aim.looks_ahead and not so_far.reds and so_far.highest_passed >= highest:
            self._look_ahead(climb, {item: run.tests[item] for item in higher}, aim)

        verdict = climb.end()
        adviser = Adviser(self.exercise, self.rungs, self.settings, run.code_runner, run.outline)
        if verdict.reds:
            task = adviser.on_red(verdict, offers_classes=not aim.can_rest)
        elif verdict.highest_passed == len(self.rungs):
            task = adviser.at_the_top(has_marks=bool(self.marks))
        elif verdict.highest_passed >= highest:
            task = adviser.on_green(verdict, aim)
        else:
            task = adviser.on_missing_rungs(verdict)
        return replace(verdict, task=task)

    def scenarios_to_show(self, audited: Sequence[Audited]) -> list[Audited]:
        """Those that search a word grid. One that a right solver fails is an error."""
        for scenario in audited:
            if why := scenario.right_solver_fails:
                raise RuzzleError(f"a right solver fails {scenario.test.place}:\n{why}")
        return [scenario for scenario in audited if scenario.calls]

    def survivor(self, wrong_solver: str) -> Survivor:
        """The wrong solver's slip."""
        return Survivor(slip_of(wrong_solver))

    def survivors_heading(self, wrong_solvers: Sequence[str]) -> str:
        """The same words however many there are: on a ladder, none is optional."""
        return "These survive:"

    def layout_to_grade(self, handed_out: Files, handed_in: Files) -> Layout:
        """All that was handed out is restored, but for the solution. No student's test is run."""
        fixed = {name: data for name, data in handed_out.items() if name != SOLUTION}
        # Windows and macOS ignore case, and Python prefers a package to the module of its name.
        taken = {name.lower() for name in fixed}
        shadows = tuple(f"{name.removesuffix('.py')}/" for name in taken)
        own = {}
        for name, data in handed_in.items():
            lower = name.lower()
            if not (lower in taken or lower.startswith(shadows) or _STEERS_PYTEST.fullmatch(lower)):
                own[name] = data
        return Layout(fixed, own, list(own))

    def credit(self, verdict: Verdict, runner: Runner) -> Credit:
        """The rungs that are green, out of those that are not skipped."""
        states = [rung.state for rung in verdict.rungs]
        return Credit(states.count("green"), len(self.rungs) - states.count("skipped"))

    def _look_ahead(self, climb: Climb, higher: Mapping["pytest.Item", Test], aim: Aim) -> None:
        """Find out which higher rungs have gone green too, without waiting at a wall."""
        for item, test in higher.items():
            so_far = climb.verdict()
            resting = replace(so_far, task=resting_task(so_far, aim))
            if test.name in self.settings.walls or not climb.try_quietly(item, resting):
                return

    def _number_of(self, test: Test) -> int:
        """A rung's number, or 0 for a test of the learner's own."""
        rung = rung_of(test, self.rungs)
        return rung.number if rung else 0

    def _stage_before(self, number: int) -> str | None:
        named = self.settings.stages
        below = [name for name, rung in self.rungs.items() if rung.number < number]
        return next((named[name] for name in reversed(below) if name in named), None)

    def _read(self, name: str) -> bytes:
        files = read_files(self.exercise.folder, [name])
        if name not in files:
            raise RuzzleError(f"{name} is missing; copy it from a new exercise of this ladder")
        return files[name]


def order_of(test: Test) -> tuple[bool, bool, list[str], int]:
    """Where a test comes: the ladder's scenarios, then any others, then those tagged @last."""
    if not test.steps:
        return True, True, [], 0  # Unit tests keep pytest's order.
    file, _, line = test.place.rpartition(":")
    return "last" in test.tags, not file.startswith(f"{LADDER}/"), file.split("/"), int(line)
