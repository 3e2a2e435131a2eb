from random import Random
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ruzzle import Grid, WordSet
from ruzzle.dojo.grading.disguises import Search, disguises_of
from ruzzle.game.small_boards import small_rounds
from tools import oracle


def search_of(grid, words):
    return Search(grid, words, None, sorted(oracle.words_on(grid.rows, list(words))))


@given(st.integers(0, 10_000), st.integers(0, 15))
def test_a_disguised_case_expects_what_the_rules_allow(seed, shape):
    case = small_rounds(32, seed)[shape]
    words = WordSet(case.words)
    sitting = [search_of(Grid(rows), words) for rows in case.boards]
    for disguised in disguises_of(sitting, Random(seed)):
        for old, new in zip(sitting, disguised, strict=True):
            assert new.expected == search_of(new.grid, new.words).expected
            assert len(new.expected) == len(old.expected)
            for old_tile, new_tile in zip(
                sum(old.grid.rows, ()), sum(new.grid.rows, ()), strict=True
            ):
                if len(old_tile) > 1 or "q" in (old_tile, new_tile):
                    assert new_tile == old_tile
        assert disguised[0].words is disguised[1].words


@pytest.mark.parametrize(
    ("letters", "language"), [("a", "en"), ("z", "en"), (ascii_lowercase, "en"), ("кот", "ru")]
)
def test_most_letters_change_however_many_there_are(letters, language):
    search = search_of(Grid([letters], language=language), WordSet([letters], language=language))
    for [new] in disguises_of([search], Random(1)):
        [word] = new.expected
        assert sum(map(str.__ne__, letters, word)) > len(letters) / 2
        assert new.grid.rows == (tuple(word),)
