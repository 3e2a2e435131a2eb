"""All that a module of steps needs from the dojo."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NoReturn, TypeVar

import pytest
from pytest_bdd import step

from ruzzle.dojo.climber import Climber
from ruzzle.dojo.phrases import WRONG_SCENARIO, Phrase
from ruzzle.dojo.trials import STRATEGIES, Trial, explain_the_wall, picture, read_word_list
from ruzzle.user_code.failures import StoppedError as TooSlowError
from ruzzle.user_code.failures import UserCodeError as OwnCodeError
from ruzzle.user_code.loading import load_named
from ruzzle.user_code.names import sibling_function as beside

__all__ = [
    "STRATEGIES",
    "Climber",
    "OwnCodeError",
    "TooSlowError",
    "Trial",
    "beside",
    "explain_the_wall",
    "given",
    "load_named",
    "picture",
    "read_word_list",
    "red",
    "then",
    "when",
    "wrong_scenario",
]

F = TypeVar("F", bound=Callable[..., Any])


def given(wording: str, example: str, *, sets: str = "") -> Callable[[F], F]:
    """Define a Given. See Phrase for the wording; `ruzzle kata steps` lists the example.

    `sets` names what the step replaces, such as "grid". Setting it twice before a Then is refused.
    """
    return _define("given", Phrase(wording, example, sets=sets))


def when(wording: str, example: str) -> Callable[[F], F]:
    """Define a When."""
    return _define("when", Phrase(wording, example))


def then(wording: str, example: str, strategies: Sequence[str] = ()) -> Callable[[F], F]:
    """Define a Then. A scenario that uses it runs once for each of the `strategies`, if any."""
    return _define("then", Phrase(wording, example, strategies))


def red(message: str) -> NoReturn:
    """Fail the scenario with a message and no traceback."""
    pytest.fail(message, pytrace=False)


def wrong_scenario(reason: str, evidence: str = "") -> NoReturn:
    """Fail the scenario, and say that no solver is to blame."""
    red(f"{evidence}\n\n{WRONG_SCENARIO}: {reason}".lstrip("\n"))


def _define(kind: Literal["given", "when", "then"], phrase: Phrase) -> Callable[[F], F]:
    return step(phrase, kind)  # type: ignore[return-value]
