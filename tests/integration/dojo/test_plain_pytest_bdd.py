"""The ladder and its steps are ordinary pytest-bdd: they run with none of the dojo."""

import shutil

from tests.exercises import run_pytest, write
from tools.oracle import ROOT

CONFTEST = """
    import pytest

    from ruzzle.strategies.path_generation import PathGeneration
    from ruzzle.strategies.word_search import WordSearch

    pytest_plugins = ["steps.ladder"]

    @pytest.fixture(params=[PathGeneration, WordSearch], autouse=True)
    def solver(request):
        if request.param is PathGeneration and "except-path-generation" in request.keywords:
            pytest.skip("too many paths")
        return lambda grid, words: request.param(words).search(grid)
"""
TESTS = """
    import sys

    from pytest_bdd import scenarios

    scenarios("features")

    def test_the_dojo_is_not_loaded():
        assert "ruzzle.dojo" not in sys.modules
"""


def test_the_ladder_runs_under_plain_scenarios_with_both_teaching_strategies(tmp_path):
    shutil.copytree(ROOT / "features/ladder", tmp_path / "features")
    shutil.copytree(ROOT / "steps", tmp_path / "steps")
    write(tmp_path, {"conftest.py": CONFTEST, "test_ladder.py": TESTS, "pytest.ini": "[pytest]"})
    run = run_pytest(tmp_path, "-v")
    assert run.returncode == 0, run.stdout
    assert "test_a_real_board_and_a_few_words[PathGeneration] PASSED" in run.stdout
    assert "test_the_whole_dictionary[WordSearch] PASSED" in run.stdout
    assert run.stdout.count("SKIPPED") == 1
