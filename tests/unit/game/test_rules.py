import pytest

from ruzzle import Grid, Rules, RuzzleError, solve
from ruzzle.game.rules import RULES, rules_for


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("kata", [0] * 10),
        ("ruzzle", [0, 0, 0, 0, 5, 10, 15, 20, 25, 30]),
        ("boggle", [0, 0, 1, 1, 2, 3, 5, 11, 11, 11]),
        ("word-hunt", [0, 0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
    ],
)
def test_points_for_one_to_ten_letters(name, points):
    assert [RULES[name].points_for_length(length) for length in range(1, 11)] == points


def test_each_game_s_shortest_word_lone_q_and_round():
    assert {name: (r.min_length, r.q_means_qu, r.round_seconds) for name, r in RULES.items()} == {
        "kata": (1, False, 120),
        "ruzzle": (2, False, 120),
        "boggle": (3, True, 180),
        "big-boggle": (4, True, 180),
        "word-hunt": (3, False, 80),
    }


def test_letter_values_go_by_language():
    assert RULES["ruzzle"].plain_scores(["zucca"], "en") == [10 + 2 + 4 + 4 + 1 + 5]
    assert RULES["ruzzle"].plain_scores(["zucca"], "it") == [8 + 3 + 2 + 2 + 1 + 5]


def test_a_letter_that_the_table_lacks_is_worth_one_with_a_remark():
    assert RULES["ruzzle"].value("kw", "es") == 2
    grid = Grid.parse("kw/ab", language="es")
    assert RULES["ruzzle"].remarks(grid) == ["not among the Spanish letters, so worth 1 each: K W"]


def test_in_a_language_with_no_table_every_letter_is_worth_one():
    assert Rules("house", letter_values={"en": {"z": 10}}).value("zucca", "it") == 5


def test_a_game_s_own_table_decides_which_letters_get_a_remark():
    house = Rules("house", letter_values={"en": {"a": 1}})
    assert house.remarks(Grid.parse("ab")) == ["not among the English letters, so worth 1 each: B"]


@pytest.mark.parametrize(
    ("board", "ending"), [("абвгд/ежзик/zzzzz", ""), ("абвгд/ежзик/лzzzz", " ...")]
)
def test_a_remark_names_ten_letters_at_most(board, ending):
    remark = "not among the English letters: А Б В Г Д Е Ж З И К" + ending
    assert RULES["boggle"].remarks(Grid.parse(board)) == [remark]


@pytest.mark.parametrize(
    ("board", "code", "name"), [("ко/та", "en", "English"), ("ca/ts", "ru", "Russian")]
)
def test_a_board_in_another_alphabet_points_to_the_language(board, code, name):
    remarks = RULES["ruzzle"].remarks(Grid.parse(board, language=code))
    assert remarks[-1] == f"no tile is among the {name} letters; is that the right language?"


def test_bonuses_count_only_where_letters_do():
    grid = Grid.parse("c:TW a / t s")
    assert RULES["ruzzle"].remarks(grid) == []
    assert RULES["boggle"].remarks(grid) == ["bonus tiles count for nothing under boggle rules"]
    assert solve(grid, ["cat"], rules="boggle").total == 1


def test_a_lone_q_becomes_qu_and_keeps_its_bonus():
    assert str(RULES["boggle"].as_played(Grid.parse("q:DWi/te"), "en")) == "(qu):DWi/te"


def test_a_q_in_every_row_becomes_qu_and_the_grid_keeps_its_language():
    grid = RULES["boggle"].as_played(Grid.parse("qñ/eq"), "es")
    assert (grid.rows, grid.language) == ((("qu", "ñ"), ("e", "qu")), "es")


def test_rules_cannot_be_changed_and_can_be_keys():
    house = Rules("house", 3, {3: 10}, letter_values={"en": {"c": 7}})
    assert house in {house}
    with pytest.raises(AttributeError):
        house.min_length = 2


def test_a_user_can_define_a_game():
    house = Rules("house", 3, {3: 10}, 1, letter_values={"en": {"c": 7}})
    assert solve("c:DL a / t s", ["at", "cats"], rules=house).total == (14 + 1 + 1 + 1) + 10 + 1


def test_points_for_every_letter_need_no_table():
    assert Rules("count", points_per_extra_letter=1).points_for_length(4) == 4


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"min_length": 0}, "minimum length must be 1 or more, not 0"),
        ({"length_points": {3: -1}}, "whole numbers, 0 or more"),
        ({"length_points": {3: -1}, "letter_values": {"en": {"a": 1}}}, "whole numbers"),
        ({"points_per_extra_letter": 0.5}, "whole numbers"),
        ({"letter_values": {"a": 1}}, "letter_values go by language"),
        ({"letter_values": {"en": {"a": -1}}}, "whole numbers"),
    ],
)
def test_rules_that_make_no_sense_are_refused(options, message):
    with pytest.raises(RuzzleError, match=message):
        Rules("odd", **options)


def test_unknown_rules_list_the_known_ones():
    with pytest.raises(RuzzleError, match="unknown rules 'chess'; choose from ruzzle, boggle"):
        rules_for("chess")
