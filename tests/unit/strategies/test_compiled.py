import pytest

from ruzzle import Grid, WordSet, solve

pytest.importorskip("numba")

from ruzzle.strategies.compiled import Compiled, strategy
from ruzzle.strategies.compiled.trie import NO_WORD, build


def test_the_trie_is_numbered_level_by_level():
    trie = build(["a", "ab", "ad", "cd"])
    assert "".join(map(chr, trie.letter[1:])) == "acbdd"
    assert trie.parent.tolist() == [0, 0, 0, 1, 1, 2]
    assert trie.first_child.tolist() == [1, 3, 5, 6, 6, 6, 6]
    assert trie.word.tolist() == [NO_WORD, 0, NO_WORD, 1, 2, 3]
    assert trie.words_below.tolist() == [4, 3, 1, 1, 1, 1]


def test_a_walk_that_pauses_at_every_try_finds_the_same(monkeypatch):
    monkeypatch.setattr(strategy, "_TRIES_AT_A_TIME", 1)
    monkeypatch.setattr(strategy, "_PATIENCE", 1)
    found = Compiled(WordSet(["cab", "cad", "ca", "caz", "dab"])).search(Grid.parse("ab/cd"))
    assert sorted(found) == ["ca", "cab", "cad", "dab"]


def test_a_board_of_one_letter_with_words_to_match_and_words_that_cannot():
    words = ["a" * length for length in (*range(1, 11), 100)]
    result = solve("a" * 144, [*words, "a" * 30 + "b"], rules="kata", strategy="compiled")
    assert (sorted(found.word for found in result.words), result.complete) == (words, True)
