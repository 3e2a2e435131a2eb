"""The types that a strategy takes and returns."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ruzzle.companions.bulls.game import Clue
from ruzzle.deadline import Deadline

if TYPE_CHECKING:
    from ruzzle.companions.bulls.code_table import Codes, CodeTable


class Position(NamedTuple):
    """A game in progress: the clues so far, and the codes that fit them, at least one."""

    table: "CodeTable"
    clues: Sequence[Clue]
    candidates: "Codes"


class Choice(NamedTuple):
    """The number of the code to guess, and whether only a sample of the codes was rated."""

    guess: int
    sampled: bool = False


Strategy = Callable[[Position, Deadline], Choice]
UserFunction = Callable[[list[str], list[Clue]], Any]
"""A user's `next_guess(codes, clues)`."""
