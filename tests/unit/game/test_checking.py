import pytest

from ruzzle import RuzzleError, check


def test_a_verdict_is_true_only_for_a_valid_word():
    assert check("ca/ts", "cat", ["cat"])
    assert not check("ca/ts", "act", ["cat"])


def test_half_a_tile_is_not_on_the_board():
    assert check("(qu)i/te", "uit", ["uit"]).reason == "not on the board: no tile starts UIT"


BOARD = "c:DL a t / t:TW s ."


def test_a_word_scores_along_the_path_given_and_not_its_best():
    # C is worth 4, A and T 1 each.
    plain = check(BOARD, "cat", ["cat"], path=[(0, 0), (0, 1), (0, 2)])
    tripled = check(BOARD, "CAT", ["cat"], path=[[0, 0], [0, 1], [1, 0]])
    assert (plain.score, plain.path) == (10, ((0, 0), (0, 1), (0, 2)))
    assert tripled.score == 30


def test_a_path_follows_the_rules_of_the_game():
    path = [(0, 0), (0, 1), (1, 0), (1, 1)]
    assert check("qi/te", "quite", ["quite"], rules="boggle", path=path).score == 2
    assert check("qi/te", "quite", ["quite"], path=path).reason == "the path spells QITE"


@pytest.mark.parametrize(
    ("word", "path", "reason"),
    [
        ("cat", [], "the path is empty"),
        ("cat", [(0, 0), (-1, 0)], "there is no tile at [-1, 0]"),
        ("cat", [(0, 1), (1, 2)], "there is no tile at [1, 2]"),
        ("tat", [(1, 0), (0, 1), (1, 0)], "the path uses [1, 0] twice"),
        ("cat", [(0, 0), (0, 2)], "[0, 2] does not touch [0, 0]"),
        ("cat", [(0, 0), (0, 1), (1, 1)], "the path spells CAS"),
        ("cas", [(0, 0), (0, 1), (1, 1)], "not in the word list"),
        ("a", [(0, 1)], "too short: the minimum is 2 letters"),
    ],
)
def test_a_refused_path_gives_its_reason(word, path, reason):
    verdict = check(BOARD, word, ["a", "cat", "tat"], path=path)
    assert (verdict.valid, verdict.score, verdict.reason) == (False, 0, reason)


@pytest.mark.parametrize("path", [3, "00 01", [0, 1], [(0, 0, 0)], [(0.5, 1)], [None]])
def test_a_path_that_is_not_a_list_of_cells_is_an_error(path):
    with pytest.raises(RuzzleError, match="a path must be"):
        check(BOARD, "cat", ["cat"], path=path)
