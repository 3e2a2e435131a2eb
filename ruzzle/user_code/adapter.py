"""Give a user's function or class the shape of a Strategy, and check what it hands back."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import is_dataclass
from reprlib import repr as short_repr
from typing import Any

from ruzzle.board import Grid
from ruzzle.strategies.interface import Observer, takes_observer
from ruzzle.user_code.failures import UserCodeError, wrong_return
from ruzzle.words import WordSet

_LONGEST_WORD = 1000


class Adapted:
    """A function `solve(grid, words)`, or a class with `search(grid)`, as a Strategy."""

    def __init__(self, code: Callable[..., Any], words: WordSet) -> None:
        self._name = getattr(code, "__name__", "solve")
        if issubclass(type(code), type):
            if not callable(getattr(code, "search", None)) or not _takes(code, words):
                raise UserCodeError(
                    f"{self._name} needs __init__(self, words) and search(self, grid)"
                )
            self._name += ".search"
            self._search = code(words).search
            self.reports_steps = takes_observer(self._search)
        else:
            if not _takes(code, "grid", words):
                raise UserCodeError(f"{self._name} must take two arguments: (grid, words)")
            own_grid = _own_grid_class(code)
            self._search = lambda grid: code(own_grid(grid.rows) if own_grid else grid, words)
            self.reports_steps = False

    def search(self, grid: Grid, observer: Observer | None = None) -> Iterator[str]:
        """The words that the user's code finds, with any repeats. Each must be a string."""
        found = self._search(grid, observer=observer) if self.reports_steps else self._search(grid)
        if isinstance(found, str):
            as_a_list = [found] if found else []
            raise wrong_return(self._name, found, f"{short_repr(as_a_list)}, a list")
        if not isinstance(found, Iterable):
            raise wrong_return(self._name, found, "a list of the words found: [] if there are none")
        for word in found:
            if not isinstance(word, str):
                raise UserCodeError(
                    f"{self._name} gave {short_repr(word)} as a word. Each word must be a string."
                )
            yield str(word[:_LONGEST_WORD])


def _takes(code: Callable[..., object], *arguments: object) -> bool:
    """Whether the function or class could be called with these arguments."""
    try:
        inspect.signature(code).bind(*arguments)
    except (TypeError, ValueError):
        return False
    return True


def _own_grid_class(function: Callable[..., object]) -> Callable[..., object] | None:
    """The file's own `Grid(rows)` dataclass, if its `solve` is annotated to take that one."""
    names = getattr(inspect.unwrap(function), "__globals__", {})
    own = names.get("Grid")
    if not (isinstance(own, type) and is_dataclass(own) and _takes(own, "rows")):
        return None
    functions = function, names.get("solve")
    wanted = [getattr(each, "__annotations__", {}).get("grid") for each in functions]
    return own if own in wanted or "Grid" in wanted else None
