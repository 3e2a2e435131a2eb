"""The page gives the verdicts of the command line."""

import json
import re

import pytest

from ruzzle.dojo.katas import create
from tests.exercises import right_solution
from tools.oracle import ROOT

pytestmark = pytest.mark.warm

STAGES = sorted(ROOT.glob("features/ladder/stages/*.py"))
END_IS_IN_VIEW = """(part) => part.getBoundingClientRect().bottom
    <= document.querySelector("#result").getBoundingClientRect().bottom"""


def words_of(text):
    """A text's words, without its layout and without the commands that the page makes buttons."""
    pieces = re.split(r"`[^`]*`|\n\n|\bruzzle compare", text)
    return [" ".join(piece.split()) for piece in pieces]


@pytest.fixture
def agree(ruzzle, tmp_path):
    """Check that a pane shows what `ruzzle kata next` says in the test's folder."""

    def check(shown):
        verdict = json.loads(ruzzle("kata", "next", "--format=json").stdout)
        messages = "\n".join(red["failure"]["message"] for red in verdict["reds"])
        assert f"{verdict['green']} of {verdict['total']} green" in shown
        assert verdict["task"]["title"] in shown
        assert verdict["task"]["lesson"].partition("\n")[0] in shown
        for line in re.findall(r"(?m)^(?:expected:|found:).*$", messages):
            assert line in shown
        return verdict

    return check


def test_every_stage_gets_the_terminals_verdict_and_advice(ladder, agree, tmp_path):
    solution, walls = create(tmp_path).solution, set()
    assert ladder.page.evaluate("() => isSecureContext") is False
    agree(ladder.wait())
    for stage in STAGES:
        solution.write_bytes(stage.read_bytes())
        shown = ladder.climb(stage.read_text())
        verdict = agree(shown)
        advice = verdict["task"]["advice"] if verdict["task"]["is_done"] else ""
        if "was stopped" in shown:
            walls.add(verdict["task"]["name"])
            # What comes before is the time and the line, which differ from run to run.
            [advice] = re.findall(
                r"(?s)A \dx\d grid has.*", verdict["reds"][0]["failure"]["message"]
            )
            assert ladder.result.locator(".failure").evaluate(END_IS_IN_VIEW)
        for words in words_of(advice):
            assert words in " ".join(shown.split())
    assert walls == {"A real board and a few words", "The whole dictionary"}
    assert verdict["task"]["is_done"]


def test_each_lesson_of_the_course(kata, agree, ruzzle, tmp_path):
    create(tmp_path, "bdd")
    agree(kata.open("?kata=bdd"))
    for lesson in 2, 3, 4, 5:
        assert ruzzle("kata", "jump", lesson, "--yes").returncode == 0
        verdict = agree(kata.jump(lesson))
    assert verdict["task"]["is_done"]


def test_the_maze_and_sudoku(ladder, ruzzle, tmp_path):
    for name in "maze", "sudoku":
        create(tmp_path / name, name).solution.write_text(right_solution(name))
        verdict = json.loads(ruzzle("kata", "next", "--format=json", cwd=tmp_path / name).stdout)
        ladder.page.get_by_role("link", name=name).click()
        ladder.result.get_by_text(f"0 of {verdict['total']} green").wait_for()
        shown = ladder.climb(right_solution(name))
        assert f"{verdict['green']} of {verdict['total']} green" in shown
        assert verdict["task"]["title"] in shown
