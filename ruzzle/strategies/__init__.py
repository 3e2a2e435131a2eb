"""Ways to find the words on a grid, behind one interface."""

from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec

from ruzzle.board import Grid
from ruzzle.deadline import Deadline
from ruzzle.errors import RuzzleError
from ruzzle.strategies.interface import Observer, Prepare, Strategy, reports_steps
from ruzzle.words import WordSet

__all__ = [
    "BUILT_IN",
    "DEFAULT",
    "Observer",
    "Prepare",
    "Strategy",
    "available",
    "built_in",
    "check_available",
    "has_numba",
    "numba_install_command",
    "reports_steps",
    "search_built_in",
]

DEFAULT = "prefix-pruning"
BUILT_IN = {
    "path-generation": "path_generation:PathGeneration",
    "word-search": "word_search:WordSearch",
    "prefix-pruning": "prefix_pruning:PrefixPruning",
    "compiled": "compiled:Compiled",
}


def built_in(name: str) -> Prepare:
    """The class of a built-in strategy."""
    check_available(name)
    module, attribute = BUILT_IN[name].split(":")
    try:
        prepare: Prepare = getattr(import_module(f"{__name__}.{module}"), attribute)
    except ImportError as error:
        command = numba_install_command()
        raise RuzzleError(f"{name} cannot be loaded ({error}): {command}") from None
    return prepare


def search_built_in(name: str, grid: Grid, words: WordSet, deadline: Deadline) -> Iterable[str]:
    """The words that a built-in strategy finds. The deadline covers its preparation too."""
    # Prefix pruning prepares nothing, and calls its observer all along.
    if name == "prefix-pruning" or deadline.seconds is None:
        return built_in(name)(words).search(grid, deadline)

    from ruzzle.strategies.timed import search_in_thread

    return search_in_thread(lambda: built_in(name), grid, words, deadline)


def available() -> list[str]:
    """The built-in strategies that can run here: `compiled` needs Numba."""
    return [name for name in BUILT_IN if name != "compiled" or has_numba()]


def check_available(name: str) -> None:
    """Refuse a built-in strategy that cannot run here."""
    if name == "compiled" and not has_numba():
        raise RuzzleError(f"the compiled strategy needs Numba: {numba_install_command()}")


def has_numba() -> bool:
    """Whether the `fast` extra is installed."""
    return find_spec("numba") is not None


def numba_install_command() -> str:
    """The command that installs what the `fast` extra would."""
    import platform

    from ruzzle.text.shell import install_command

    intel_mac = (platform.system(), platform.machine()) == ("Darwin", "x86_64")
    return install_command("numba>=0.61,<0.63" if intel_mac else "numba>=0.61")
