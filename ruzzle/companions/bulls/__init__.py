"""Bulls and cows: score a guess at a secret code, and break the code in few guesses.

>>> from ruzzle.companions.bulls import Game, next_guess, score
>>> score("1234", "1325")
Answer(bulls=1, cows=2)
>>> next_guess(Game(repeats=True), [], "minimax")
Move(guess='1122', candidates=1296, sampled=False)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ruzzle.companions.bulls.game import Answer, ContradictionError, Game, score
from ruzzle.companions.bulls.strategies import STRATEGIES

if TYPE_CHECKING:
    from ruzzle.companions.bulls.breaker import Move, next_guess
    from ruzzle.companions.bulls.evaluation import Evaluation, evaluate

__all__ = [
    "STRATEGIES",
    "Answer",
    "ContradictionError",
    "Evaluation",
    "Game",
    "Move",
    "evaluate",
    "next_guess",
    "score",
]

_NEED_NUMPY = {
    "Move": "breaker",
    "next_guess": "breaker",
    "Evaluation": "evaluation",
    "evaluate": "evaluation",
}


def __getattr__(name: str) -> object:
    if name not in _NEED_NUMPY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_NEED_NUMPY[name]}"), name)
