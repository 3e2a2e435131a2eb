"""Ways to choose a guess, behind one interface: a position goes in, and a choice comes out."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from ruzzle.companions.bulls.position import Choice, Position, Strategy, UserFunction
from ruzzle.deadline import Deadline
from ruzzle.user_code.names import check_names_code

STRATEGIES = "first-consistent", "minimax", "most-parts", "entropy"
"""The names of the built-in strategies."""

DEFAULT = "entropy"
MOVE_SECONDS = 60.0


def first_consistent(position: Position, _deadline: Deadline) -> Choice:
    """The first code that fits every answer."""
    return Choice(int(position.candidates[0]))


@contextmanager
def prepared(strategy: str | UserFunction) -> Iterator[Strategy]:
    """A strategy, from a built-in name, `file.py`, `package.module:name` or a function."""
    if strategy == "first-consistent":
        yield first_consistent
    elif isinstance(strategy, str) and strategy in STRATEGIES:
        from ruzzle.companions.bulls.rating import COSTS, best_rated

        yield partial(best_rated, COSTS[strategy])
    else:
        from ruzzle.companions.bulls.user_answers import users_strategy

        if isinstance(strategy, str):
            check_names_code(strategy, STRATEGIES)
        with users_strategy(strategy) as choose:
            yield choose
