import threading
from functools import partial
from time import sleep

import pytest

from ruzzle import Grid, RuzzleError, WordSet, solve
from ruzzle.user_code.strategies import load_strategy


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
    strategy = load_strategy(Counting)(WordSet(["a"]))
    assert list(strategy.search(Grid(["a"]), lambda *step: steps.append(step))) == ["a"]
    assert steps == [((0, 0), 1)]


def test_each_kind_of_code_is_handed_the_grid():
    def first_row(grid, words):
        return ["".join(grid.rows[0])]

    class Plain:
        def __init__(self, words):
            self.words = words

        def search(self, grid):
            return first_row(grid, self.words)

    class Observed(Plain):
        def search(self, grid, observer=None):
            return super().search(grid)

    assert words_of(first_row) == words_of(Plain) == words_of(Observed) == (["ab"], True)


def test_repeats_are_seen_raw_but_scored_once():
    assert list(load_strategy(lambda g, w: ["a", "a"])(WordSet()).search(Grid(["a"]))) == ["a", "a"]
    assert words_of(lambda grid, words: ["ab", "ab"]) == (["ab"], True)


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (lambda grid, words: None, "Is a `return` missing"),
        (lambda grid, words: "ab", r"returned 'ab'.* Return \['ab'\]"),
        (lambda grid, words: "", r"Return \[\]"),
        (lambda grid, words: True, "returned True. Return a list"),
        (lambda grid, words: [("a", "b")], r"gave \('a', 'b'\) as a word.* must be a string"),
        (lambda grid: [], "two arguments"),
        (dict, "needs __init__"),
        (lambda grid, words: ["zz"], "'zz', which is not on the board"),
        (lambda grid, words: ["ac"], "'ac', which is not in the word list"),
        ("fastest", "unknown strategy 'fastest'; choose from path-generation"),
        ("absent.py", "absent.py: no such file"),
        (r"C:\kata\solution", "unknown strategy .*FILE.py"),
    ],
)
def test_a_slip_gets_a_message(strategy, message):
    with pytest.raises(RuzzleError, match=message):
        words_of(strategy)


def test_a_class_that_can_search_must_still_take_the_words():
    class Wordless:
        def search(self, grid):
            return []

    with pytest.raises(RuzzleError, match=r"Wordless needs __init__\(self, words\)"):
        words_of(Wordless)


def test_a_message_names_the_code_that_slipped():
    def forgetful(grid, words):
        pass

    class Forgetful:
        def __init__(self, words):
            pass

        def search(self, grid):
            pass

    names = {forgetful: "forgetful", Forgetful: "Forgetful.search", partial(forgetful): "solve"}
    for code, name in names.items():
        with pytest.raises(RuzzleError, match=f"^{name} returned None"):
            words_of(code)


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


def test_a_file_beside_it_hides_a_module_only_if_spelt_the_same(tmp_path):
    (tmp_path / "String.py").write_text("")
    (tmp_path / "mine.py").write_text(
        "import string\ndef solve(grid, words): return [string.ascii_lowercase[:2]]"
    )
    assert words_of(str(tmp_path / "mine.py")) == (["ab"], True)
