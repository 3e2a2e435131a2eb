"""Put the same question to a word-grid solver in a form for which it can have stored no answer."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from ruzzle.board import Grid
from ruzzle.strategies import DEFAULT, built_in
from ruzzle.text.languages import language_for
from ruzzle.words import WordSet

MOST_WORDS_TO_LIST = 100
_TRIES = 3
_DRAWS = 50


class Search(NamedTuple):
    """One call of a solver, with the answer that is expected of it."""

    grid: Grid
    words: WordSet
    seconds: float | None
    expected: list[str]


Sitting = Sequence[Search]
"""The searches that a solver makes in turn, from when its code is loaded."""


def disguises_of(sitting: Sitting, random: Random) -> Iterator[Sitting]:
    """A few forms of a sitting. Stored answers fail them all, and honest code passes at least one.

    With other letters, a case is the same case, so it asks for no further rule. A solver may
    have been made for one dictionary, so that is first kept, and the tiles are shuffled.
    """
    if any(len(search.words) > MOST_WORDS_TO_LIST for search in sitting):
        yield [_shuffled(search, random) for search in sitting]
    for _ in range(_TRIES):
        yield _with_other_letters(sitting, _new_letters(sitting, random))


def is_answered(search: Search, found: list[str]) -> bool:
    """Whether these sorted words will do as the answer to a disguised search.

    A coach's rung that has passed an unusual answer may not care which words come. Any words
    will then do, if there are as many.
    """
    if found == search.expected:
        return True
    is_alike = len(found) == len(search.expected) and all(word in search.words for word in found)
    return is_alike and search.expected != _by_the_usual_rules(search.grid, search.words)


def _by_the_usual_rules(grid: Grid, words: WordSet) -> list[str]:
    return sorted(built_in(DEFAULT)(words).search(grid))


def _shuffled(search: Search, random: Random) -> Search:
    old = [tile for row in search.grid.rows for tile in row]
    tiles = iter(random.sample(old, len(old)))
    rows = [list(islice(tiles, len(row))) for row in search.grid.rows]
    grid = Grid(rows, language=search.grid.language)
    return search._replace(grid=grid, expected=_by_the_usual_rules(grid, search.words))


def _new_letters(sitting: Sitting, random: Random) -> dict[int, str]:
    """A table for `str.translate`. It spares q and u, and the letters of a tile such as `th`."""
    tiles = {tile for search in sitting for row in search.grid.rows for tile in row}
    used = set("".join(tiles)).union(*("".join(search.words) for search in sitting))
    spared = set("qu").union(*(tile for tile in tiles if len(tile) > 1))
    alphabet = set(ascii_lowercase)
    if not used <= alphabet:
        alphabet = used | language_for(sitting[0].words.language).alphabet
    old = sorted(used - spared)
    new = _drawn(old, sorted(alphabet - spared), random)
    return dict(zip(map(ord, old), new, strict=True))


def _drawn(old: list[str], free: list[str], random: Random) -> list[str]:
    """A new letter for each old one. Few stay as they were, and none if that can soon be had."""

    def unchanged(new: list[str]) -> int:
        return sum(map(str.__eq__, old, new))

    draws = []
    for _ in range(_DRAWS):
        draws.append(random.sample(free, len(old)))
        if not unchanged(sorted(draws[-1])):
            break
    # Code may depend on the order in which the words come, so keep that if there is room.
    in_order = min(map(sorted, draws), key=unchanged)
    return in_order if unchanged(in_order) <= len(old) / 2 else min(draws, key=unchanged)


def _with_other_letters(sitting: Sitting, table: dict[int, str]) -> Sitting:
    # A solver is prepared again for each new word set, so words that were used twice stay one set.
    word_sets = {id(search.words.snapshot()): search.words for search in sitting}
    changed = {
        key: WordSet((word.translate(table) for word in words), language=words.language)
        for key, words in word_sets.items()
    }
    searches = []
    for grid, words, seconds, expected in sitting:
        rows = [[tile.translate(table) for tile in row] for row in grid.rows]
        new_grid = Grid(rows, grid.bonuses, language=grid.language)
        new_expected = sorted(word.translate(table) for word in expected)
        searches.append(Search(new_grid, changed[id(words.snapshot())], seconds, new_expected))
    return searches
