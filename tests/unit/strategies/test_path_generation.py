from itertools import islice

import pytest

from ruzzle import Grid
from ruzzle.strategies.path_generation import PathGeneration, paths


@pytest.mark.parametrize(
    ("board", "counts"),
    [
        ("ab/cd", [4, 12, 24, 24, 0]),
        ("abc/def/ghi", [9, 40, 160, 496, 1208, 2240, 2984, 2384, 784]),
        ("abcd/efgh/ijkl/mnop", [16, 84, 408, 1764, 6712]),
    ],
)
def test_it_generates_every_path_once(board, counts):
    grid = Grid.parse(board)
    for length, count in enumerate(counts, 1):
        spelt = [grid.spell(path) for path in paths(grid, length)]
        assert len(spelt) == len(set(spelt)) == count


def test_short_words_come_first(watch):
    assert watch(PathGeneration, "ab/cd", ["abc", "d", "cb"])[0] == ["d", "cb", "abc"]


def test_it_does_not_prune(watch):
    # Paths of one cell, then of two, then of three; each round walks the shorter ones again.
    assert len(watch(PathGeneration, "ab/cd", ["zzz"])[1]) == 4 + (4 + 12) + (4 + 12 + 24)


def test_it_stops_at_the_longest_word(watch):
    assert watch(PathGeneration, "ab", ["z"])[1] == [("a", 1), ("b", 1)]
    assert watch(PathGeneration, "ab", [])[1] == []


def test_it_stops_at_the_number_of_cells(watch):
    assert watch(PathGeneration, "a", ["zzz"])[1] == [("a", 1)]


def test_it_stops_sooner_if_asked(watch):
    found, steps = watch(PathGeneration, "ab/cd", ["ab", "abc"], max_length=2)
    assert (found, max(depth for _, depth in steps)) == (["ab"], 2)


def test_paths_come_one_at_a_time_however_many_there_are():
    assert [len(path) for path in islice(paths(Grid(["a" * 30] * 30), 25), 2)] == [25, 25]
