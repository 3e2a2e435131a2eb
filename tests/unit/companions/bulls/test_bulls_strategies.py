from collections import Counter
from math import log2

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ruzzle import RuzzleError
from ruzzle.companions.bulls import (
    STRATEGIES,
    ContradictionError,
    Game,
    evaluate,
    next_guess,
    rating,
)

BASE, MASTERMIND, CLASSIC = Game(), Game(repeats=True), Game(digits="0123456789")
COSTS = {
    "first-consistent": lambda parts: 0,
    "minimax": max,
    "most-parts": lambda parts: -len(parts),
    "entropy": lambda parts: round(sum(size * log2(size) for size in parts), 7),
}
small_games = st.builds(
    Game,
    st.integers(1, 3),
    st.sampled_from(["123", "0123", "RGBY"]),
    st.booleans(),
    st.sampled_from(["lexicographic", "sets"]),
)


def fitting(game, clues):
    return [code for code in game.codes() if all(game.score(code, g) == a for g, a in clues)]


@pytest.mark.parametrize(
    ("game", "strategy", "total", "worst"),
    [
        (BASE, "first-consistent", 1493, 6),
        (Game(order="sets"), "first-consistent", 1502, 6),
        (BASE, "minimax", 1490, 5),
        (BASE, "most-parts", 1457, 5),
        (BASE, "entropy", 1450, 5),
        (MASTERMIND, "first-consistent", 7471, 9),
        (MASTERMIND, "minimax", 5801, 5),
        (MASTERMIND, "most-parts", 5668, 6),
        (MASTERMIND, "entropy", 5722, 6),
        (CLASSIC, "first-consistent", 28024, 9),
        (Game(digits="0123456789", order="sets"), "first-consistent", 28125, 9),
    ],
)
def test_the_known_results(game, strategy, total, worst):
    result = evaluate(game, strategy)
    assert (result.total, result.worst, result.sampled) == (total, worst, False)
    assert sum(result.spread.values()) == game.size
    assert result.answers == (11 if game.size == 360 else 14)


@pytest.mark.parametrize(("game", "bound"), [(BASE, 3), (Game(1, "1"), 1), (Game(1, "1234"), 2)])
def test_the_lower_bound_counts_sequences_of_answers(game, bound):
    assert evaluate(game, "first-consistent").lower_bound == bound


@given(small_games, st.sampled_from(STRATEGIES), st.data())
def test_a_move_is_the_one_that_the_definition_gives(game, strategy, data):
    codes = list(game.codes())
    secret, *guesses = data.draw(st.lists(st.sampled_from(codes), min_size=1, max_size=3))
    clues = [(guess, game.score(secret, guess)) for guess in guesses]
    left = fitting(game, clues)

    def rank(guess):
        parts = Counter(game.score(code, guess) for code in left).values()
        return COSTS[strategy](parts), guess not in left

    assert next_guess(game, clues, strategy) == (min(codes, key=rank), len(left), False)


def test_answers_to_a_long_code_do_not_overflow_a_byte():
    move = next_guess(Game(17, "01", repeats=True), [("0" * 17, (16, 0))], "first-consistent")
    assert move == ("0" * 16 + "1", 17, False)


def test_a_contradiction_names_only_the_answers_that_clash():
    clash = [("1234", (0, 4)), ("1256", (0, 3))]
    with pytest.raises(ContradictionError, match="1234=0,4 and 1256=0,3 contradict") as caught:
        next_guess(BASE, [("3456", (0, 2)), clash[0], *clash])
    assert caught.value.clues == clash


@pytest.mark.parametrize("answer", [(3, 2), (-1, 2)])
def test_an_answer_out_of_range_is_refused(answer):
    with pytest.raises(RuzzleError, match="4 digits cannot have"):
        next_guess(BASE, [("1234", answer)])


@pytest.mark.parametrize("strategy", list(rating.COSTS))
def test_with_too_much_to_rate_a_sample_still_finds_every_secret(monkeypatch, strategy):
    monkeypatch.setattr(rating, "PAIRS_PER_MOVE", 2000)
    result = evaluate(BASE, strategy)
    assert result.sampled
    assert sum(result.spread.values()) == 360
    assert evaluate(BASE, strategy) == result


def test_out_of_time_the_best_guess_so_far_is_made_and_marked():
    clues = [("0123", (0, 1))]
    move = next_guess(CLASSIC, clues, time_limit=1e-9)
    assert move.sampled
    assert move.guess in fitting(CLASSIC, clues)


def test_a_function_is_a_strategy():
    def last_consistent(codes, clues):
        assert codes == ["12", "13", "21", "23", "31", "32"]
        return fitting(game, clues)[-1]

    game = Game(2, "123")
    assert next_guess(game, [("12", (1, 0))], last_consistent) == ("32", 2, False)


@pytest.mark.parametrize(
    ("guess", "message"),
    [(None, "returned None"), ("1111", "not a legal code"), ("1234", "guessed 1234 again")],
)
def test_a_bad_guess_from_a_function_is_explained(guess, message):
    with pytest.raises(RuzzleError, match=message):
        evaluate(BASE, lambda codes, clues: guess)
