"""A coach's own ladder, taken through a room and then graded."""

import json
from functools import partial

import pytest

from ruzzle.dojo.katas import create
from tests.exercises import right_solution, write
from tests.rooms import cards_at, serving_room, wait_until, watching

NEW_RUNG = """
    Feature: Added by the coach
      Scenario: The last letter is a word too
        Given a 1x1 grid 'z'
        And a word set containing 'z'
        Then the 'z' word is found
"""


def edited_ladder(folder):
    """Our ladder cut down to three rungs, with a fourth added, and solved in place."""
    create(folder)
    for path in folder.glob("features/ladder/0[2-9]*.feature"):
        path.unlink()
    hints = folder / "features/ladder/hints.toml"
    kept = hints.read_text("utf-8").partition('["A word need not fill')[0]
    hints.write_text(f'{kept}["The last letter is a word too"]\nnudge = "Try z."\n', "utf-8")
    write(folder, {"features/ladder/02_added.feature": NEW_RUNG})
    return right_solution("ruzzle"), 4


def blank_ladder(folder):
    create(folder, "blank")
    [stage] = folder.glob(".stages/*.py")
    return stage.read_text(), 1


def has_a_light(links, name):
    card = cards_at(links).get(name)
    return card and card["exercises"][0]["lights"]


@pytest.mark.parametrize("ladder", [edited_ladder, blank_ladder])
def test_a_coachs_ladder_goes_through_a_room_to_its_grades(ladder, ruzzle, tmp_path):
    coachs, room = tmp_path / "coachs", tmp_path / "room"
    solution, rungs = ladder(coachs)
    (coachs / "solution.py").write_text(f"{solution}# The coach's own.\n")

    with serving_room(room, "--kata", coachs, "--no-answers") as links:
        for name in "Able", "Idle":
            assert ruzzle("kata", "init", name, "--kata", coachs).returncode == 0
        (tmp_path / "Able/solution.py").write_text(solution)
        for name in "Able", "Idle":
            with watching(tmp_path / name, "--join", links.learners):
                wait_until(partial(has_a_light, links, name))
        cards = {name: card["exercises"][0] for name, card in cards_at(links).items()}

    assert [card["kata"] for card in cards.values()] == ["coachs", "coachs"]
    assert [card["score"] for card in cards.values()] == [f"{rungs} of {rungs}", f"0 of {rungs}"]
    assert list(room.glob("*/.stages/*")) == []
    assert not any(b"coach's own" in path.read_bytes() for path in room.rglob("*.py"))
    run = ruzzle("kata", "grade", room, "--kata", coachs, "--format=json")
    grades = [(row["green"], row["total"]) for row in json.loads(run.stdout)]
    assert grades == [(rungs, rungs), (0, rungs)]


def said_on_opening(room, *options, cwd):
    with open(room.with_name("said.txt"), "w+") as said:
        with serving_room(room, *options, cwd=cwd, stderr=said):
            pass
        said.seek(0)
        return said.read()


def test_in_an_exercise_there_is_a_word_on_kata_and_the_room_then_remembers_it(tmp_path):
    coachs, room = create(tmp_path / "coachs", "blank").folder, tmp_path / "room"
    assert "give --kata ." in said_on_opening(room, cwd=coachs)
    assert "give --kata" not in said_on_opening(room, "--kata=.", "--no-answers", cwd=coachs)
    again = said_on_opening(room, cwd=tmp_path)
    assert f"this room has --kata {coachs.resolve()}" in again
    assert "this room has --no-answers" in again


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--kata=maze"], "give --dojo"),
        (["--dojo=room", "--kata=mase"], "mase"),
        (["--dojo=room", "--kata=."], "has no kata.json"),
    ],
)
def test_a_kata_that_cannot_be_served_is_bad_input(ruzzle, tmp_path, options, cause):
    run = ruzzle("web", "--no-browser", "--port=0", *options)
    assert (run.returncode, list(tmp_path.iterdir())) == (2, [])
    assert cause in run.stderr
