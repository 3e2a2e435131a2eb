"""Exercises exactly as 1faa42b wrote them, but for a shorter word list. Never edit them."""

import shutil
from pathlib import Path

import pytest

from tests.exercises import right_solution, run_pytest
from tests.released.stored import assert_nothing_is_lost, files_in

pytestmark = pytest.mark.warm

STORED = Path(__file__).parent / "format-2"
# What 1faa42b said of each, and the verdicts in its log. The finished course keeps its green tests,
# and is asked for the further scenarios that CHANGELOG.md names.
SAID = {
    "ruzzle": ("19 of 34 green", "Rung 20 is red: A word of three letters", 3),
    "course": ("11 of 11 green", "Write the other strategy", 2),
    "finished-course": ("18 of 18 green", "no scenario settles this question", 2),
    "maze": ("20 of 20 green", "You are at the top", 2),
    "bulls": ("19 of 19 green", "You are at the top", 2),
    "sudoku": ("15 of 15 green", "You are at the top", 2),
}


@pytest.mark.parametrize("name", SAID)
def test_it_opens_whole_and_gets_the_same_verdict(ruzzle, tmp_path, name):
    count, task, verdicts = SAID[name]
    folder = shutil.copytree(STORED / name, tmp_path / name)
    assert f"{count}, after {verdicts} verdicts" in ruzzle("kata", "log", cwd=folder).stdout
    run = ruzzle("kata", "next", cwd=folder)
    assert count in run.stdout, run.stdout + run.stderr
    assert task in run.stdout
    assert_nothing_is_lost(files_in(STORED / name), files_in(folder))


def test_the_ladder_can_be_finished_and_its_stages_are_there(ruzzle, tmp_path):
    folder = shutil.copytree(STORED / "ruzzle", tmp_path / "ruzzle")
    assert ruzzle("kata", "jump", "35", "--yes", cwd=folder).returncode == 0
    assert "34 of 34 green" in ruzzle("kata", "next", cwd=folder).stdout
    (folder / "solution.py").write_text(right_solution("ruzzle"))
    assert run_pytest(folder).returncode == 0
