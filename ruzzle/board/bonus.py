"""Ruzzle's bonus tiles."""

from enum import StrEnum


class Bonus(StrEnum):
    """Double or triple letter, double or triple word."""

    DL = "DL"
    TL = "TL"
    DW = "DW"
    TW = "TW"

    @property
    def letter_factor(self) -> int:
        """What the tile's own value is multiplied by."""
        return {"DL": 2, "TL": 3}.get(self, 1)

    @property
    def word_factor(self) -> int:
        """What the value of a word through this tile is multiplied by."""
        return {"DW": 2, "TW": 3}.get(self, 1)
