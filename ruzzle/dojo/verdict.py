"""What the judge is asked and what it says, as plain data. `dataclasses.asdict` gives JSON."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from ruzzle.user_code.failures import TimeLimitError


class Aim(NamedTuple):
    """What the judge is asked to do. By default it runs all the tests, under the usual limits."""

    rung_limit: float | None = None
    """The time limit of every test."""
    lesson: int | None = None
    """The lesson to check, in place of the one that the learner has come to."""
    rest_at: int | None = None
    """The highest rung to judge. If all up to it are green, the verdict rests there."""
    looks_ahead: bool = False
    """Whether that rest takes in any higher rungs that pass too."""
    can_rest: bool = False
    """Whether the learner gets to rest on green, so that advice on tidying can wait until then."""


class Fault(StrEnum):
    """What has to change for a red test to go green."""

    CODE = auto()
    SCENARIO = auto()
    UNDEFINED_STEP = auto()


class Group(StrEnum):
    """The red test to work on is the first of the first group that has one."""

    WORK_IN_PROGRESS = auto()
    SCENARIOS = auto()
    UNIT_TESTS = auto()


@dataclass(frozen=True)
class Test:
    """A scenario or a unit test. A scenario's rows and strategies all share its `place`."""

    group: Group
    name: str
    place: str
    steps: tuple[str, ...] = ()
    description: str = ""
    tags: tuple[str, ...] = ()
    strategy: str = ""
    """The learner's function that it runs with, unless that is `solve`."""
    node_id: str = ""
    """pytest's name for a scenario's test, which tells one row or parameter from another."""
    version: str = ""
    """For a test of the learner's own, a few letters that change when it is edited."""

    @property
    def key(self) -> str:
        """What tells this test from others, and stays the same when lines are added above it.

        An edited test has a new key: it asks for something new, so it has never been green.
        """
        key = self.place if self.group is Group.UNIT_TESTS else self.name
        if self.strategy:
            key += f" [{self.strategy}]"
        return f"{key} @{self.version}" if self.version else key


@dataclass(frozen=True)
class Failure:
    """Why a test is red."""

    fault: Fault
    message: str
    step: str = ""
    """The place and text of the step that failed, if one did."""
    grid: Sequence[Sequence[str]] = ()
    """The tiles of the word grid that was being searched, if one was."""
    paste: str = ""
    """A scenario or a step definition that the message offers."""
    paste_into: str = ""
    """A file at whose end `paste` can go. It may not be there yet."""
    evidence: str = ""
    """What the rules prove about the wrong answer, such as a missing word's path."""
    does_not_load: bool = False
    """Whether the learner's code failed while it was being imported."""
    is_unwritten: bool = False
    """Whether that was only a test importing what is not there, as when the test comes first."""


@dataclass(frozen=True)
class Red:
    """A red test under its heading, and what the code printed."""

    title: str
    test: Test
    failure: Failure
    printed: str = ""


@dataclass(frozen=True)
class Task:
    """One thing to do, with its hints from the gentlest on."""

    title: str
    hints: Sequence[str] = ()
    name: str = ""
    """What the log calls it."""
    rung: int | None = None
    advice: str = ""
    """Shown last, unasked."""
    is_done: bool = False
    lesson: str = ""
    """In the course, the lesson's title and what it asks."""
    lesson_number: int | None = None
    is_resting: bool = False
    """Whether all that the learner has been shown is green, with more rungs to come."""


@dataclass(frozen=True)
class RungState:
    """A rung of a ladder. Its state is green, red, skipped, missing, or empty if it was not run."""

    number: int
    name: str
    state: str


@dataclass(frozen=True)
class Verdict:
    """How many tests are green, the first red of each group, and what to do next."""

    green: int
    total: int
    reds: Sequence[Red]
    task: Task
    rungs: Sequence[RungState] = ()
    notes: Sequence[str] = ()
    """Remarks on what was not run."""
    reached: int = 0
    """How many rungs are green below the first that is not; or how many lessons are done."""
    goal: int = 0
    """How many rungs or lessons there are."""
    passed: Sequence[str] = ()
    """The `key` of each test that was green."""
    light: str = ""
    """Its colour in the history: red, green, refactor or broken. Only a logged verdict has one."""

    @property
    def highest_passed(self) -> int:
        """The number of the last rung up to which all are green or skipped, or else 0."""
        unpassed = (rung.number for rung in self.rungs if rung.state not in ("green", "skipped"))
        return next(unpassed, len(self.rungs) + 1) - 1


@dataclass(frozen=True)
class Progress:
    """News from a run that is under way. With no `running` test, all have run and checks follow."""

    share_done: float
    running: Test | None
    so_far: Verdict
    rung: int | None = None
    """The number of the rung that is running, if it is one."""
    seconds: float | None = None
    """How long one of its searches or steps may take, on a processor of the usual speed."""


def simple_task(title: str, advice: str, hint: str) -> Task:
    """A task with one hint, which the log calls by its title."""
    return Task(title, [hint], title, advice=advice)


def explained_stop(error: Exception) -> str:
    """An error's message. If it is a time-out, that ends with the way to allow longer."""
    if not isinstance(error, TimeLimitError):
        return str(error)
    return f"{error}\n`--rung-limit={max(60, 10 * error.seconds):g}` allows longer."
