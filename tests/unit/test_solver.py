from math import prod

import pytest
from hypothesis import given, settings

from ruzzle import Grid, RuzzleError, WordSet, check, solve, solver
from ruzzle.deadline import Deadline
from ruzzle.rules import RULES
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
    "options", [{"time_limit": 0}, {"time_limit": float("nan")}, {"min_length": 4, "max_length": 3}]
)
def test_limits_that_leave_nothing_are_refused(options):
    with pytest.raises(RuzzleError):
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


def test_the_search_for_best_paths_obeys_the_time_limit():
    every_third = {(r, c): "TL" for r in range(0, 30, 3) for c in range(0, 30, 3)}
    grid, words = Grid(["a" * 30] * 30, every_third), ["a" * 40, "aa"]
    result = solve(grid, words, time_limit=0.3)
    assert ([found.word for found in result.words], result.complete) == (words, False)
    verdict = check(grid, words[0], words, time_limit=0.1)
    assert (verdict.valid, verdict.complete) == (True, False)
