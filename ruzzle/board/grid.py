"""The grid of tiles."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from ruzzle.board import notation
from ruzzle.board.bonus import Bonus
from ruzzle.board.cell import Cell
from ruzzle.board.cell_set import CellSet
from ruzzle.board.size import SizeLike, size_of
from ruzzle.errors import OnNote, RuzzleError, counted, excerpt, unknown, warn
from ruzzle.text.files import MB, FilePath, errors_prefixed_with, read_text
from ruzzle.text.languages import language_for


class Grid:
    """A rectangle of tiles. A tile holds one or more letters; a hole holds none.

    `rows` is the grid as plain data: a tuple of tuples of lower-case tiles, `""` for a hole.
    `cells` is the CellSet of every position that holds a tile.
    """

    # Without this, Python would iterate by calling __getitem__ with 0, 1, 2...
    __iter__ = None

    def __init__(
        self,
        rows: Iterable[Iterable[str]],
        bonuses: Mapping[Cell, Bonus] | Mapping[tuple[int, int], str] | None = None,
        *,
        language: str = "en",
    ) -> None:
        if isinstance(rows, str):
            raise RuzzleError("Grid takes rows of tiles; to read text, use Grid.parse")
        self.language = language_for(language).code
        try:
            self._as_written = tuple(tuple(row) for row in rows)
        except TypeError:
            raise RuzzleError("Grid takes rows of tiles, as in [['a', 'b'], ['c', 'd']]") from None
        self.rows = _checked(self._as_written, language)
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self._tiles = {
            Cell(r, c): tile for r, row in enumerate(self.rows) for c, tile in enumerate(row)
        }
        self.cells = CellSet(cell for cell, tile in self._tiles.items() if tile)
        self._neighbours: dict[Cell, CellSet] = {}
        self._bonuses: dict[Cell, Bonus] = {}
        if not isinstance(bonuses or {}, Mapping):
            raise RuzzleError("bonuses go by cell, as in {(0, 1): 'TW'}")
        for cell, bonus in (bonuses or {}).items():
            if str(bonus).upper() not in Bonus.__members__:
                raise unknown("bonus", bonus, Bonus)
            if cell not in self.cells:
                place = list(cell) if isinstance(cell, tuple) else repr(cell)
                raise RuzzleError(f"a {bonus} bonus lies at {place}, where there is no tile")
            self._bonuses[Cell(*cell)] = Bonus(bonus.upper())

    @classmethod
    def parse(
        cls,
        text: str,
        *,
        size: SizeLike | None = None,
        language: str = "en",
        on_note: OnNote = warn,
    ) -> "Grid":
        """Read a board as people write it: `ab/cd`, `A B` over `C D`, `(qu)i/te`, `T:TL`."""
        if not isinstance(text, str):
            raise RuzzleError(f"Grid.parse takes text, not {type(text).__name__}")
        stated = None if size is None else size_of(size)
        rows, bonuses = notation.read(text, stated, language_for(language), on_note)
        return cls(rows, bonuses, language=language)

    @classmethod
    def from_file(
        cls,
        path: FilePath,
        *,
        size: SizeLike | None = None,
        language: str = "en",
        encoding: str | None = None,
        on_note: OnNote = warn,
    ) -> "Grid":
        """Read a board from a text or CSV file, or from standard input for `-`."""
        text, _ = read_text(path, MB, encoding, language_for(language), on_note)
        with errors_prefixed_with(path):
            return cls.parse(text, size=size, language=language, on_note=on_note)

    @classmethod
    def random(
        cls,
        size: SizeLike = "4x4",
        *,
        seed: int | None = None,
        letters: str | None = None,
        words: Iterable[str] = (),
        language: str | None = None,
        bonuses: bool = False,
    ) -> "Grid":
        """Roll a board from a named letter set, or with letters as frequent as in `words`."""
        from ruzzle.board.dice import default_letters, rolls

        size = size_of(size)
        language = language_for(language or getattr(words, "language", "en")).code
        letters = letters or default_letters(size, language, by_words=bool(words))
        return cls(*next(rolls(size, letters, words, seed, bonuses)), language=language)

    @property
    def bonuses(self) -> Mapping[Cell, Bonus]:
        """The bonus of each cell that has one."""
        return MappingProxyType(self._bonuses)

    def neighbours(self, cell: Cell) -> CellSet:
        """The cells with a tile that touch this one: eight at most."""
        if cell not in self._neighbours:
            self._neighbours[cell] = self.cells.touching(Cell(*cell))
        return self._neighbours[cell]

    def spell(self, path: Iterable[Cell]) -> str:
        """The letters along a path."""
        return "".join([self._tiles[cell] for cell in path])

    def in_language(self, language: str) -> "Grid":
        """The grid as it was written, folded as another language folds: Spanish keeps its ñ."""
        if language == self.language:
            return self
        return Grid(self._as_written, self._bonuses, language=language)

    def __getitem__(self, cell: Cell | tuple[int, int]) -> str:
        try:
            return self._tiles[cell]  # type: ignore[index]
        except KeyError:
            size = f"{self.width}x{self.height}"
            raise IndexError(f"{cell} is not a (row, column) of this {size} grid") from None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and (self.rows, self.bonuses) == (other.rows, other.bonuses)

    def __hash__(self) -> int:
        return hash(self.rows)

    def __str__(self) -> str:
        return notation.on_one_line(self.rows, self._bonuses)

    def __repr__(self) -> str:
        return f"Grid.parse({str(self)!r})"


def _checked(rows: tuple[tuple[str, ...], ...], code: str) -> tuple[tuple[str, ...], ...]:
    language = language_for(code)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            tiles = counted(len(row), "tile")
            raise RuzzleError(f"row {number} has {tiles}, but row 1 has {len(rows[0])}")
        for tile in row:
            if not isinstance(tile, str):
                raise RuzzleError(f"row {number}: a tile must be text, or '' for a hole: {tile!r}")
            if tile and not language.is_word(language.fold(tile)):
                raise RuzzleError(f"row {number}: {excerpt(tile)} is not made of letters")
    if not rows or not rows[0]:
        raise RuzzleError("the board is empty")
    size_of((len(rows[0]), len(rows)))
    return tuple(tuple(map(language.fold, row)) for row in rows)
