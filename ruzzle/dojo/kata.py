"""What the judge and the commands may ask of a kata, whichever kind it is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ruzzle.dojo.audit.auditor import Audited, Survivor
from ruzzle.dojo.exercise.folder import STAGES, Exercise
from ruzzle.dojo.exercise.rungs import Rungs
from ruzzle.dojo.exercise.writing import Files
from ruzzle.dojo.marks import Mark
from ruzzle.dojo.verdict import Aim, Test, Verdict
from ruzzle.errors import RuzzleError
from ruzzle.user_code.failures import UserCodeError
from ruzzle.user_code.runner import Runner

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun


class Layout(NamedTuple):
    """The files of the exercise in which a student's work is graded."""

    fixed: Files
    """The kata's own, which no student may change."""
    own: Files
    """The student's."""
    only_importable: list[str]
    """Those of the student's that are not to be run as tests or loaded as steps."""


class Credit(NamedTuple):
    """What a student's work has earned. Only the course has `lessons` and `caught`."""

    green: int
    total: int
    lessons: int | None = None
    caught: int | None = None


class Kata(ABC):
    """The kata of one exercise: a `Ladder` or the `Course`."""

    unit: str
    """What the learner passes one at a time: a rung or a lesson."""
    unit_tests: str
    """The folder for the learner's unit tests."""
    scenario_noun: str
    """What the learner calls one scenario: on a ladder, a rung."""
    stand_in_options: tuple[str, ...]
    """The options with which pytest calls the audit's stand-in, and loads no solution for it."""
    where_to_begin: str
    """What a new learner should look at first."""
    checks_after_tests: bool
    """Whether further checks follow the tests, so that the count is worth showing before them."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise

    @property
    @abstractmethod
    def title(self) -> str:
        """The kata's name, as a page shows it."""

    @property
    @abstractmethod
    def is_word_grid(self) -> bool:
        """Whether its solution searches word grids, so that it can be audited and compared."""

    @property
    @abstractmethod
    def rungs(self) -> Rungs:
        """The scenarios that the kata sets, with their hints."""

    @property
    @abstractmethod
    def marks(self) -> Sequence[Mark]:
        """The ever faster solutions that a learner at the top can try to match."""

    @property
    @abstractmethod
    def starter_tests(self) -> Mapping[str, str]:
        """The file name of each set of starter unit tests, by the name of the class under test."""

    @property
    @abstractmethod
    def last_jump(self) -> int:
        """The highest number that `jump` takes. Its worked answer is the last that there is."""

    @abstractmethod
    def climb(self, aim: Aim, run: "TestRun") -> Verdict:
        """Run the tests that pytest has collected, and say what the learner should do next."""

    @abstractmethod
    def starter(self, name: str) -> bytes:
        """A file that the learner starts from: `solution.py`, or starter tests under `tests/`."""

    @abstractmethod
    def worked_before(self, number: int) -> Files:
        """The worked answer to all that comes before a rung or a lesson."""

    @abstractmethod
    def put_in_place(self, worked: Files) -> str:
        """Replace the learner's work with a worked answer. Return where a copy of it is kept."""

    @abstractmethod
    def first_unpassed(self, verdict: Verdict) -> int:
        """The number of the rung or lesson that a verdict leaves to do; at the top, one more."""

    @abstractmethod
    def check_aim(self, aim: Aim) -> None:
        """Refuse an aim that makes no sense for this kind of kata."""

    @abstractmethod
    def scenarios_to_show(self, audited: Sequence[Audited]) -> list[Audited]:
        """Those of an audit's scenarios that belong in its report."""

    @abstractmethod
    def survivor(self, wrong_solver: str) -> Survivor:
        """How an audit words a wrong solver that no scenario has caught."""

    @abstractmethod
    def survivors_heading(self, wrong_solvers: Sequence[str]) -> str:
        """What an audit says above the wrong solvers that no scenario has caught."""

    def remark_on_audit(self, wrong_solvers: Sequence[str]) -> str:
        """Any last words of an audit that has left these wrong solvers uncaught."""
        return ""

    def after_a_stop(
        self, verdict: Verdict, stopped: Test, error: UserCodeError, aim: Aim, runner: Runner
    ) -> Verdict:
        """The verdict on a run that one test brought down, with whatever more can be found out."""
        return verdict

    @abstractmethod
    def layout_to_grade(self, handed_out: Files, handed_in: Files) -> Layout:
        """Which files to grade a student's work with. The exercise need not be written yet."""

    @abstractmethod
    def credit(self, verdict: Verdict, runner: Runner) -> Credit:
        """What the work in the exercise has earned, given the verdict on it."""

    @property
    def has_answers(self) -> bool:
        """Whether the exercise came with worked answers."""
        return any((self.exercise.folder / STAGES).glob("*"))

    def check_has_answers(self) -> None:
        """Refuse to go on if the exercise came without worked answers."""
        if not self.has_answers:
            raise RuzzleError("this exercise came without worked answers")

    def is_bare(self) -> bool:
        """Whether the solution is missing, or is still the starter."""
        path = self.exercise.solution
        return not path.is_file() or path.read_bytes() == self.starter(path.name)
