"""Exercises that 4961bd2 wrote, whose logs hold the files of each verdict, open whole."""

import json
import shutil

import pytest

from tests.released.stored import STORED, assert_nothing_is_lost, files_in

pytestmark = pytest.mark.warm

# Words from versions that were later replaced, and so are in the log alone.
ONLY_IN_THE_LOG = {
    "ruzzle": ["side_by_side"],
    "course": ["worth_keeping"],
    "maze": ["one_step", "whole_row"],
}


@pytest.fixture(params=ONLY_IN_THE_LOG)
def exercise(request, tmp_path):
    return shutil.copytree(STORED / "exercises" / request.param, tmp_path / request.param)


def said_of(exercise, command):
    return json.loads((STORED / "said" / exercise.name / f"{command}.json").read_bytes())


def assert_same_log(entries, released):
    """Check that each entry says what it said. It may say more."""
    assert len(entries) == len(released)
    for entry, old_entry in zip(entries, released, strict=True):
        assert {key: entry[key] for key in old_entry} == old_entry


def test_it_has_the_same_log_and_gets_the_same_verdict(ruzzle, exercise):
    log = ruzzle("kata", "log", "--format=json", cwd=exercise)
    assert_same_log(json.loads(log.stdout), said_of(exercise, "log"))

    run = ruzzle("kata", "next", "--format=json", cwd=exercise)
    assert run.returncode == 1, run.stderr
    verdict = json.loads(run.stdout)
    released = said_of(exercise, "next")
    assert verdict["green"] == released["green"]
    assert verdict["total"] == released["total"]
    assert verdict["task"]["name"] == released["task"]["name"]
    assert verdict["task"]["rung"] == released["task"]["rung"]
    assert_nothing_is_lost(files_in(STORED / "exercises" / exercise.name), files_in(exercise))


def test_the_page_of_its_log_has_the_versions_that_were_replaced(ruzzle, exercise, tmp_path):
    page = tmp_path / "log.html"
    assert ruzzle("kata", "log", "--html", page, cwd=exercise).returncode == 0
    for word in ONLY_IN_THE_LOG[exercise.name]:
        assert word in page.read_text("utf-8")


def test_undo_restores_the_best_version_and_keeps_what_it_replaces(ruzzle, exercise):
    before = files_in(exercise)
    run = ruzzle("kata", "undo", "--yes", cwd=exercise)
    assert run.returncode == 0, run.stderr
    after = files_in(exercise)
    for name, data in files_in(STORED / "said" / exercise.name / "best").items():
        assert after[name] == data
        assert before[name] in after.values()
    for name in before:
        assert name in after

    most_green = max(entry["green"] for entry in said_of(exercise, "log"))
    verdict = json.loads(ruzzle("kata", "next", "--format=json", cwd=exercise).stdout)
    assert verdict["green"] == most_green


@pytest.mark.parametrize("exercise", ["ruzzle"], indirect=True)
def test_jump_gives_the_stage_that_the_exercise_stored(ruzzle, exercise):
    assert ruzzle("kata", "jump", 20, "--yes", cwd=exercise).returncode == 0
    stage = STORED / "exercises/ruzzle/.stages/19_cell.py"
    assert (exercise / "solution.py").read_bytes() == stage.read_bytes()
