"""What the log keeps, and what `undo` makes of it. The verdicts here are made up, and not run."""

import sys

import pytest

from ruzzle import RuzzleError
from ruzzle.dojo import actions
from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.contents import LARGEST_FILE
from ruzzle.dojo.katas import create
from ruzzle.dojo.verdict import Task
from tests.exercises import log_verdict as save
from tests.exercises import right_solution, write

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="needs links")


@pytest.fixture
def exercise(tmp_path):
    return create(tmp_path, "maze")


def versions(exercise, name):
    return [files.get(name) for _, files in history.with_files(history.read_log(exercise))]


def test_each_verdict_keeps_the_files_as_they_were(exercise):
    save(exercise, 1, {"solution.py": "one", "lib/a.py": "a", ".env": "secret", "reach.txt": "1"})
    save(exercise, 2, {"solution.py": "two"})
    (exercise.folder / "lib/a.py").unlink()
    save(exercise, 2, {})
    assert versions(exercise, "solution.py") == [b"one", b"two", b"two"]
    assert versions(exercise, "lib/a.py") == [b"a", b"a", None]
    assert versions(exercise, "reach.txt") == [b"1"] * 3
    assert versions(exercise, ".env") == [None] * 3


def test_the_files_are_whole_after_the_log_is_lost(exercise):
    save(exercise, 1, {"solution.py": "one", "a.py": "a"})
    (exercise.folder / history.LOG).unlink()
    save(exercise, 2, {"solution.py": "two"})
    assert versions(exercise, "a.py") == [b"a"]


def test_a_verdict_follows_a_line_that_was_cut_short(exercise):
    write(exercise.folder, {history.LOG: '{"time": 1, "gre'})
    save(exercise, 1, {"solution.py": "one"})
    assert versions(exercise, "solution.py") == [b"one"]


def test_hints_are_logged_once_each(exercise):
    save(exercise, 1, {})
    task = Task("red", ["nudge", "lines"], "a rung", 2)
    assert [actions.hint(exercise, task)[1] for _ in range(3)] == [1, 2, 3]
    assert [entry.event for entry in history.read_log(exercise)] == ["verdict", "hint", "hint"]


def test_undo_takes_the_latest_of_the_greenest_and_keeps_what_it_replaces(exercise):
    with pytest.raises(RuzzleError, match="no verdict"):
        actions.undo(exercise)
    for green, text in (3, "first"), (3, "best"), (1, "worse"):
        save(exercise, green, {"solution.py": text})
    write(exercise.folder, {"solution.py": "unjudged", "tests/test_new.py": "new"})
    said = "3 of 35 were green, without tests/test_new.py. Your work is in .before-undo-1."
    assert actions.undo(exercise).endswith(said)
    assert exercise.solution.read_text() == "best"
    assert not (exercise.folder / "tests").exists()
    kept = exercise.folder / ".before-undo-1"
    assert {path.read_text() for path in kept.rglob("*.py")} == {"unjudged", "new"}


def test_undo_takes_back_a_reset_and_then_itself(exercise):
    save(exercise, 3, {"solution.py": "judged"})
    write(exercise.folder, {"solution.py": "never judged"})
    actions.reset(exercise)
    save(exercise, 0)
    assert actions.undo_question(exercise).endswith("before the reset?")
    actions.undo(exercise)
    assert exercise.solution.read_text() == "never judged"
    assert "before the undo" in actions.undo(exercise)
    assert "NotImplementedError" in exercise.solution.read_text()


def test_after_a_reset_undo_goes_by_the_verdicts_since(exercise):
    save(exercise, 9, {"solution.py": "first try"})
    actions.reset(exercise)
    save(exercise, 2, {"solution.py": "second try"})
    save(exercise, 0, {"solution.py": "broken"})
    actions.undo(exercise)
    assert exercise.solution.read_text() == "second try"


@pytest.mark.parametrize(("name", "then"), [("solution.py", "#" * (LARGEST_FILE + 1)), (".x", "1")])
def test_undo_names_a_file_that_the_log_cannot_keep_and_leaves_it_alone(exercise, name, then):
    save(exercise, 3, {name: then})
    save(exercise, 1, {name: "now"})
    assert f"Could not restore {name}" in actions.undo(exercise)
    assert (exercise.folder / name).read_text() == "now"


def test_undo_puts_a_file_back_in_the_place_of_a_folder(exercise):
    save(exercise, 3, {"data": "a file"})
    (exercise.folder / "data").unlink()
    save(exercise, 1, {"data/more": "in a folder"})
    actions.undo(exercise)
    assert (exercise.folder / "data").read_text() == "a file"
    actions.undo(exercise)
    assert (exercise.folder / "data/more").read_text() == "in a folder"


def test_undo_refuses_a_verdict_whose_files_a_damaged_line_held(exercise):
    save(exercise, 1, {"helper.py": "old"})
    save(exercise, 2, {"helper.py": "new"})
    save(exercise, 3, {"solution.py": "best"})
    log = exercise.folder / history.LOG
    first, _, third = log.read_bytes().splitlines()
    log.write_bytes(b"\n".join([first, b"damaged", third]))
    with pytest.raises(RuzzleError, match="damaged"):
        actions.undo(exercise)
    assert (exercise.folder / "helper.py").read_text() == "new"


def test_the_log_grows_with_the_edits_and_not_with_the_folder(exercise):
    code = right_solution("maze")
    save(exercise, 1, {f"data/{number}.txt": f"{number} " * 1000 for number in range(50)})
    at_first = history.log_size(exercise)
    for number in range(50):
        save(exercise, 1, {"solution.py": f"{code}# {number}"})
    assert len(versions(exercise, "solution.py")) == 51
    assert history.log_size(exercise) - at_first < 50 * len(code)


@needs_links
def test_undo_deletes_nothing_behind_a_link_to_elsewhere(exercise, tmp_path_factory):
    save(exercise, 3, {"solution.py": "best"})
    (exercise.folder / "lib").symlink_to(elsewhere := tmp_path_factory.mktemp("elsewhere"))
    write(exercise.folder, {"solution.py": "worse", "lib/other.py": "other work"})
    assert "Did not delete lib/other.py" in actions.undo(exercise)
    assert (exercise.solution.read_text(), (elsewhere / "other.py").exists()) == ("best", True)


@needs_links
@pytest.mark.parametrize("action", [actions.undo, actions.reset])
def test_a_solution_that_is_a_link_stays_one(exercise, tmp_path_factory, action):
    real = tmp_path_factory.mktemp("elsewhere") / "mine.py"
    exercise.solution.symlink_to(exercise.solution.rename(real))
    save(exercise, 3, {"solution.py": "best"})
    save(exercise, 1, {"solution.py": "worse"})
    action(exercise)
    assert exercise.solution.is_symlink()
    assert real.read_text() != "worse"


@pytest.mark.parametrize(
    "damage", ['"green": "x"', '"changes": []', '"task": 1', '"unkept": 1', '"newly_green": [1]']
)
def test_a_line_with_the_wrong_kind_of_value_is_passed_over(exercise, damage):
    write(exercise.folder, {history.LOG: f'{{"time": 1, {damage}}}'})
    assert history.read_log(exercise) == []
