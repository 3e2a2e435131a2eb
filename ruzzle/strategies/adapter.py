"""Give a user's function or class the shape of a Strategy, and check what it hands back."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from ruzzle.board import Grid
from ruzzle.own_code import OwnCodeError, shown
from ruzzle.strategies.interface import Observer, Prepare
from ruzzle.words import WordSet


class Adapted:
    """A function `solve(grid, words)`, or a class with `search(grid)`, as a Strategy."""

    def __init__(self, code: Callable[..., Any], words: WordSet) -> None:
        self._name = getattr(code, "__name__", "solve")
        if issubclass(type(code), type):
            if not callable(getattr(code, "search", None)) or not _takes(code, words):
                raise OwnCodeError(
                    f"{self._name} needs __init__(self, words) and search(self, grid)"
                )
            self._name += ".search"
            self._search = code(words).search
            self.reports_steps = "observer" in inspect.signature(self._search).parameters
        else:
            if not _takes(code, "grid", words):
                raise OwnCodeError(f"{self._name} must take two arguments: (grid, words)")
            self._search = lambda grid: code(grid, words)
            self.reports_steps = False

    def search(self, grid: Grid, observer: Observer | None = None) -> Iterator[str]:
        """Whatever the user's code finds, repeats and all, so long as it is strings."""
        found = self._search(grid, observer=observer) if self.reports_steps else self._search(grid)
        if found is None:
            raise OwnCodeError(
                f"{self._name} returned None. Is a `return` missing? "
                "Return a list of the words found: [] if there are none."
            )
        if isinstance(found, str):
            raise OwnCodeError(
                f"{self._name} returned the string {shown(found)}, where a list of words is due. "
                f"Return {shown([found] if found else [])}."
            )
        if not isinstance(found, Iterable):
            raise OwnCodeError(f"{self._name} returned {shown(found)}, not a list of words.")
        for word in found:
            if not isinstance(word, str):
                raise OwnCodeError(
                    f"{self._name} gave {shown(word)} as a word. Each word must be a string."
                )
            yield str(word)


def adapted(code: Callable[..., object]) -> Prepare:
    """What prepares the user's code for a word set."""
    return partial(Adapted, code)


def _takes(code: Callable[..., object], *arguments: object) -> bool:
    try:
        inspect.signature(code).bind(*arguments)
    except (TypeError, ValueError):
        return False
    return True
