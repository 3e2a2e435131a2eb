"""The bulls and cows kata's steps: scoring a guess, listing the codes, and choosing a guess."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from reprlib import repr as shown
from textwrap import shorten
from typing import Any, TypeVar

import pytest

# next_guess and evaluate are reached through the package, which loads NumPy only when they are.
from ruzzle.companions import bulls as kata
from ruzzle.companions.bulls import STRATEGIES, Answer, ContradictionError, Game, score
from ruzzle.dojo.stepkit import (
    Climber,
    OwnCodeError,
    beside,
    given,
    load_named,
    red,
    then,
    wrong_scenario,
)

T = TypeVar("T")

_FIRST, _MINIMAX = "first-consistent", "minimax"
_ANSWER = "{bulls:int} bull[s] and {cows:int} cow[s]"
_CODES = "codes of {length:int} digit[s] from {digits}"
_SECONDS_FOR_EVERY_SECRET = 30.0


@dataclass
class BullsSetting:
    """What the steps so far have laid out."""

    game: Game = field(default_factory=Game)
    clues: list[tuple[str, tuple[int, int]]] = field(default_factory=list)


@pytest.fixture
def bulls_setting() -> BullsSetting:
    """Each scenario starts with 4 digits from 123456 without repeats, and no clues."""
    return BullsSetting()


@given(
    f"{_CODES}[,] without repeats", "codes of 4 digits from '123456' without repeats", sets="codes"
)
def codes_without_repeats(bulls_setting: BullsSetting, length: int, digits: str) -> None:
    """No code uses a digit twice. The example is the game of a scenario that names none."""
    bulls_setting.game = Game(length, digits)


@given(f"{_CODES}[,] with repeats", "codes of 4 digits from '123456' with repeats", sets="codes")
def codes_with_repeats(bulls_setting: BullsSetting, length: int, digits: str) -> None:
    """A code may use a digit more than once."""
    bulls_setting.game = Game(length, digits, repeats=True)


@given(f"the guess {{guess}} got {_ANSWER}", "the guess '1234' got 1 bull and 2 cows")
def a_clue(bulls_setting: BullsSetting, guess: str, bulls: int, cows: int) -> None:
    """One more clue."""
    bulls_setting.clues.append((guess, (bulls, cows)))


@then(
    f"the guess {{guess}} at the secret {{secret}} scores {_ANSWER}",
    "the guess '1325' at the secret '1234' scores 1 bull and 2 cows",
    [_FIRST],
)
def scored(climber: Climber, secret: str, guess: str, bulls: int, cows: int) -> None:
    """Calls your score. Any two codes of one length will do, whatever the game."""
    right = score(secret, guess)
    call = f"score({secret!r}, {guess!r})"
    _check_scenario(call, Answer(bulls, cows), right)
    if climber.is_own:
        _compare(call, right, _run(climber, call, _own_score, climber.name, secret, guess))


@then("the legal codes are {codes:list}", "the legal codes are '12' and '21'", [_FIRST])
def these_codes(bulls_setting: BullsSetting, climber: Climber, codes: list[str]) -> None:
    """Calls your legal_codes. The order matters."""
    _check_codes(bulls_setting.game, climber, codes, list)


@then("there (is|are) {count:int} legal code[s]", "there are 360 legal codes", [_FIRST])
def so_many_codes(bulls_setting: BullsSetting, climber: Climber, count: int) -> None:
    """Calls your legal_codes. They must be the right ones, in order."""
    _check_codes(bulls_setting.game, climber, count, len)


@then("the first code that fits is {guess}", "the first code that fits is '1325'", [_FIRST])
def first_that_fits(bulls_setting: BullsSetting, climber: Climber, guess: str) -> None:
    """Calls your next_guess."""
    _check_guess(bulls_setting, climber, _FIRST, guess)


@then("no code fits", "no code fits", [_FIRST])
def none_fits(bulls_setting: BullsSetting, climber: Climber) -> None:
    """Your next_guess returns None."""
    _check_guess(bulls_setting, climber, _FIRST, None)


@then("minimax guesses {guess}", "minimax guesses '1122'", [_MINIMAX])
def minimax_guesses(bulls_setting: BullsSetting, climber: Climber, guess: str) -> None:
    """Calls your minimax."""
    _check_guess(bulls_setting, climber, _MINIMAX, guess)


@then(
    "every secret is found within {most:int} guess[es]",
    "every secret is found within 6 guesses",
    STRATEGIES,
)
def every_secret(bulls_setting: BullsSetting, climber: Climber, most: int) -> None:
    """Plays your next_guess against each legal code. The winning guess counts."""
    _check_worst(bulls_setting, climber, _FIRST, most)


@then(
    "minimax finds every secret within {most:int} guess[es]",
    "minimax finds every secret within 5 guesses",
    [_MINIMAX],
)
def every_secret_by_minimax(bulls_setting: BullsSetting, climber: Climber, most: int) -> None:
    """Plays your minimax against each legal code."""
    _check_worst(bulls_setting, climber, _MINIMAX, most)


def _check_codes(
    game: Game, climber: Climber, expected: object, measure: Callable[[list[str]], object]
) -> None:
    right = list(game.codes())
    call = f"legal_codes({game.length}, {game.digits!r}, {game.repeats})"
    _check_scenario(call, expected, measure(right))
    if climber.is_own:
        found = _run(climber, call, _own_codes, climber.name, game)
        _compare(call, expected, measure(found))
        for index, (ours, theirs) in enumerate(zip_longest(right, found)):
            _compare(f"{call}[{index}]", ours, theirs)


def _check_guess(setting: BullsSetting, climber: Climber, rule: str, expected: str | None) -> None:
    try:
        right = kata.next_guess(setting.game, setting.clues, rule).guess
    except ContradictionError:
        right = None
    function = _function(rule)
    call = f"{function}({shown(list(setting.game.codes()))}, {setting.clues})"
    _check_scenario(call, expected, right)
    if climber.is_own:
        _compare(call, right, _run(climber, call, _own_guess, climber.name, function, setting))


def _check_worst(setting: BullsSetting, climber: Climber, rule: str, most: int) -> None:
    game, function = setting.game, _function(rule)
    if setting.clues:
        wrong_scenario("every secret is played from the start, so give no guesses")
    puzzle = f"Every code of {game}"
    worst = kata.evaluate(game, rule if climber.is_own else climber.name).worst
    if climber.is_own:
        climber.seconds = _SECONDS_FOR_EVERY_SECRET
        built_in, worst = worst, _run(climber, puzzle, _own_worst, climber.name, function, game)
        if min(worst, built_in) > most:
            wrong_scenario(f"the built-in {rule} needs {built_in} guesses.")
    if worst > most:
        red(_difference(puzzle, f"at most {most} guesses", f"a secret that takes {worst}"))


def _function(rule: str) -> str:
    """The learner's function for a built-in strategy's rule."""
    return "minimax" if rule == _MINIMAX else "next_guess"


def _check_scenario(puzzle: str, expected: object, right: object) -> None:
    if expected != right:
        wrong_scenario("the built-in solver disagrees.", _difference(puzzle, expected, right))


def _compare(puzzle: str, expected: object, found: object) -> None:
    if found != expected:
        red(_difference(puzzle, expected, found))


def _difference(puzzle: str, expected: object, found: object) -> str:
    expected, found = (shorten(str(value), 400) for value in (expected, found))
    return f"    {puzzle}\n\nexpected:   {expected}\nfound:      {found}"


def _run(climber: Climber, puzzle: str, function: Callable[..., T], *arguments: object) -> T:
    try:
        return climber.call(function, *arguments)
    except OwnCodeError as error:
        red(f"    {puzzle}\n\n{error}")


def _load(name: str, function: str) -> Callable[..., Any]:
    """One of the functions in the learner's file or module."""
    return load_named(name if function == "next_guess" else beside(name, function), function)


def _own_score(name: str, secret: str, guess: str) -> Answer:
    answer = _load(name, "score")(secret, guess)
    match answer:
        case [int(bulls), int(cows)]:
            return Answer(int(bulls), int(cows))
    raise _misfit("score", answer, "a pair of whole numbers, (bulls, cows), such as (1, 2)")


def _own_codes(name: str, game: Game) -> list[str]:
    codes = _load(name, "legal_codes")(game.length, game.digits, game.repeats)
    if isinstance(codes, list | tuple | Iterator):
        codes = list(codes)
        if all(isinstance(code, str) for code in codes):
            return list(map(str, codes))
    advice = 'a list of strings, such as ["12", "21"]; "".join(digits) makes one from a tuple'
    raise _misfit("legal_codes", codes, advice)


def _own_guess(name: str, function: str, setting: BullsSetting) -> str | None:
    guess = _load(name, function)(list(setting.game.codes()), list(setting.clues))
    if not isinstance(guess, str | None):
        raise _misfit(function, guess, "one of the codes, as a string")
    return guess and str(guess)


def _own_worst(name: str, function: str, game: Game) -> int:
    return kata.evaluate(game, _load(name, function)).worst


def _misfit(function: str, value: object, advice: str) -> OwnCodeError:
    forgotten = " Is a return missing?" if value is None else ""
    return OwnCodeError(f"{function} returned {shown(value)}.{forgotten} Return {advice}.")
