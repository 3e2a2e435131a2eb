"""Ways to find the words on a grid, behind one interface."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec

from ruzzle.deadline import Deadline
from ruzzle.errors import RuzzleError
from ruzzle.strategies.interface import Observer, Prepare, Strategy
from ruzzle.words import WordSet

__all__ = [
    "BUILT_IN",
    "DEFAULT",
    "GET_NUMBA",
    "Observer",
    "Prepare",
    "Strategy",
    "available",
    "check_name",
    "has_numba",
    "load",
    "prepared",
]

GET_NUMBA = "pip install 'ruzzle-kata[fast]'"
DEFAULT = "prefix-pruning"
BUILT_IN = {
    "path-generation": "path_generation:PathGeneration",
    "word-search": "word_search:WordSearch",
    "prefix-pruning": "prefix_pruning:PrefixPruning",
    "compiled": "compiled:Compiled",
}


def available() -> list[str]:
    """The built-in strategies that can run here: `compiled` needs Numba."""
    return [name for name in BUILT_IN if name != "compiled" or has_numba()]


def has_numba() -> bool:
    """Whether the `fast` extra is installed."""
    return find_spec("numba") is not None


def load(strategy: str | Callable[..., object]) -> Prepare:
    """A strategy, from a built-in name, `package.module:name`, `file.py`, a function or a class.

    A user's own code is imported and run in this process.
    """
    if isinstance(strategy, str) and strategy in BUILT_IN:
        check_name(strategy)
        module, name = BUILT_IN[strategy].split(":")
        try:
            prepare: Prepare = getattr(import_module(f"{__name__}.{module}"), name)
        except ImportError as error:
            raise RuzzleError(f"{strategy} cannot be loaded ({error}): {GET_NUMBA}") from None
        return prepare

    from ruzzle.own_code import load_named
    from ruzzle.strategies.adapter import adapted

    if isinstance(strategy, str):
        check_name(strategy)
        return adapted(load_named(strategy))
    return adapted(strategy)


def check_name(name: str) -> None:
    """Refuse a name that cannot be a strategy, without running anyone's code."""
    if name not in BUILT_IN:
        from ruzzle.own_code import check_names_code

        check_names_code(name, BUILT_IN)
    elif name == "compiled" and not has_numba():
        raise RuzzleError(f"the compiled strategy needs Numba: {GET_NUMBA}")


@contextmanager
def prepared(
    strategy: str | Callable[..., object], words: WordSet, deadline: Deadline
) -> Iterator[Strategy]:
    """A strategy made ready for the words, and bound to stop at the deadline.

    The built-in ones stop when their observer says so. Anyone else's may never ask, so it runs
    where it can be stopped from outside.
    """
    if isinstance(strategy, str) and strategy in BUILT_IN:
        yield load(strategy)(words)
    else:
        from ruzzle.strategies.guarded import guarded

        if isinstance(strategy, str):
            check_name(strategy)
        with guarded(strategy, words, deadline) as searcher:
            yield searcher
