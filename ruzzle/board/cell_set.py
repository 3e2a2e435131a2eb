"""An immutable set of cells."""

from collections.abc import Iterable, Iterator, Set

from ruzzle.board.cell import Cell


class CellSet(Set[Cell]):
    """An immutable set of cells, with the usual operators: `in`, `|`, `&`, `-`, `<=`.

    It lists its cells in the order they came, so it also serves as a path: a path is a set of
    cells, since no cell may be used twice. Order plays no part in equality.
    """

    __slots__ = ("_cells",)

    def __init__(self, cells: Iterable[Cell] = ()) -> None:
        self._cells = dict.fromkeys(cells)

    def plus(self, cell: Cell) -> "CellSet":
        """These cells and one more."""
        return CellSet((*self._cells, cell))

    def touching(self, cell: Cell) -> "CellSet":
        """Those of these cells that touch the given one."""
        return CellSet(near for near in cell.around() if near in self._cells)

    def __sub__(self, other: Set[object]) -> "CellSet":
        return CellSet([cell for cell in self._cells if cell not in other])

    def __contains__(self, cell: object) -> bool:
        return cell in self._cells

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._cells)

    def __len__(self) -> int:
        return len(self._cells)

    def __hash__(self) -> int:
        return hash(frozenset(self._cells))

    def __repr__(self) -> str:
        return f"CellSet({list(self._cells)})"
