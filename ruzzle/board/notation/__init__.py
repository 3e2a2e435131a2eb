"""Boards as text. Whatever is written here reads back as the same board."""

from ruzzle.board.notation.reading import read
from ruzzle.board.notation.writing import labels, on_one_line, on_several_lines

__all__ = ["labels", "on_one_line", "on_several_lines", "read"]
