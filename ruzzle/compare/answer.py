"""The right answer, worked out without any of the strategies."""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from ruzzle.board.tracer import Tracer
from ruzzle.compare.problem import Problem
from ruzzle.deadline import Deadline, OutOfTime

# A word that is not settled within so many steps waits until the easy ones are.
_STEPS_AT_FIRST = 1000


class RightAnswer(NamedTuple):
    """The words on the board, and any that time did not allow to be settled either way."""

    words: frozenset[str]
    unchecked: frozenset[str] = frozenset()


def right_answer(problem: Problem, deadline: Deadline) -> RightAnswer:
    """Trace each word of the list on the board, as `ruzzle check` would."""
    grid, words = problem
    tracer = Tracer(grid)
    letters = set(grid.spell(grid.cells))
    unchecked = {word for word in words if letters.issuperset(word)}
    on_board = set()

    def settle(word: str, most_steps: float) -> None:
        steps = count(1)

        def worthwhile(*_step: object) -> bool:
            deadline()
            return next(steps) <= most_steps

        deadline()
        if tracer.could_hold(word) and any(tracer.paths(word, worthwhile)):
            on_board.add(word)
        elif next(steps) > most_steps:
            return
        unchecked.remove(word)

    with suppress(OutOfTime):
        for most_steps in _STEPS_AT_FIRST, float("inf"):
            for word in sorted(unchecked):
                settle(word, most_steps)
    return RightAnswer(frozenset(on_board), frozenset(unchecked))
