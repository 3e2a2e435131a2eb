"""Ways to choose a guess, behind one interface: a position goes in, and a choice comes out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ruzzle.companions.bulls.game import Clue
from ruzzle.deadline import Deadline

if TYPE_CHECKING:
    from ruzzle.companions.bulls.code_table import Codes, CodeTable

STRATEGIES = "first-consistent", "minimax", "most-parts", "entropy"
"""The names of the built-in strategies."""

DEFAULT = "entropy"
MOVE_SECONDS = 60.0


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
OwnFunction = Callable[[list[str], list[Clue]], Any]
"""A user's `next_guess(codes, clues)`."""


def first_consistent(position: Position, _deadline: Deadline) -> Choice:
    """The first code that fits every answer."""
    return Choice(int(position.candidates[0]))


@contextmanager
def prepared(strategy: str | OwnFunction) -> Iterator[Strategy]:
    """A strategy, from a built-in name, `file.py`, `package.module:name` or a function."""
    if strategy == "first-consistent":
        yield first_consistent
    elif isinstance(strategy, str) and strategy in STRATEGIES:
        from ruzzle.companions.bulls.rating import COSTS, best_rated

        yield partial(best_rated, COSTS[strategy])
    else:
        from ruzzle.companions.bulls.referee import refereed

        with refereed(strategy) as own:
            yield own
