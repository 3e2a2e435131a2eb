"""The companion katas' hints fit their ladders, and their lines are from the worked stages."""

import re
import tomllib
from textwrap import indent

import pytest

from tools.oracle import ROOT

pytestmark = pytest.mark.warm


@pytest.fixture(params=["maze", "bulls", "sudoku"])
def ladder(request):
    """A companion's folder in features/."""
    return ROOT / "features" / request.param


@pytest.fixture
def hints(ladder):
    return tomllib.loads((ladder / "hints.toml").read_text("utf-8"))


@pytest.fixture
def stages(ladder):
    """The text of each rung's stage, by the rung's name."""
    files = tomllib.loads((ladder / "ladder.toml").read_text("utf-8"))["stages"]
    return {rung: (ladder / "stages" / file).read_text("utf-8") for rung, file in files.items()}


@pytest.fixture
def exercise(ruzzle, ladder, tmp_path):
    assert ruzzle("kata", "init", ".", "--kata", ladder.name).returncode == 0
    return tmp_path


def scenario_names(ladder):
    texts = (path.read_text("utf-8") for path in sorted(ladder.glob("*.feature")))
    return re.findall(r"(?m)^\s*Scenario.*?: *(.*)", "".join(texts))


def code_lines(text):
    return {line.strip() for line in text.splitlines()} - {""}


def test_the_hints_and_the_stages_name_the_scenarios_in_order(ladder, hints, stages):
    assert list(hints) == scenario_names(ladder)
    assert list(stages) == scenario_names(ladder)


def test_every_rung_has_a_nudge_and_lines_from_its_stage(hints, stages):
    for rung, hint in hints.items():
        assert hint["nudge"], rung
        assert code_lines(hint["lines"]), rung
        assert code_lines(hint["lines"]) <= code_lines(stages[rung]), rung


def test_the_last_stage_reaches_the_top(ruzzle, exercise, stages):
    *_, last = stages.values()
    (exercise / "solution.py").write_text(last, "utf-8")
    done = ruzzle("kata", "next")
    assert f"{len(stages)} of {len(stages)} green" in done.stdout
    assert "You are at the top." in done.stdout
    assert done.returncode == 0


def test_a_pair_can_jump_and_then_see_the_answer(ruzzle, exercise, stages):
    second = list(stages.values())[1]
    assert ruzzle("kata", "jump", 3, "--yes").returncode == 0
    assert (exercise / "solution.py").read_text("utf-8") == second
    assert "Rung 3 is red" in ruzzle("kata", "next").stdout
    answer = ruzzle("kata", "answer", env={"COLUMNS": "120"})
    assert code_lines(second) <= code_lines(answer.stdout)


def test_a_hint_gives_the_nudge_first_and_then_the_lines(ruzzle, exercise, hints):
    hint, *_ = hints.values()
    lines = indent(hint["lines"].strip("\n"), "    ")
    first, second = (ruzzle("kata", "hint").stdout for _ in range(2))
    assert " ".join(hint["nudge"].split()) in " ".join(first.split())
    assert not code_lines(lines) & code_lines(first)
    assert lines in second
