"""Plausible wrong solvers, one slip each, to show what a scenario is worth.

Each changes one part of Right. Any of them can climb the ladder by itself:
`pytest features/ladder --strategy=ruzzle.dojo.gallery:ReusesCells`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import inf

from ruzzle.board import Cell, Grid
from ruzzle.deadline import OutOfTime

Path = tuple[Cell, ...]

# Counting paths in place of seconds gives the same audit on every machine, and sooner.
_MOST_PATHS = 200_000


class Right:
    """A right solver, cut into parts small enough to get wrong one at a time."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(words)

    def search(self, grid: Grid) -> Iterable[str]:
        """Those of its words that lie along some path on the grid."""
        self.grid = grid
        letters = set(grid.spell(grid.cells))
        return [word for word in self.words if self._might_fit(word, letters) and self._has(word)]

    def _might_fit(self, word: str, letters: set[str]) -> bool:
        return letters.issuperset(word)

    def _has(self, word: str) -> bool:
        return any(self._spells(word, (cell,)) for cell in self._starts(word))

    def _starts(self, word: str) -> list[Cell]:
        return [cell for cell in self.grid.cells if word.startswith(self._tile(cell))]

    def _spells(self, rest: str, path: Path) -> bool:
        rest = rest[len(self._tile(path[-1])) :]
        return not rest or any(self._spells(rest, (*path, c)) for c in self._steps(rest, path))

    def _steps(self, rest: str, path: Path) -> list[Cell]:
        return [
            cell
            for cell in self.grid.cells
            if rest.startswith(self._tile(cell))
            and self._touch(cell.row - path[-1].row, cell.column - path[-1].column)
            and self._may_enter(cell, path)
        ]

    def _tile(self, cell: Cell) -> str:
        return self.grid[cell]

    def _touch(self, down: int, across: int) -> bool:
        return abs(down) <= 1 and abs(across) <= 1

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        return cell not in path


class Unwritten(Right):
    """Is not written yet."""

    def search(self, grid: Grid) -> Iterable[str]:
        raise NotImplementedError


class FindsNothing(Right):
    """Finds nothing."""

    def _has(self, word: str) -> bool:
        return False


class Echoes(Right):
    """Echoes the word set."""

    def search(self, grid: Grid) -> Iterable[str]:
        return self.words


class WholeGridOnly(Right):
    """Reads only the whole grid."""

    def _has(self, word: str) -> bool:
        return word == self.grid.spell(self.grid.cells)


class FirstCellOnly(Right):
    """Starts only at the first cell."""

    def _starts(self, word: str) -> list[Cell]:
        return [cell for cell in super()._starts(word) if cell == (0, 0)]


class SingleLetters(Right):
    """Finds single letters only."""

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        return False


class ReportsPrefixes(Right):
    """Reports the prefixes of a word too."""

    def search(self, grid: Grid) -> Iterable[str]:
        return {word[: n + 1] for word in super().search(grid) for n in range(len(word))}


class FirstWordOnly(Right):
    """Stops at the first word."""

    def search(self, grid: Grid) -> Iterable[str]:
        return list(super().search(grid))[:1]


class NeverLeft(Right):
    """Never goes left."""

    def _touch(self, down: int, across: int) -> bool:
        return across >= 0 and super()._touch(down, across)


class LetterSets(Right):
    """Compares sets of letters."""

    def _has(self, word: str) -> bool:
        return True


class StandsStill(Right):
    """Lets a cell touch itself."""

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        return cell == path[-1] or cell not in path


class ReusesCells(Right):
    """Uses a cell twice."""

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        return cell != path[-1]


class Repeats(Right):
    """Reports a word once for each start."""

    def search(self, grid: Grid) -> Iterable[str]:
        found = super().search(grid)
        return [w for w in found for cell in self._starts(w) if self._spells(w, (cell,))]


class MarksLetters(Right):
    """Marks letters as used, not cells."""

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        return self._tile(cell) not in map(self._tile, path)


class TwoCells(Right):
    """Stops at two cells."""

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        return cell not in path and len(path) < 2


class Anagrams(Right):
    """Accepts anagrams."""

    def _has(self, word: str) -> bool:
        return Counter(word) <= Counter(self.grid.spell(self.grid.cells))


class WrapsSideways(Right):
    """Wraps round from side to side."""

    def _touch(self, down: int, across: int) -> bool:
        return abs(down) <= 1 and abs(across) in (0, 1, self.grid.width - 1)


class IndexMinusOne(Right):
    """Takes column -1 for the last column."""

    def _touch(self, down: int, across: int) -> bool:
        return abs(down) <= 1 and across in (-1, 0, 1, self.grid.width - 1)


class FlatIndex(Right):
    """Joins the end of a row to the start of the next."""

    def _touch(self, down: int, across: int) -> bool:
        width = self.grid.width
        return abs(down * width + across) in (1, width - 1, width, width + 1)


class FirstStartOnly(Right):
    """Tries only the first matching start."""

    def _starts(self, word: str) -> list[Cell]:
        return super()._starts(word)[:1]


class FirstNeighbourOnly(Right):
    """Takes the first matching neighbour, and never backs up."""

    def _steps(self, rest: str, path: Path) -> list[Cell]:
        return super()._steps(rest, path)[:1]


class RemembersDeadEnds(Right):
    """Remembers dead ends from one route to another."""

    def _has(self, word: str) -> bool:
        self.tried: set[tuple[str, Cell]] = set()
        return super()._has(word)

    def _spells(self, rest: str, path: Path) -> bool:
        new = (rest, path[-1]) not in self.tried
        self.tried.add((rest, path[-1]))
        return new and super()._spells(rest, path)


class OneRow(Right):
    """Stays in one row."""

    def _touch(self, down: int, across: int) -> bool:
        return down == 0 and abs(across) <= 1


class NeverUp(Right):
    """Never goes up."""

    def _touch(self, down: int, across: int) -> bool:
        return down >= 0 and super()._touch(down, across)


class WrapsTopToBottom(Right):
    """Wraps round from top to bottom."""

    def _touch(self, down: int, across: int) -> bool:
        return abs(down) in (0, 1, self.grid.height - 1) and abs(across) <= 1


class StraightLines(Right):
    """Goes in straight lines only."""

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        if len(path) < 2:
            return cell not in path
        before, last = path[-2:]
        return cell == (2 * last.row - before.row, 2 * last.column - before.column)


class NoDiagonals(Right):
    """Has no diagonals."""

    def _touch(self, down: int, across: int) -> bool:
        return abs(down) + abs(across) == 1


class MissesADiagonal(Right):
    """Misses one diagonal of the four."""

    def _touch(self, down: int, across: int) -> bool:
        return (down, across) != (-1, 1) and super()._touch(down, across)


class ShortMemory(Right):
    """Remembers only the previous cell."""

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        return cell not in path[-2:]


class SwapsRowsAndColumns(Right):
    """Swaps rows and columns."""

    def _tile(self, cell: Cell) -> str:
        tiles = [tile for row in self.grid.rows for tile in row]
        return tiles[cell.column * self.grid.height + cell.row]


class NeverReleases(Right):
    """Does not release cells when backing up."""

    def _spells(self, rest: str, path: Path) -> bool:
        if len(path) == 1:
            self.used: set[Cell] = set()
        self.used.add(path[-1])
        return super()._spells(rest, path)

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        return cell not in self.used


class SevenNeighbours(Right):
    """Has room for seven neighbours."""

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        return cell not in path and cell in list(self.grid.neighbours(path[-1]))[:7]


class LongDiagonals(Right):
    """Lets a diagonal reach any distance."""

    def _touch(self, down: int, across: int) -> bool:
        return abs(down) == abs(across) or super()._touch(down, across)


class EightCells(Right):
    """Stops at eight cells."""

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        return cell not in path and len(path) < 8


class FifteenCells(Right):
    """Stops at fifteen cells."""

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        return cell not in path and len(path) < 15


class WalksEveryPath(Right):
    """Walks on past the longest word."""

    def search(self, grid: Grid) -> Iterable[str]:
        return set(_spellings(grid, len(grid.cells))).intersection(self.words)


class OneLetterATile(Right):
    """Takes a tile for one letter."""

    def _tile(self, cell: Cell) -> str:
        return self.grid[cell][0]


class LongTileFirstOnly(Right):
    """Allows a tile of two letters only at the start of a word."""

    def _may_enter(self, cell: Cell, path: Path) -> bool:
        return cell not in path and len(self._tile(cell)) == 1


class LettersAsCells(Right):
    """Rules out a word with more letters than the grid has cells."""

    def _might_fit(self, word: str, letters: set[str]) -> bool:
        return len(word) <= len(self.grid.cells) and letters.issuperset(word)


class ConsumesWords(Right):
    """Uses up its word set."""

    def search(self, grid: Grid) -> Iterable[str]:
        found = set(super().search(grid))
        self.words = [word for word in self.words if word not in found]
        return found


class SkipsAbsentLetters(Right):
    """Passes over a letter that the grid lacks."""

    def _might_fit(self, word: str, letters: set[str]) -> bool:
        return word[0] in letters

    def _has(self, word: str) -> bool:
        letters = self.grid.spell(self.grid.cells)
        return super()._has("".join(letter for letter in word if letter in letters))


class NeverPrunes(Right):
    """Generates every path up to the longest word."""

    def search(self, grid: Grid) -> Iterable[str]:
        longest = max(map(len, self.words), default=0)
        return set(_spellings(grid, longest)).intersection(self.words)


WRONG_SOLVERS = {f"{__name__}:{solver.__name__}": solver for solver in Right.__subclasses__()}
"""Each wrong solver above, in order, by its name as a strategy."""


def wrong_solvers() -> dict[str, str]:
    """Each wrong solver's name as a strategy, and its slip."""
    return {name: (solver.__doc__ or "").rstrip(".") for name, solver in WRONG_SOLVERS.items()}


def slip_of(name: str) -> str:
    """A wrong solver's slip, worded to follow "a solver that"."""
    slip = wrong_solvers()[name]
    return slip[0].lower() + slip[1:]


def longest_walkable(grid: Grid) -> float:
    """The most cells up to which every path can be walked in good time; infinite on a small grid.

    It counts the paths without walking them. Paths that have used the same cells, and end in the
    same one, all go on in the same ways, so they are counted together.
    """
    bits = {cell: 1 << number for number, cell in enumerate(grid.cells)}
    neighbours = {bits[cell]: [bits[other] for other in grid.neighbours(cell)] for cell in bits}
    paths = {(bit, bit): 1 for bit in neighbours}
    total = 0
    for length in range(1, len(bits) + 1):
        total += sum(paths.values())
        if total >= _MOST_PATHS:
            return length - 1
        longer: defaultdict[tuple[int, int], int] = defaultdict(int)
        for (last, used), count in paths.items():
            for step in neighbours[last]:
                if not step & used:
                    longer[step, used | step] += count
        paths = longer
    return inf


def _spellings(grid: Grid, longest: int) -> Iterator[str]:
    """The letters along each path of up to `longest` cells."""
    if longest > longest_walkable(grid):
        raise OutOfTime
    paths: list[Path] = [(cell,) for cell in grid.cells]
    while paths:
        path = paths.pop()
        yield grid.spell(path)
        if len(path) < longest:
            paths += [(*path, cell) for cell in grid.neighbours(path[-1]) if cell not in path]
