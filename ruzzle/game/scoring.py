"""Find the path on which a word scores most."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ruzzle.board import Bonus, Cell, Grid
from ruzzle.board.tracer import Path, Tracer
from ruzzle.game.rules import Rules


class ScoredWord(NamedTuple):
    """A word on the board, with its best path and what that scores."""

    word: str
    score: int
    path: Path


class Scorer:
    """Scores words on one grid under one game's rules."""

    def __init__(self, grid: Grid, rules: Rules) -> None:
        self._grid, self._rules = grid, rules
        self.tracer = Tracer(grid)
        counted = grid.bonuses if rules.letter_values else {}
        self._bonus_cells = {
            bonus: self.tracer.bits(cell for cell in counted if counted[cell] is bonus)
            for bonus in Bonus
            if bonus in counted.values()
        }
        self._tile_values = {
            tile: rules.value(tile, grid.language) for tile in {grid[cell] for cell in counted}
        }
        self._points_for_length = cache(rules.points_for_length)

    def improving(self, word: str, on_step: Callable[[], None]) -> Iterator[ScoredWord]:
        """The word on better and better paths, ending with the best; nothing if it has none.

        `on_step` may raise to end the search, and what was yielded last is then the best so far.
        """
        for_length = self._points_for_length(len(word))
        # Without bonuses every path scores the same.
        if not self._bonus_cells and (path := self.tracer.easy_path(word)):
            yield ScoredWord(word, self._rules.value(word, self._grid.language) + for_length, path)
            return

        best = -1
        dearest = max([value for tile, value in self._tile_values.items() if tile in word] or [0])

        def could_beat_best(path: list[Cell], spelt: int, ahead: int) -> bool:
            on_step()
            return best < 0 or self._ceiling(path, word[spelt:], ahead, dearest) > best

        for path in self.tracer.paths(word, could_beat_best):
            letters, factor = self._rules.tally(self._grid, path)
            best = letters * factor
            yield ScoredWord(word, best + for_length, path)
            if not self._bonus_cells:
                return

    def _ceiling(self, path: list[Cell], rest: str, ahead: int, dearest: int) -> int:
        """The most a path could come to, if the rest of the word took every bonus within reach."""
        letters, factor = self._rules.tally(self._grid, path)
        letters += self._rules.value(rest, self._grid.language)
        within_reach = self.tracer.within_reach(path[-1], len(rest), ahead)
        for bonus, cells in self._bonus_cells.items():
            count = min(len(rest), (cells & within_reach).bit_count())
            letters += count * (bonus.letter_factor - 1) * dearest
            factor *= bonus.word_factor**count
        return letters * factor
