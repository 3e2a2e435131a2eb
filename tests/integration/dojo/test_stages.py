"""The stages prove that the ladder's steps are small, and that its hints are true."""

import re
from difflib import SequenceMatcher
from itertools import pairwise

import pytest

from ruzzle.dojo.exercise.rungs import HINTS, parse_rungs
from tests.exercises import run_pytest, write
from tools.oracle import ROOT

STAGES = sorted(ROOT.glob("features/ladder/stages/*.py"))
REFACTORINGS = [stage for stage in STAGES if "cell" in stage.name]
RUNGS = list(parse_rungs((ROOT / HINTS).read_bytes()).values())
WALLS = {"A real board and a few words", "The whole dictionary"}
SUBSTRINGS = """
    def solve(grid, words):
        lines = ["".join(line) for line in (*grid.rows, *zip(*grid.rows))]
        return [w for w in words if any(w in line or w in line[::-1] for line in lines)]
"""


def number(stage):
    return int(stage.name[:2])


def code_lines(stage):
    return [line.strip() for line in stage.read_text().splitlines() if line.strip()]


def test_the_hints_name_the_ladder_s_scenarios_in_order():
    texts = [path.read_text() for path in sorted(ROOT.glob("features/ladder/*.feature"))]
    assert [rung.name for rung in RUNGS] == re.findall(r"Scenario.*?: (.*)", "".join(texts))


@pytest.mark.parametrize("stage", STAGES[:-1], ids=lambda stage: stage.stem)
def test_a_stage_is_green_up_to_the_rung_that_needs_the_next_and_red_there(dojo, stage):
    red = next(number(s) for s in STAGES if s > stage and s not in REFACTORINGS)
    (dojo / "solution.py").write_bytes(stage.read_bytes())
    # The walls stand at any limit, and with a short one they are met sooner.
    (dojo / "features/ladder/07_the_real_game.feature").write_text(
        (dojo / "features/ladder/07_the_real_game.feature").read_text().replace("30 sec", "2 sec")
    )
    out = run_pytest(dojo, "-x").stdout
    assert f"::{RUNGS[red - 1].name}[" in out.partition("Start with the lowest red")[2]
    assert ("was stopped" in out) == (RUNGS[red - 1].name in WALLS)


def test_the_last_stage_is_at_the_top_with_both_strategies_and_compare_finds_both(ruzzle, dojo):
    assert ruzzle("kata", "jump", 35, "--yes").returncode == 0
    out = run_pytest(dojo, "-v", "--rung-limit=60").stdout
    assert "A real board and a few words[solution.py:path_generation] PASSED" in out
    assert "The whole dictionary[solution.py:path_generation] SKIPPED" in out
    assert "The whole dictionary[solution.py] PASSED" in out
    assert "FAILED" not in out
    report = ruzzle("compare", "--time-limit=0.5", "--runs=1", env={"COLUMNS": "200"}).stdout
    assert "solution.py:path_generation was cut short" in report
    assert "`yield` each" in report
    assert re.search(r"^solution\.py +[0-9]", report, re.MULTILINE)


@pytest.mark.parametrize(("before", "after"), list(pairwise(STAGES[:-1])), ids=lambda s: s.stem)
def test_a_step_is_a_handful_of_lines(before, after):
    old, new = code_lines(before), code_lines(after)
    kept = sum(block.size for block in SequenceMatcher(None, old, new).get_matching_blocks())
    assert 0 < len(new) - kept <= 8


@pytest.mark.parametrize("rung", RUNGS, ids=lambda rung: str(rung.number))
def test_the_lines_of_a_hint_are_from_the_stage_that_is_green_there(rung):
    stage = [stage for stage in STAGES if number(stage) <= rung.number][-1]
    assert {line.strip() for line in rung.lines.splitlines()} - {""} <= set(code_lines(stage))


def test_a_substring_test_is_red_by_rung_17(ruzzle, dojo):
    write(dojo, {"solution.py": SUBSTRINGS})
    assert int(re.search(r"Rung (\d+) is red", ruzzle("kata", "next").stdout)[1]) <= 17
