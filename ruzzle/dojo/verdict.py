"""What the judge says of an exercise, as plain data. `dataclasses.asdict` makes it fit for JSON."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from ruzzle.user_code.failures import TimeLimitError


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


@dataclass(frozen=True)
class Progress:
    """News from a run that is under way. With no `running` test, all have run and checks follow."""

    share_done: float
    running: Test | None
    so_far: Verdict


def simple_task(title: str, advice: str, hint: str) -> Task:
    """A task with one hint, which the log calls by its title."""
    return Task(title, [hint], title, advice=advice)


def explained_stop(error: Exception) -> str:
    """An error's message. If it is a time-out, that ends with the way to allow longer."""
    if not isinstance(error, TimeLimitError):
        return str(error)
    return f"{error}\n`--rung-limit={max(60, 10 * error.seconds):g}` allows longer."
