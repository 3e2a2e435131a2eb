from pytest_bdd import given, parsers, scenarios, then

from solution import Grid, solve

scenarios("../features")


@given("a 1x1 grid", target_fixture="grid")
def one_cell():
    return Grid((("a",),))


@given(parsers.parse("a {width:d}x{height:d} grid '{tiles}'"), target_fixture="grid")
def a_grid(width, height, tiles):
    rows = tuple(tuple(row) for row in tiles.split("/"))
    assert (len(rows[0]), len(rows)) == (width, height)
    return Grid(rows)


@given("an empty word set", target_fixture="words")
def no_words():
    return []


@given(parsers.parse("a word set containing '{listed}'"), target_fixture="words")
def some_words(listed):
    return listed.split("', '")


@then("no word is found")
def nothing_is_found(grid, words):
    assert sorted(solve(grid, words)) == []


@then(parsers.parse("the '{word}' word is found"))
@then(parsers.parse("only the '{word}' word is found"))
def one_word_is_found(grid, words, word):
    assert sorted(solve(grid, words)) == [word]


@then(parsers.parse("the '{first}' and the '{second}' word are found"))
def two_words_are_found(grid, words, first, second):
    assert sorted(solve(grid, words)) == sorted([first, second])
