"""Try one test with many solvers, and run it only when the result is not known already."""

from collections.abc import Callable
from typing import NamedTuple

from ruzzle.dojo.audit.changed_rules import Question
from ruzzle.dojo.audit.stand_in import TOO_LITTLE, TOO_MUCH, Answer, StandIn


class Attempt(NamedTuple):
    """One run of a test with one solver."""

    is_red: bool
    asked: list[tuple[Question, Answer]]
    """Each question that the test put to the solver, with the answer that it got."""
    has_raised: bool = False
    """Whether the solver met some question with an error. That question is not in `asked`."""


class Trial:
    """A test that a right solver passes.

    A test sees nothing of a solver but its answers. So two solvers that answer it alike get the
    same result, and one run serves for both. Most wrong solvers just fail to find a word.
    """

    def __init__(
        self, run_with: Callable[[str], Attempt], rightly: list[tuple[Question, Answer]]
    ) -> None:
        """`run_with` runs the test with a named solver. `rightly` is what a right one was asked."""
        self._run_with = run_with
        self._rightly = rightly
        self._attempts = [Attempt(is_red=False, asked=rightly)]

    @property
    def calls_the_solver(self) -> bool:
        """Whether the test puts any question to the solver."""
        return bool(self._rightly)

    def is_answered_wrongly_by(self, solver: str) -> bool:
        """Whether a solver gives any other answer to this test than a right one does."""
        return StandIn(solver).differs_on(self._rightly)

    def catches(self, solver: str) -> bool:
        """Whether the test fails with this solver. An error fails even a test with no assert."""
        return self._attempt_with(solver).is_red and self.checks_result()

    def checks_result(self) -> bool:
        """Whether some wrong answer makes the test fail."""
        if any(each.is_red and not each.has_raised for each in self._attempts):
            return True
        return any(self._attempt_with(solver).is_red for solver in (TOO_LITTLE, TOO_MUCH))

    def _attempt_with(self, solver: str) -> Attempt:
        for earlier in self._attempts:
            if not earlier.has_raised and not StandIn(solver).differs_on(earlier.asked):
                return earlier
        self._attempts.append(self._run_with(solver))
        return self._attempts[-1]
