"""Ask a user's own code for a guess, and check what it answers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from ruzzle.companions.bulls.game import Clue, Game, written
from ruzzle.companions.bulls.position import Choice, Position, Strategy, UserFunction
from ruzzle.deadline import Deadline
from ruzzle.errors import RuzzleError
from ruzzle.user_code.failures import UserCodeError, wrong_return
from ruzzle.user_code.names import split_name
from ruzzle.user_code.runner import Runner


@contextmanager
def users_strategy(code: str | UserFunction) -> Iterator[Strategy]:
    """A function runs in this process. Named code runs in another, where it can be stopped."""
    if callable(code):
        yield _as_strategy(lambda game, clues, _deadline: _checked_guess(code, game, clues))
        return
    name = ":".join(split_name(code, "next_guess"))

    def ask(game: Game, clues: list[Clue], deadline: Deadline) -> str:
        return runner.ask(name, _checked_guess, game, clues, seconds=deadline.seconds)

    with Runner() as runner:
        yield _as_strategy(ask)


def _as_strategy(ask: Callable[[Game, list[Clue], Deadline], str]) -> Strategy:
    def choose(position: Position, deadline: Deadline) -> Choice:
        clues = [(guess, (bulls, cows)) for guess, (bulls, cows) in position.clues]
        return Choice(position.table.number(ask(position.table.game, clues, deadline)))

    return choose


def _checked_guess(function: UserFunction, game: Game, clues: list[Clue]) -> str:
    guess = function(list(_codes(game)), list(clues))
    name = getattr(function, "__name__", "the strategy")
    after = f"After {' '.join(map(written, clues))}," if clues else "With no clues yet,"
    if not isinstance(guess, str):
        wanted = f"a code as a string, such as {_codes(game)[0]!r}"
        raise wrong_return(f"{after} {name}", guess, wanted)
    try:
        game.check_code(guess)
    except RuzzleError as error:
        raise UserCodeError(f"{after} {name} went wrong. {error}.") from None
    if guess in dict(clues):
        raise UserCodeError(f"{after} {name} guessed {guess} again, which can tell it nothing new.")
    return guess


@lru_cache(maxsize=1)
def _codes(game: Game) -> tuple[str, ...]:
    return tuple(game.codes())
