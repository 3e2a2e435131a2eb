"""Ask a user's own code for a guess, and check what it answers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from ruzzle.companions.bulls.game import Clue, Game, written
from ruzzle.companions.bulls.strategies import STRATEGIES, Choice, OwnFunction, Position, Strategy
from ruzzle.deadline import Deadline, OutOfTime
from ruzzle.errors import RuzzleError
from ruzzle.own_code import OwnCodeError, check_names_code, load_named, overdue, shown
from ruzzle.worker import Worker


@contextmanager
def refereed(strategy: str | OwnFunction) -> Iterator[Strategy]:
    """A function runs in this process. Named code runs in another, where it can be stopped."""
    if callable(strategy):
        yield _as_strategy(lambda game, clues, _deadline: _ask(strategy, game, clues))
        return

    def ask_the_worker(game: Game, clues: list[Clue], deadline: Deadline) -> str:
        try:
            return worker.call(_ask_by_name, strategy, game, clues, deadline=deadline)
        except OutOfTime as stuck:
            late = f"{strategy} made no guess within the time limit."
            raise OwnCodeError(overdue(late, stuck)) from None

    check_names_code(strategy, STRATEGIES)
    with Worker() as worker:
        worker.start()
        yield _as_strategy(ask_the_worker)


def _as_strategy(ask: Callable[[Game, list[Clue], Deadline], str]) -> Strategy:
    def choose(position: Position, deadline: Deadline) -> Choice:
        clues = [(guess, (bulls, cows)) for guess, (bulls, cows) in position.clues]
        return Choice(position.table.number(ask(position.table.game, clues, deadline)))

    return choose


def _ask(function: OwnFunction, game: Game, clues: list[Clue]) -> str:
    guess = function(list(_codes(game)), list(clues))
    name = getattr(function, "__name__", "the strategy")
    after = f"After {' '.join(map(written, clues))}," if clues else "With no clues yet,"
    if not isinstance(guess, str):
        raise OwnCodeError(
            f"{after} {name} returned {shown(guess)}. "
            f"Return a code as a string, such as {_codes(game)[0]!r}."
        )
    try:
        game.check_code(guess)
    except RuzzleError as error:
        raise OwnCodeError(f"{after} {name} went wrong. {error}.") from None
    if guess in dict(clues):
        raise OwnCodeError(f"{after} {name} guessed {guess} again, which can tell it nothing new.")
    return guess


def _ask_by_name(name: str, game: Game, clues: list[Clue]) -> str:
    return _ask(_loaded(name), game, clues)


@cache
def _loaded(name: str) -> OwnFunction:
    return load_named(name, "next_guess")


@lru_cache(maxsize=1)
def _codes(game: Game) -> tuple[str, ...]:
    return tuple(game.codes())
