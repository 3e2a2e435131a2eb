"""Code that tries every path meets the second wall early, and no right code is taken for it."""

import pytest

from ruzzle import Grid, WordSet
from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.fixtures.under_test import UnderTest
from ruzzle.dojo.fixtures.walls import HopelessError, stop_if_hopeless, why_it_is_slow
from ruzzle.dojo.judge import judge
from ruzzle.user_code.failures import MemoryLimitError
from tests.exercises import right_solution, write
from tools.oracle import ROOT

FOUR = Grid.parse("pers/latg/sine/ters")
FIVE = Grid.parse("ligdr/manes/ietil/dsrac/sepes")
BOTH_WAYS = (
    right_solution("ruzzle").replace("def solve", "def word_search")
    + """
def every_path(grid, words, longest=None):
    longest = longest or max(map(len, words), default=0)
    near = {cell: list(grid.neighbours(cell)) for cell in grid.cells}
    spelt = set()
    def extend(text, path):
        spelt.add(text)
        for cell in near[path[-1]] if len(text) < longest else ():
            if cell not in path:
                extend(text + grid.rows[cell[0]][cell[1]], [*path, cell])
    for cell in near:
        extend(grid[cell], [cell])
    return list(spelt.intersection(words))

def solve(grid, words):
    return """
)
RIGHT = {
    "a word search": "word_search(grid, words)",
    "a slow start": "__import__('time').sleep(1.2) or word_search(grid, words)",
    "paths for few words": "(every_path if len(words) < 100 else word_search)(grid, words)",
    "paths on small grids": "(every_path if len(grid.cells) < 20 else word_search)(grid, words)",
    "paths for short words": "(every_path if words.longest < 13 else word_search)(grid, words)",
    "a cap on length": "every_path(grid, words, 8) + "
    "word_search(grid, [word for word in words if len(word) > 8])",
}
MARKS = sorted(ROOT.glob("features/ladder/stages/marks/*.py"))


class Options:
    """pytest's settings, with no option given."""

    stash = pytest.Stash()

    def getoption(self, _name, default=None):
        return default


@pytest.fixture(scope="module")
def words():
    return WordSet.bundled()


@pytest.fixture
def under_test(tmp_path):
    def running(text):
        write(tmp_path, {"solution.py": text})
        tested.append(UnderTest(str(tmp_path / "solution.py"), Options()))
        return tested[-1]

    tested = []
    yield running
    tested[-1].runner.stop()


@pytest.mark.parametrize(
    "text",
    [*(BOTH_WAYS + line for line in RIGHT.values()), *(mark.read_text() for mark in MARKS)],
    ids=[*RIGHT, *(mark.stem for mark in MARKS)],
)
def test_right_code_is_left_to_run(under_test, words, text):
    assert stop_if_hopeless(under_test(text), [FOUR, FIVE], words, 30) is None


def test_trying_every_path_is_stopped_only_where_it_cannot_finish(under_test, words):
    code = under_test(BOTH_WAYS + "every_path(grid, words)")
    for grids, listed, limit in [
        ([FOUR], words, 30),
        ([FIVE], words.up_to(8), 30),
        ([FIVE], words, 60),
    ]:
        assert stop_if_hopeless(code, grids, listed, limit) is None
    with pytest.raises(HopelessError, match="5x5"):
        stop_if_hopeless(code, [FOUR, FIVE], words, 30)


def test_running_out_of_memory_gets_the_wall_s_advice(under_test, words):
    code = under_test("def solve(grid, words):\n    return [0] * 10**18")
    with pytest.raises(MemoryLimitError, match="line 2") as stop:
        code.asking("solve", call_with_nothing)()
    assert "12,029,640 paths" in why_it_is_slow(code, FOUR, words, stop.value)


def call_with_nothing(solve):
    return solve(None, None)


@pytest.mark.parametrize("in_process", [False, True])
def test_the_worked_path_generation_is_not_waited_for_at_the_real_limit(
    dojo, no_steps_loaded, in_process
):
    stage = ROOT / "features/ladder/stages/30_longest_word.py"
    write(dojo, {"solution.py": stage.read_text()})
    with new_runner(in_process) as runner:
        verdict = judge(Exercise.around(dojo), runner)
    assert verdict.green == 33
    assert "In a short trial" in verdict.reds[0].failure.message
    assert "12,029,640 paths" in verdict.reds[0].failure.message
