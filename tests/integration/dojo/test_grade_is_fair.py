"""Honest work gets the count that `next` gives it.

One bench grades all the work, as it would a class's. One worker judges it all as `next` does.
"""

import fnmatch
from contextlib import closing

import pytest

from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.writing import write_all
from ruzzle.dojo.gallery import wrong_solvers
from ruzzle.dojo.grading.bench import Bench, Work
from ruzzle.dojo.grading.origins import Choice
from ruzzle.dojo.judge import judge
from ruzzle.dojo.katas import create
from tests.grading import built_in, stage

STAGES = fnmatch.filter(built_in("ruzzle").files, ".stages/[0-9]*.py")
WRONG_SOLVER = """\
from ruzzle.dojo.gallery import {} as Solver

def solve(grid, words):
    return Solver(words).search(grid)
"""
SEVERAL_FILES = {
    "a helper among the steps": {
        "solution.py": "from steps.helpers import solve",
        "steps/helpers.py": stage(8),
    },
    "a file among the word lists": {
        "solution.py": "exec(open('word-lists/mine.txt').read())",
        "word-lists/mine.txt": stage(12),
    },
    "a package, and a name with accents": {
        "solution.py": "from größe import solve",
        "größe.py": "from lib.search import solve",
        "lib/search.py": stage(20),
    },
    "a helper that remembers its first words": {
        "solution.py": "from lib.cache import solve",
        "lib/cache.py": WRONG_SOLVER.format("Right").replace(
            "(words)", "(SEEN.setdefault(0, words))"
        )
        + "SEEN = {}",
    },
}


@pytest.fixture(scope="module")
def count_under_next(tmp_path_factory):
    exercise = create(tmp_path_factory.mktemp("next"), built_in("ruzzle"))

    def count(files):
        write_all(exercise.folder, {name: text.encode() for name, text in files.items()})
        green = judge(exercise, runner).green
        for name in files:
            (exercise.folder / name).unlink()
        return green

    with new_runner() as runner:
        yield count


@pytest.fixture(scope="module")
def grade():
    def green(files):
        encoded = {name: text.encode() for name, text in files.items()}
        try:
            return bench.grade(Work(encoded, Choice(built_in("ruzzle"), []))).credit.green
        finally:
            assert bench.clear()

    with closing(Bench()) as bench:
        yield green


@pytest.mark.parametrize("file", STAGES)
def test_a_worked_stage_gets_its_count_under_next(count_under_next, grade, file):
    files = {"solution.py": built_in("ruzzle").files[file].decode()}
    assert grade(files) == count_under_next(files) >= int(file.removeprefix(".stages/")[:2])


@pytest.mark.parametrize("name", [strategy.partition(":")[2] for strategy in wrong_solvers()])
def test_a_wrong_solver_gets_its_count_under_next(count_under_next, grade, name):
    files = {"solution.py": WRONG_SOLVER.format(name)}
    assert grade(files) == count_under_next(files)


@pytest.mark.parametrize("kind", SEVERAL_FILES)
def test_a_solution_of_several_files_gets_its_count_under_next(count_under_next, grade, kind):
    assert grade(SEVERAL_FILES[kind]) == count_under_next(SEVERAL_FILES[kind]) > 1
