from itertools import product

import pytest

from ruzzle import RuzzleError, WordSet
from ruzzle.batch.best import HillClimber
from ruzzle.board.size import Size
from ruzzle.deadline import Deadline
from ruzzle.game.rules import RULES
from tools.oracle import words_on

pytest.importorskip("numba")

WORDS = ["tat", "teat", "eat", "tea", "ate", "tete", "attet", "tate"]
POINTS = {3: 100, 4: 400, 5: 800}


def best(size, seconds=None, words=WORDS, rules="word-hunt"):
    climber = HillClimber(WordSet(words), RULES[rules], size, 1, print)
    return climber.search(Deadline(seconds), 1, lambda total: None)


def total(rows):
    return sum(POINTS[len(word)] for word in words_on(rows, WORDS))


def test_it_finds_the_optimum_that_trying_every_board_finds():
    optimum = max(total([tiles[:3], tiles[3:]]) for tiles in product("aet", repeat=6))
    found = best(Size(3, 2))
    assert (found.total, total(found.grid.rows), found.complete) == (optimum, optimum, True)


def test_a_seed_repeats_the_search():
    assert best(Size(2, 2)) == best(Size(2, 2))


def test_out_of_time_it_still_has_a_board_and_its_true_total():
    found = best(Size(7, 7), 1e-6)
    assert (found.total, found.complete) == (total(found.grid.rows), False)


@pytest.mark.parametrize("options", [{"words": []}, {"rules": "kata"}])
def test_with_no_points_to_be_had_there_is_no_best(options):
    with pytest.raises(RuzzleError):
        best(Size(2, 2), **options)


def test_a_letter_that_only_follows_q_is_tried_too():
    assert best(Size(2, 2), words=["quit"]).total == 400
