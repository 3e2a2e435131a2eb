import pytest

from ruzzle import RuzzleError
from ruzzle.dojo.exercise.cycle import BREAK_SECONDS, time_spent
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.history import Entry, read_log
from tests.exercises import write

SOLVE = "def solve(grid, words): pass\n"
PATHS = "def path_generation(grid, words): pass\n"
SEARCH = "def word_search(grid, words): pass\n"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (SOLVE, [""]),
        (SOLVE + PATHS, ["", ":path_generation"]),
        (SOLVE + "def path_generation(g, dictionary, n=1): pass", ["", ":path_generation"]),
        (SOLVE + "def word_search(grid, word): pass", [""]),
        (PATHS + SEARCH + "solve = word_search", [":path_generation", ":word_search"]),
        (PATHS + "solve = path_generation", ["", ":path_generation"]),
        (PATHS + "def solve(", [""]),
    ],
)
def test_the_strategies_in_a_solution(tmp_path, code, expected):
    write(tmp_path, {"solution.py": code})
    names = Exercise(tmp_path, "ruzzle").strategies()
    assert [name.partition("solution.py")[2] for name in names] == expected


@pytest.mark.parametrize(
    "files",
    [
        {"mine.py": PATHS},
        {"mine/__init__.py": "from .paths import *", "mine/paths.py": PATHS},
    ],
)
def test_a_strategy_that_a_star_import_brings(tmp_path, files):
    write(tmp_path, {"solution.py": "from math import *\nfrom mine import *\n" + SOLVE, **files})
    names = Exercise(tmp_path, "ruzzle").strategies()
    assert [name.partition("solution.py")[2] for name in names] == ["", ":path_generation"]


@pytest.mark.parametrize(
    ("marker", "message"),
    [('{"format": 4, "kata": "ruzzle"}', "newer ruzzle"), ("[", "damaged"), ("{}", "damaged")],
)
def test_a_marker_that_cannot_be_used(tmp_path, marker, message):
    write(tmp_path, {"kata.json": marker})
    with pytest.raises(RuzzleError, match=message):
        Exercise.around(tmp_path / "features")


def test_time_goes_to_the_red_that_was_on_screen_but_a_break_does_not():
    reds = [(0, "a"), (10, "a"), (30, "b"), (35, "a"), (36 + BREAK_SECONDS, "b"), (10**9, "")]
    spent = time_spent([Entry(time, 0, 9, task, None) for time, task in reds])
    assert [(each.task, each.reds, each.seconds) for each in spent] == [("a", 3, 30), ("b", 2, 5)]


def test_a_log_line_that_was_cut_short_is_passed_over(tmp_path):
    line = '{"time": 1, "green": 0, "total": 9, "task": "a", "rung": 1}'
    write(tmp_path, {".kata/log.jsonl": f"{line[:20]}\n{line}\n"})
    assert read_log(Exercise(tmp_path, "ruzzle")) == [Entry(1, 0, 9, "a", 1)]


def test_a_red_test_that_was_deleted_is_not_called_green():
    log = [Entry(0, 8, 9, "mended"), Entry(1, 9, 10, "deleted"), Entry(2, 9, 9)]
    assert [each.state for each in time_spent(log)] == ["green", ""]
