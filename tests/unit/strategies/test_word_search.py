from string import ascii_lowercase

from ruzzle.strategies.word_search import WordSearch


def test_a_word_with_any_letter_from_e_to_z_costs_no_step(watch):
    words = [f"abc{letter}" for letter in ascii_lowercase[4:]]
    assert watch(WordSearch, "AB/CD", words) == ([], [])


def test_a_word_that_starts_with_aa_falls_at_its_second_letter(watch):
    assert watch(WordSearch, "AB/CD", ["aabcd"]) == ([], [("a", 1)])


def test_a_word_on_the_grid_costs_a_step_a_letter(watch):
    assert watch(WordSearch, "AB/CD", ["cab"]) == (["cab"], [("c", 1), ("a", 2), ("b", 3)])


def test_it_backs_up_from_a_wrong_turn(watch):
    steps = [("a", 1), ("b", 2), ("b", 2), ("d", 3)]
    assert watch(WordSearch, "cbabd/", ["abd"]) == (["abd"], steps)


def test_it_stops_at_the_first_path(watch):
    assert watch(WordSearch, "aa/aa", ["aa"]) == (["aa"], [("a", 1), ("a", 2)])
