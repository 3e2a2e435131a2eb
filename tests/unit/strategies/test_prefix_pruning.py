import pickle

import pytest

from ruzzle import Grid, WordSet
from ruzzle.strategies import lazy_trie
from ruzzle.strategies.prefix_pruning import PrefixPruning


def test_it_leaves_a_path_that_no_word_continues(watch):
    assert watch(PrefixPruning, "ab/cd", ["abz", "zoo"]) == ([], [("a", 1), ("b", 2)])


def test_words_with_one_prefix_share_its_steps(watch):
    steps = [("a", 1), ("b", 2), ("c", 3), ("d", 3)]
    assert watch(PrefixPruning, "ab/cd", ["abc", "abd"]) == (["abc", "abd"], steps)


def test_it_does_not_walk_again_for_words_already_found(watch):
    words = ["a" * length for length in range(1, 11)]
    found, steps = watch(PrefixPruning, "a" * 144, words)
    assert (found, len(steps)) == (words, 10)


def test_a_word_with_another_prefix_does_not_keep_a_finished_one_open(watch):
    assert watch(PrefixPruning, "aa/aa", ["aa", "zoo"]) == (["aa"], [("a", 1), ("a", 2)])


@pytest.mark.parametrize(
    ("board", "word"),
    [("a" * 16, "a" * 15 + "b"), ("a" * 16, "a" * 17), ("aaaa.b/aaaa../aaaa..", "a" * 11 + "b")],
)
def test_it_soon_gives_up_a_word_that_the_grid_cannot_hold(watch, board, word):
    found, steps = watch(PrefixPruning, board, [word])
    assert found == []
    assert len(steps) < 1000


def test_giving_up_one_word_loses_no_other(watch, monkeypatch):
    monkeypatch.setattr(lazy_trie, "_VISITS_BEFORE_CHECK", 1)
    found, _ = watch(PrefixPruning, "aaa/aaa/aab", ["aa", "aaaz", "aaazz", "aaaaaaaab", "ba"])
    assert sorted(found) == ["aa", "aaaaaaaab", "ba"]


def test_it_takes_the_same_steps_each_time_and_however_the_words_are_kept():
    def steps(words):
        taken = []
        list(PrefixPruning(words).search(Grid.parse("ab/cd"), lambda *step: taken.append(step)))
        return taken

    words = WordSet(["az", "b", "cab"])
    as_text = pickle.loads(pickle.dumps(words))
    right = [((0, 0), 1), ((0, 1), 1), ((1, 0), 1), ((0, 0), 2), ((0, 1), 3)]
    assert steps(as_text) == steps(as_text) == steps(words) == right


def test_it_is_untouched_by_later_changes_to_the_words():
    words = WordSet(["ab"])
    strategy = PrefixPruning(words)
    words.subtract(["ab"])
    assert list(strategy.search(Grid.parse("ab"))) == ["ab"]
