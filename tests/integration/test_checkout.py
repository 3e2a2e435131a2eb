"""The checkout is a plain pytest-bdd project."""

import shutil
from textwrap import dedent

import pytest

from tests.exercises import run_pytest, write
from tools.oracle import ROOT

MINE = """
    Feature: Mine
      Scenario: Shouting
        Given a 2x1 grid 'ab'
        And a word set containing 'ab'
        When I search and shout
        Then only the 'ab' word is found
"""
SHOUTING = """
    from pytest_bdd import when

    @when("I search and shout", target_fixture="found")
    def shout(solver, grid, words):
        return [word.upper() for word in solver(grid, words)]
"""


@pytest.fixture
def clone(tmp_path):
    for name in "features", "steps":
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in "conftest.py", "pyproject.toml":
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def test_the_ladder_runs_from_the_bottom_with_each_strategy_and_without_the_dojo(clone):
    check = "import sys\ndef test_no_dojo(): assert 'ruzzle.dojo' not in sys.modules"
    write(clone, {"features/ladder/test_z.py": check})
    run = run_pytest(clone, "features/ladder", "-v")
    assert run.returncode == 0, run.stdout
    assert run.stdout.index("test_an_empty_word_set") < run.stdout.index("test_a_word_of_three")
    assert "test_a_real_board_and_a_few_words[path-generation] PASSED" in run.stdout
    assert "test_the_whole_dictionary[word-search] PASSED" in run.stdout
    assert "test_the_whole_dictionary[path-generation] SKIPPED" in run.stdout


@pytest.mark.parametrize("folder", ["features", "features/new/deep", "features/ladder"])
def test_a_new_feature_file_and_a_new_step_need_no_binding(clone, folder):
    write(clone, {f"{folder}/mine.feature": MINE, "steps/mine.py": SHOUTING})
    out = run_pytest(clone, "features", "-kshouting", "--strategy=word-search").stdout
    assert "assert ['AB'] == ['ab']" in out
    assert " 1 failed" in out


def test_bare_pytest_ends_with_the_way_to_start_the_exercise(clone):
    assert "ruzzle kata init" in run_pytest(clone, "-kcorners").stdout.splitlines()[-1]


@pytest.mark.parametrize("kata", ["maze", "sudoku"])
def test_a_companion_s_ladder_takes_a_file(clone, kata):
    last_stage = max(ROOT.glob(f"features/{kata}/stages/*.py"))
    shutil.copy(last_stage, clone / "mine.py")
    assert run_pytest(clone, f"features/{kata}", "--strategy=mine.py").returncode == 0
    write(clone, {"mine.py": ""})
    out = run_pytest(clone, f"features/{kata}", "--strategy=mine.py", "-q").stdout
    assert "passed" not in out.splitlines()[-1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("folder", ["features", "features/ladder"])
def test_a_feature_file_runs_however_it_was_saved(clone, folder, encoding):
    text = dedent(MINE).replace("search and shout", "search the grid").replace("Shouting", "Café")
    (clone / folder / "mine.feature").write_text(text.lstrip(), encoding, newline="\r\n")
    run = run_pytest(clone, "features", "-kcaf", "--strategy=word-search", "-v")
    assert "test_café[word-search] PASSED" in run.stdout, run.stdout


def test_a_feature_file_can_be_run_by_its_name(clone):
    files = "features/ladder/08_boards_never_seen.feature", "features/mine.feature"
    write(clone, {files[1]: MINE, "steps/mine.py": SHOUTING})
    assert " 1 failed, 1 passed in " in run_pytest(clone, *files, "--strategy=word-search").stdout
    assert " 1 passed in " in run_pytest(clone, files[0], "--strategy=word-search").stdout
