"""For format-1 exercises alone, whose steps import it. New steps use plain pytest-bdd."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NoReturn, TypeVar

import pytest
from pytest_bdd import step

from ruzzle.dojo.bdd.explaining import WRONG_SCENARIO, WrongScenario
from ruzzle.dojo.fixtures.ladder import explain_the_wall
from ruzzle.dojo.format_1.climber import Climber, Trial, picture, read_word_list
from ruzzle.dojo.format_1.phrases import Phrase
from ruzzle.strategies import available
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

STRATEGIES = available()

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
    raise WrongScenario(f"{evidence}\n\n{WRONG_SCENARIO}: {reason}".lstrip("\n"), pytrace=False)


def _define(kind: Literal["given", "when", "then"], phrase: Phrase) -> Callable[[F], F]:
    return step(phrase, kind)  # type: ignore[return-value]
