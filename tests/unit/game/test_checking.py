from ruzzle import check


def test_a_verdict_is_true_only_for_a_valid_word():
    assert check("ca/ts", "cat", ["cat"])
    assert not check("ca/ts", "act", ["cat"])


def test_half_a_tile_is_not_on_the_board():
    assert check("(qu)i/te", "uit", ["uit"]).reason == "not on the board: no tile starts UIT"
