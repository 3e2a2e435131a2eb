from itertools import count
from math import prod

import pytest
from hypothesis import given, settings

from ruzzle import Grid, Rules, RuzzleError, WordSet, check, solve
from ruzzle.deadline import Deadline
from ruzzle.game import solver
from ruzzle.game.rules import RULES
from ruzzle.game.scoring import Scorer
from tests.arbitrary import games
from tools.oracle import routes

VALUES = {"a": 1, "b": 4, "c": 4, "q": 10, "u": 2, "я": 1}


def ruzzle_score(grid, route):
    """The formula, written out again."""
    bonuses = [grid.bonuses.get(cell) for cell in route]
    tiles = [sum(VALUES[letter] for letter in grid[cell]) for cell in route]
    letters = sum(t * {"DL": 2, "TL": 3}.get(b, 1) for t, b in zip(tiles, bonuses, strict=True))
    factor = prod({"DW": 2, "TW": 3}.get(bonus, 1) for bonus in bonuses)
    return letters * factor + 5 * max(0, len(grid.spell(route)) - 4)


def steps_to_score(grid, word, rules=RULES["ruzzle"]):
    steps = []
    assert list(Scorer(grid, rules).improving(word, lambda: steps.append(None)))
    return len(steps)


@settings(max_examples=150)
@given(games(side=4, bonuses=True))
def test_each_word_comes_with_the_best_of_all_its_paths(game):
    grid, words = game
    paths = {word: list(routes(grid.rows, word)) for word in words if len(word) >= 2}
    best = {w: max(ruzzle_score(grid, p) for p in paths[w]) for w in paths if paths[w]}
    result = solve(grid, words)
    assert {found.word: found.score for found in result.words} == best
    assert result.total == sum(best.values())
    for found in result.words:
        assert found.path in paths[found.word]
        assert ruzzle_score(grid, found.path) == found.score
    for word in paths:
        assert check(grid, word, words).score == best.get(word, 0)


def test_a_word_on_a_board_without_bonuses_comes_with_its_path():
    assert solve("ca/ts", ["cat"]).words == (("cat", 4 + 1 + 1, ((0, 0), (0, 1), (1, 0))),)


def test_a_word_is_scored_after_a_wrong_turn_where_letters_are_worth_nothing():
    # Only the path that starts at the far end has three As before the B.
    assert solve("baaa/", ["aaab"], rules="boggle").total == 1


def test_a_later_path_wins_by_a_letter_bonus_that_lies_ahead():
    assert solve("a:DW z . a z:TL /", ["az"]).total == 1 + 10 * 3


def test_a_later_path_wins_by_multiplying_two_word_bonuses():
    assert solve("a a a:DW a:TW /", ["aa"]).total == (1 + 1) * 2 * 3


@pytest.mark.parametrize("bonus", ["DL", "TL", "DW", "TW"])
@pytest.mark.parametrize(("rows", "end"), [(["aaaaaa"], (0, 5)), (["a"] * 6, (5, 0))])
def test_a_path_is_left_at_once_if_the_bonuses_in_reach_could_only_tie(rows, end, bonus):
    # No three cells take in both ends. The first path has one, so five other starts are in vain.
    assert steps_to_score(Grid(rows, {(0, 0): bonus, end: bonus}), "aaa") == 3 + 5


def test_a_word_worth_nothing_is_not_walked_on_every_path():
    worthless = Rules("worthless", letter_values={"en": {"a": 0}})
    assert steps_to_score(Grid(["aaaaaa"], {(0, 0): "TW"}), "aaa", worthless) == 3 + 5


def test_bonuses_that_count_for_nothing_cost_no_search():
    assert steps_to_score(Grid.parse("aa/aa:TW"), "aaa", RULES["boggle"]) == 0


def test_words_come_best_first_then_longest_then_in_order():
    result = solve("ca/ts", ["act", "cat", "cats", "at", "ca"], rules="boggle", min_length=2)
    assert [found.word for found in result.words] == ["cats", "act", "cat", "at", "ca"]


def test_the_lengths_can_be_narrowed():
    result = solve("ca/ts", ["at", "cat", "cats"], min_length=3, max_length=3)
    assert [found.word for found in result.words] == ["cat"]
    assert check("ca/ts", "cats", ["cats"], max_length=3).reason.startswith("too long")


def test_the_word_set_s_language_decides_how_the_grid_folds():
    result = solve(Grid.parse("añ/os"), WordSet(["año", "ano"], language="es"))
    assert [found.word for found in result.words] == ["año"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"time_limit": "3"}, "must be a number"),
        ({"time_limit": 0}, "more than 0 seconds"),
        ({"time_limit": float("nan")}, "more than 0 seconds"),
        ({"min_length": 4, "max_length": 3}, "maximum length, 3, is below the minimum, 4"),
    ],
)
def test_limits_that_leave_nothing_are_refused(options, message):
    with pytest.raises(RuzzleError, match=message):
        solve("ab", ["ab"], **options)


def test_ctrl_c_keeps_the_words_found_so_far():
    def interrupted(grid, words):
        yield "ab"
        raise KeyboardInterrupt

    result = solve("ab/cd", ["ab", "cd"], strategy=interrupted)
    assert ([found.word for found in result.words], result.complete) == (["ab"], False)


def test_a_word_put_off_at_first_still_gets_its_best_path(monkeypatch):
    monkeypatch.setattr(solver, "_FIRST_TRY_SECONDS", 1e-9)
    scoresheet = solver.Scoresheet(Grid.parse("aa/aa:TW"), RULES["ruzzle"], Deadline(None))
    scoresheet.fill(["aa"])
    assert scoresheet.result(complete=True).total == 6


def test_bonuses_do_not_make_a_board_of_one_letter_slow():
    grid = Grid(["a" * 12] * 12, {(0, 0): "TW", (11, 11): "TW", (5, 5): "DL"})
    result = solve(grid, ["a" * 10], time_limit=30)
    assert (result.total, result.complete) == (11 * 3 + 30, True)


def test_the_search_for_best_paths_obeys_the_time_limit(monkeypatch):
    # A clock that moves only when it is read, so that a busy machine changes nothing.
    monkeypatch.setattr("ruzzle.deadline.perf_counter", count(step=0.0002).__next__)
    every_third = {(r, c): "TL" for r in range(0, 30, 3) for c in range(0, 30, 3)}
    grid, words = Grid(["a" * 30] * 30, every_third), ["a" * 40, "aa"]
    result = solve(grid, words, time_limit=0.3)
    assert ([found.word for found in result.words], result.complete) == (words, False)
    verdict = check(grid, words[0], words, time_limit=0.1)
    assert (verdict.valid, verdict.complete) == (True, False)
