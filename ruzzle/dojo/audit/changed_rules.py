"""The game with the course's change requests: played rightly, or with one named slip.

A slip is a wrong answer to a question that a request leaves open. Each is named in
course/requests.toml. Any other name, or none, plays the game rightly.
"""

from collections.abc import Iterator
from typing import NamedTuple

WILDCARD = "?"
_Cell = tuple[int, int]
_Path = list[tuple[_Cell, str]]
"""Cells in order, each with the letters that it stands for."""


class Question(NamedTuple):
    """The arguments of one call to `solve`. A call to `score` has no rows, and one word."""

    rows: tuple[tuple[str, ...], ...]
    words: tuple[str, ...]
    min_length: int = 1
    wrap: bool = False
    language: str = "en"

    @property
    def changed_rules(self) -> set[str]:
        """The names of the change requests that the call makes use of."""
        uses = {
            "score": not self.rows,
            "min_length": self.min_length != 1,
            "wildcard": any(WILDCARD in row for row in self.rows),
            "wrap": self.wrap,
        }
        return {rule for rule, is_used in uses.items() if is_used}


def score(word: str, slip: str = "") -> int:
    """A word's points: those of its letters, doubled if the word is long."""
    if slip == "qu is one letter":
        word = word.replace("qu", "q")
    letters = set(word) if slip == "a letter scores once" else word
    points = sum(_points_for(letter, slip) for letter in letters)
    is_long = len(word) == 5 if slip == "only five is long" else len(word) >= 5
    return 2 * points if is_long else points


def _points_for(letter: str, slip: str) -> int:
    vowels = "aeiou" if slip == "y is no vowel" else "aeiouy"
    if letter in vowels:
        return 1
    return 10 if letter in "jqxz" else 2


def search(question: Question, slip: str = "") -> list[str]:
    """The words found on the question's grid, in the order in which they were given."""
    return _Search(question, slip).found()


class _Search:
    """One search of one grid."""

    def __init__(self, question: Question, slip: str) -> None:
        self._question = question
        self._slip = slip
        self._height = len(question.rows)
        self._width = len(question.rows[0])
        self._tiles = {
            (row, column): tile.lower()
            for row, tiles in enumerate(question.rows)
            for column, tile in enumerate(tiles)
            if tile
        }

    def found(self) -> list[str]:
        letters = set("".join(self._tiles.values()))
        found = []
        for word in self._question.words:
            if WILDCARD not in letters and not letters.issuperset(word.lower()):
                continue
            path = next(self._paths(word.lower(), []), None)
            if not path or not self._is_long_enough(word, path):
                continue
            found.append(word)
            if self._slip == "two ways are two words" and self._goes_both_ways_round(path):
                found.append(word)
            if self._slip == "a wildcard keeps its letter":
                self._tiles.update(path)
        return found

    def _is_long_enough(self, word: str, path: _Path) -> bool:
        least = self._question.min_length
        if self._slip == "tiles are counted":
            return len(path) >= least
        if self._slip == "one letter is never enough" and least == 1:
            return len(word) > 1
        if self._slip == "the minimum is too short" and least > 1:
            return len(word) > least
        return len(word) >= least

    def _goes_both_ways_round(self, path: _Path) -> bool:
        return self._question.wrap and len(path) > 1 and 2 in (self._height, self._width)

    def _paths(self, rest: str, path: _Path) -> Iterator[_Path]:
        """Each way to go on from a path, so as to spell the rest of a word."""
        if not rest:
            yield path
            return
        used = [cell for cell, _ in path]
        for cell, tile in self._tiles.items():
            for text in self._readings(tile, rest):
                if rest.startswith(text) and self._may_step_to(cell, used):
                    yield from self._paths(rest[len(text) :], [*path, (cell, text)])

    def _readings(self, tile: str, rest: str) -> list[str]:
        """The letters that a tile may stand for, when the rest of the word is still to spell."""
        if tile != WILDCARD:
            return [tile]
        if self._slip == "a wildcard is any tile":
            return [rest[0], "qu", ""]
        return [rest[0]]

    def _may_step_to(self, cell: _Cell, used: list[_Cell]) -> bool:
        if not used:
            return True
        return self._is_free(cell, used) and self._touch(used[-1], cell)

    def _is_free(self, cell: _Cell, used: list[_Cell]) -> bool:
        stands_still = cell == used[-1]
        if self._slip == "a cell wraps round to itself" and self._question.wrap and stands_still:
            return 1 in (self._height, self._width) and len(used) <= len(self._tiles)
        if self._tiles[cell] == WILDCARD:
            if self._slip == "a wildcard can be used again":
                return not stands_still
            if self._slip == "one wildcard a word":
                return all(self._tiles[each] != WILDCARD for each in used)
        return cell not in used

    def _touch(self, one: _Cell, other: _Cell) -> bool:
        down = abs(one[0] - other[0])
        across = abs(one[1] - other[1])
        if self._question.wrap:
            if self._slip == "corners do not wrap" and down > 1 and across > 1:
                return False
            across = min(across, self._width - across)
            if self._slip != "only the sides wrap":
                down = min(down, self._height - down)
        return down <= 1 and across <= 1
