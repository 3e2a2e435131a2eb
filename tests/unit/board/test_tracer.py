from hypothesis import given

from ruzzle import Grid
from ruzzle.board.tracer import Tracer
from tests.arbitrary import games
from tools.oracle import routes


@given(games(side=4))
def test_it_finds_every_path_that_the_oracle_finds(game):
    grid, words = game
    tracer = Tracer(grid)
    for word in words:
        right = list(routes(grid.rows, word))
        assert list(tracer.paths(word)) == right
        assert tracer.easy_path(word) in (None, *right[:1])
        assert tracer.could_hold(word) or not right


def test_the_quick_test_counts_letters_and_knows_what_touches():
    tracer = Tracer(Grid.parse("aa.b/"))
    assert [tracer.could_hold(word) for word in ("aa", "aaa", "ab")] == [True, False, False]


def test_the_quick_test_knows_that_a_word_cannot_leave_its_island():
    tracer = Tracer(Grid.parse("aa.a/aa.a"))
    assert [tracer.could_hold("a" * length) for length in (4, 5)] == [True, False]
