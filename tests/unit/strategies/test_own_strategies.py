import threading
from time import sleep

import pytest

from ruzzle import Grid, RuzzleError, WordSet, solve
from ruzzle.strategies import load


def words_of(strategy, **options):
    result = solve("ab/cd", ["ab", "cd", "zz"], strategy=strategy, **options)
    return sorted(found.word for found in result.words), result.complete


def test_a_function_may_return_or_yield():
    assert words_of(lambda grid, words: {"ab"}) == (["ab"], True)
    assert words_of(lambda grid, words: (w for w in words if w != "zz")) == (["ab", "cd"], True)


def test_a_class_is_prepared_once_and_may_take_an_observer():
    class Counting:
        def __init__(self, words):
            self.words = list(words)

        def search(self, grid, observer=None):
            observer((0, 0), 1)
            return self.words

    steps = []
    strategy = load(Counting)(WordSet(["a"]))
    assert list(strategy.search(Grid(["a"]), lambda *step: steps.append(step))) == ["a"]
    assert steps == [((0, 0), 1)]


def test_repeats_are_seen_raw_but_scored_once():
    assert list(load(lambda g, w: ["a", "a"])(WordSet()).search(Grid(["a"]))) == ["a", "a"]
    assert words_of(lambda grid, words: ["ab", "ab"]) == (["ab"], True)


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (lambda grid, words: None, "Is a `return` missing"),
        (lambda grid, words: "ab", r"Return \['ab'\]"),
        (lambda grid, words: True, "returned True, not a list"),
        (lambda grid, words: [("a", "b")], "must be a string"),
        (lambda grid: [], "two arguments"),
        (dict, "needs __init__"),
        (lambda grid, words: ["zz"], "'zz', which is not on the board"),
        (lambda grid, words: ["ac"], "'ac', which is not in the word list"),
        ("fastest", "unknown strategy 'fastest'; choose from path-generation"),
        ("absent.py", "absent.py: no such file"),
    ],
)
def test_a_slip_gets_a_message(strategy, message):
    with pytest.raises(RuzzleError, match=message):
        words_of(strategy)


def test_a_function_that_never_ends_is_stopped_and_keeps_its_words():
    stopped = threading.Event()

    def endless(grid, words):
        yield "ab"
        try:
            while True:
                sleep(0.001)
        finally:
            stopped.set()

    assert words_of(endless, time_limit=0.2) == (["ab"], False)
    assert stopped.wait(10)


def test_a_file_is_stopped_even_where_python_cannot_interrupt_it(tmp_path):
    (tmp_path / "stuck.py").write_text(
        "def solve(grid, words):\n    yield 'ab'\n    sum(range(10**15))\n"
    )
    assert words_of(str(tmp_path / "stuck.py"), time_limit=1.5) == (["ab"], False)


def test_a_module_is_named_with_a_colon():
    assert words_of("ruzzle.dojo.gallery:Right") == (["ab", "cd"], True)
