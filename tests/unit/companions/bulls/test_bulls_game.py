import pickle
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ruzzle import RuzzleError
from ruzzle.companions.bulls import Answer, ContradictionError, Game, score
from ruzzle.companions.bulls.game import written
from ruzzle.companions.bulls.notation import read_answer, read_clue

MASTERMIND = Game(repeats=True)
codes = st.text("123456", min_size=4, max_size=4)


@given(codes, codes)
def test_scoring_agrees_with_crossing_digits_off(secret, guess):
    misses = [(ours, theirs) for ours, theirs in zip(secret, guess, strict=True) if ours != theirs]
    unused = [ours for ours, _ in misses]
    for _, theirs in misses:
        if theirs in unused:
            unused.remove(theirs)
    assert MASTERMIND.score(secret, guess) == (4 - len(misses), len(misses) - len(unused))


def test_codes_of_different_lengths_have_no_score():
    with pytest.raises(RuzzleError, match="differ in length"):
        score("123", "1234")


@pytest.mark.parametrize(
    ("game", "size"), [(Game(), 360), (MASTERMIND, 1296), (Game(4, "1234567890"), 5040)]
)
def test_the_codes_are_all_there_in_lexicographic_order(game, size):
    assert list(game.codes()) == sorted(set(game.codes()))
    assert len(list(game.codes())) == game.size == size


def test_the_other_order_takes_each_set_of_digits_in_turn():
    assert list(Game(2, "123", order="sets").codes()) == ["12", "21", "13", "31", "23", "32"]
    by_set = sorted(MASTERMIND.codes(), key=sorted)
    assert list(Game(repeats=True, order="sets").codes()) == by_set


@pytest.mark.parametrize("repeats", [False, True])
def test_any_legal_code_can_be_the_secret_and_a_seed_repeats_it(repeats):
    game = Game(2, "123", repeats)
    assert {game.random_code(seed) for seed in range(100)} == set(game.codes())
    assert MASTERMIND.random_code(7) == MASTERMIND.random_code(7)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"length": 0}, "from 1 to 100"),
        ({"length": 10**12, "repeats": True}, "from 1 to 100"),
        ({"length": 7}, "add digits, or allow repeats"),
        ({"digits": ""}, "list the digits in full"),
        ({"digits": "1-6"}, "list the digits in full"),
        ({"digits": "123451"}, "list 1 more than once"),
        ({"length": 9, "repeats": True}, "limit of 5,000,000 codes"),
        ({"order": "random"}, "unknown order"),
    ],
)
def test_an_unplayable_game_is_refused(rules, message):
    with pytest.raises(RuzzleError, match=message):
        Game(**rules)


@pytest.mark.parametrize(
    ("code", "reason"),
    [("123", "3 digits, not 4"), ("1237", "'7' is not one of"), ("1231", "it repeats 1")],
)
def test_an_illegal_code_is_refused_with_the_reason(code, reason):
    for pair in (code, "1234"), ("1234", code):
        with pytest.raises(RuzzleError, match=reason):
            Game().score(*pair)


@pytest.mark.parametrize("text", ["1,2", " 1 , 2 ", "1\t2", "1B2C", "1b 2c", str(Answer(1, 2))])
def test_an_answer_is_read_as_people_type_it(text):
    assert read_answer(text) == (1, 2)


@pytest.mark.parametrize("text", ["", "1", "12", "1,2,3", "-1,2", "1.2", "2 cows 1 bull", "2c1b"])
def test_an_unclear_answer_is_refused(text):
    with pytest.raises(RuzzleError, match="bulls, then cows"):
        read_answer(text)


@given(st.text() | st.text("12=, bc"))
def test_any_text_is_a_clue_or_is_refused(text):
    with suppress(RuzzleError):
        clue = read_clue(text)
        assert read_clue(written(clue)) == clue


def test_a_contradiction_can_cross_between_processes():
    error = pickle.loads(pickle.dumps(ContradictionError([("1234", (3, 1))])))
    assert str(error) == "no code in this game gives the answer 1234=3,1"
