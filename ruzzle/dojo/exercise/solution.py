"""What a learner's solution has and does."""

import re
from inspect import signature
from pathlib import Path
from typing import NamedTuple

from ruzzle.board import Grid
from ruzzle.user_code.failures import TimeLimitError, UserCodeError
from ruzzle.user_code.loading import load_file, load_named
from ruzzle.user_code.runner import LOADING_SECONDS, Runner

NAMED_STRATEGIES = "path_generation", "word_search"
"""The functions that are run beside `solve`, if a word-grid solution has them."""
_SECONDS_TO_SEARCH = 10.0
_DEFINITION = re.compile(r"^(?:def|class) ([^\W_]\w*)", re.MULTILINE)


class TimedOutLoad(NamedTuple):
    """A solution that ran out of time as it was loaded, and what it had printed by then."""

    file: str
    error: TimeLimitError
    printed: str


class Outline(NamedTuple):
    """The names at a solution's top level, and its strategies as `--strategy` takes them."""

    names: set[str]
    strategies: list[str]
    timed_out: TimedOutLoad | None = None


def outline_of(file: Path, runner: Runner, seconds: float | None = LOADING_SECONDS) -> Outline:
    """What a solution defines. If it cannot be loaded, `solve` is assumed: a rung will say why."""
    assumed = Outline(set(), [str(file)])
    try:
        return runner.call(_outline, file, seconds=seconds)
    except TimeLimitError as error:
        error.while_loading = True
        return assumed._replace(timed_out=TimedOutLoad(str(file), error, runner.take_output()))
    except UserCodeError:
        return assumed
    finally:
        runner.take_output()


def starts_from_the_words(file: Path, runner: Runner) -> bool:
    """Whether `solve` picks its answers out of the words, without having spelt them first."""
    try:
        return runner.call(_picks_unspelt_words, file, seconds=_SECONDS_TO_SEARCH)
    except UserCodeError:
        return False
    finally:
        runner.take_output()


def names_defined_in(source: bytes) -> set[str]:
    """The public functions and classes at a file's top level, even if Python cannot read it."""
    return set(_DEFINITION.findall(source.decode("utf-8-sig", "replace")))


def _outline(file: Path) -> Outline:
    defined = vars(load_file(file))
    named = [name for name in NAMED_STRATEGIES if _is_a_strategy(defined.get(name))]
    solve_is_one_of_two = len(named) > 1 and defined.get("solve") in map(defined.get, named)
    solve = [] if solve_is_one_of_two else [str(file)]
    return Outline(set(defined), [*solve, *(f"{file}:{name}" for name in named)])


def _is_a_strategy(code: object) -> bool:
    """Whether something can be run as a strategy. A helper of that name takes other arguments."""
    if not callable(code) or isinstance(code, type):
        return hasattr(code, "search")
    try:
        return "word" not in signature(code).bind("grid", "words").arguments
    except TypeError:
        return False


class _Word(str):
    """A word that notices when it is compared with text that the solution has spelt."""

    was_spelt = False
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        self.was_spelt |= type(other) is str and str(self) == other
        return super().__eq__(other)


def _picks_unspelt_words(file: Path) -> bool:
    found = load_named(str(file))(Grid(["ab"]), list(map(_Word, ["a", "b", "ab"])))
    return any(isinstance(word, _Word) and not word.was_spelt for word in list(found))
