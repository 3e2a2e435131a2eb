"""The last rung writes the learner's next scenario."""

import re

import pytest

from ruzzle.dojo.built_in import SHIPPED
from tests.exercises import right_solution, run_pytest, write

pytestmark = pytest.mark.warm

LAST = "features/ladder/08_boards_never_seen.feature"
SLIPS = {
    "a tile that comes third": (
        "if rest.startswith(tile)",
        "if (len(tile), len(path)) != (2, 2) and rest.startswith(tile)",
    ),
    "an error": (
        "    letters =",
        "    assert len(grid.rows) != 4 or len(grid.rows[0]) != 2\n    letters =",
    ),
    "the board before": (
        "    letters =",
        "    tiles = SEEN.setdefault(len(tiles) > 2 or grid, tiles)\n    letters =",
    ),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_what_it_prints_is_the_red_rung_once_pasted_and_a_right_solver_passes(
    ruzzle, solved, dojo, slip
):
    (dojo / LAST).write_bytes((SHIPPED / LAST).read_bytes())
    write(dojo, {"solution.py": "SEEN = {}\n" + right_solution("ruzzle").replace(*SLIPS[slip])})
    out = ruzzle("kata", "next").stdout
    [(scenario, name)] = re.findall(r"(  Scenario: (.*)\n(?:    .*\n)+)", out)
    assert scenario in run_pytest(dojo, LAST).stdout
    with open(dojo / LAST, "a") as feature:
        feature.write(scenario)
    assert f"is red: {name}" in ruzzle("kata", "next").stdout
    write(dojo, {"solution.py": right_solution("ruzzle")})
    assert "5 of 5 green" in ruzzle("kata", "next").stdout


def test_it_can_be_skipped(ruzzle, dojo):
    write(dojo, {"solution.py": right_solution("ruzzle").replace(*SLIPS["an error"])})
    assert "Rung 35 is red" in ruzzle("kata", "next").stdout
    (dojo / LAST).write_text((dojo / LAST).read_text().replace("@last", "@skip"))
    assert "34 of 34 green" in ruzzle("kata", "next").stdout


KEPT_FOR_GOOD = {
    "the first words": "    words = SEEN.setdefault('words', set(words))\n",
    "the words, by their number": "    words = SEEN.setdefault(len(words), set(words))\n",
    "the words, by grid": "    words = SEEN.setdefault(grid, set(words))\n",
}


@pytest.mark.parametrize("kept", KEPT_FOR_GOOD)
def test_a_cache_that_outlasts_its_words_is_red(ruzzle, dojo, kept):
    solution = right_solution("ruzzle").replace(
        "    letters =", KEPT_FOR_GOOD[kept] + "    letters ="
    )
    write(dojo, {"solution.py": "SEEN = {}\n" + solution})
    assert "Rung 32 is red" in ruzzle("kata", "next").stdout


def test_a_cache_for_each_word_set_is_green(ruzzle, dojo):
    cache = "    words = SEEN.setdefault(frozenset(words), set(words))\n    letters ="
    solution = right_solution("ruzzle").replace("    letters =", cache)
    write(dojo, {"solution.py": "SEEN = {}\n" + solution})
    assert "35 of 35 green" in ruzzle("kata", "next").stdout
