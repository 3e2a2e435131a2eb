"""What a run of a folder's tests comes to, as plain data. Reading it needs no pytest."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

READY = "ready"
"""What a waiting pytest sends once it has done all that needs none of the learner's files."""


class Fault(Enum):
    """What has to change for a red test to go green."""

    CODE = auto()
    SCENARIO = auto()
    UNDEFINED_STEP = auto()


class Failure(NamedTuple):
    """Why a test is red. `step` is the place and text of the step that failed, if one did."""

    fault: Fault
    message: str
    step: str = ""


class Group(Enum):
    """The red test to work on is the first of the first group that has one."""

    WORK_IN_PROGRESS = auto()
    SCENARIOS = auto()
    UNIT_TESTS = auto()


class Test(NamedTuple):
    """A scenario or a unit test. A scenario's rows and strategies all share its `place`."""

    group: Group
    name: str
    place: str
    steps: tuple[str, ...] = ()
    description: str = ""
    tags: frozenset[str] = frozenset()
    strategy: str = ""


class Red(NamedTuple):
    """A red test, and what the code printed. `position` counts the scenarios from 1."""

    test: Test
    failure: Failure
    printed: str = ""
    position: int = 0


class Climb(NamedTuple):
    """How many tests are green, the first red of each group, and the tests that were skipped."""

    green: int
    total: int
    reds: list[Red]
    skipped: list[Test]


class StepPhrase(NamedTuple):
    """A step definition: the file that it is in, steps that fit it, and what it does."""

    file: str
    examples: list[str]
    meaning: str


@dataclass
class Audited:
    """What one scenario is worth."""

    test: Test
    caught: list[str] = field(default_factory=list)
    """The wrong solvers that it is the first to catch."""
    missed: list[str] = field(default_factory=list)
    """Those that answer it wrongly, and yet pass: its Then is too loose."""
    right_solver_fails: str = ""
    """Why a right solver fails it, if one does. It then catches nothing."""
    checks_result: bool = True
    """Whether it notices any change to the words found. If not, it catches nothing."""
    changed_rules: set[str] = field(default_factory=set)
    """The course's change requests that it uses."""
    strategies: set[str] = field(default_factory=set)
    """The learner's functions that it calls to search."""
    uses: set[str] = field(default_factory=set)
    """Which of "a When", "an outline", "a table" and "a 4x4 grid" it has."""
