"""What the steps mean. The first scenario's are here as an example; the rest are yours to write."""

from pytest_bdd import given, scenarios, then

from solution import Grid, solve

# This makes a test of every scenario in every file under features/.
scenarios("../features")


# What a step returns becomes the fixture that `target_fixture` names.
@given("a 1x1 grid", target_fixture="grid")
def one_cell():
    return Grid((("a",),))


@given("an empty word set", target_fixture="words")
def no_words():
    return []


# A later step asks for a fixture by having an argument of that name.
@then("no word is found")
def nothing_is_found(grid, words):
    assert sorted(solve(grid, words)) == []
