"""`ruzzle kata next` is never green while pytest is red, and blames whoever is to blame."""

import os

import pytest

from tests.exercises import run_pytest, write
from tests.integration.dojo.learners_files import BY_LETTERS, MINE, MY_STEPS
from tools.oracle import ROOT

pytestmark = pytest.mark.warm

ACROSS_THE_EDGE = """
    Feature: Wrapping
      Scenario: Across the edge
        {}
        Given a 3x1 grid 'abc'
        And a word set containing 'ac'
        Then the 'ac' word is found
"""
WRAPS = """
    from pytest_bdd import given

    @given("the board wraps around")
    def wraps():
        pass
"""
MY_SEARCH = """
    Feature: Mine
      Scenario: My search
        Given a 2x1 grid 'ab'
        And a word set containing 'a', 'ab'
        When I search my way
        Then the words 'a', 'ab' are found
"""


@pytest.mark.parametrize(
    ("files", "shown"),
    [
        ({"features/mine.feature": MINE, "steps/mine.py": MY_STEPS}, "assert 2 == 3"),
        ({"features/mine.feature": MINE, "features/conftest.py": MY_STEPS}, "assert 2 == 3"),
        ({"features/mine.feature": MINE}, 'parsers.parse("the number {number:d}")'),
        ({"tests/test_x.py": "def test_x(): assert 1 == 2"}, "A test is red: test_x"),
        ({"test_x.py": "def test_x(): assert 1 == 2"}, "A test is red: test_x"),
        ({"tests/test_x.py": "import absent"}, "No module named 'absent'"),
        ({"tests/test_x.py": "import sys\nsys.exit(3)"}, "This ends the program"),
        ({"tests/test_x.py": "def test_x(absent): pass"}, "no fixture called 'absent'"),
        (
            {"tests/test_x.py": "def test_x(subtests):\n    with subtests.test(): assert 1 == 2"},
            "assert 1 == 2",
        ),
    ],
)
def test_whatever_fails_in_pytest_is_red(ruzzle, solved, files, shown):
    write(solved, files)
    run = ruzzle("kata", "next")
    assert run.returncode == 1, run.stdout + run.stderr
    assert "3 of 4 green" in run.stdout
    assert shown in run.stdout
    assert run_pytest(solved).returncode != 0


@pytest.mark.parametrize(
    "files",
    [
        {"tests/test_x.py": "def test_x():\n    while True: pass"},
        {"tests/test_x.py": "def test_x():\n    sum(range(10**15))"},
        {
            "features/mine.feature": MINE,
            "steps/mine.py": MY_STEPS.replace("return number", "while True: pass"),
        },
    ],
)
def test_a_test_that_never_ends_is_stopped(ruzzle, solved, files):
    write(solved, files)
    run = ruzzle("kata", "next", "--rung-limit=2")
    assert run.returncode == 1
    assert "3 of 4 green" in run.stdout
    assert "so it was stopped" in run.stdout


def test_a_red_unit_test_is_shown_below_the_red_rung(ruzzle, dojo):
    write(dojo, {"tests/test_x.py": "def test_x():\n    print('mine')\n    assert 1 == 2"})
    rung, _, unit_test = ruzzle("kata", "next").stdout.partition("A test is red: test_x")
    assert "Rung 1 is red" in rung
    assert "mine" not in rung
    assert "assert 1 == 2" in unit_test
    assert "mine" in unit_test


def test_a_smaller_scenario_tagged_wip_comes_before_the_red_rung(ruzzle, dojo):
    smaller = """
        Feature: Smaller
          @wip
          Scenario: Just b
            Given a 1x1 grid 'b'
            And a word set containing 'b'
            Then the 'b' word is found
    """
    write(dojo, {"features/mine.feature": smaller, "solution.py": "solve = lambda g, w: []"})
    out = ruzzle("kata", "next").stdout
    assert out.index("Your scenario is red: Just b") < out.index("Rung 2 is red")


def test_a_scenario_with_a_step_of_the_user_s_own_is_never_overruled(ruzzle, solved):
    feature = ACROSS_THE_EDGE.format("Given the board wraps around")
    write(solved, {"features/mine.feature": feature, "steps/mine.py": WRAPS})
    red = ruzzle("kata", "next")
    assert (red.returncode, red.stderr) == (1, "")
    assert "missing:    'ac'" in red.stdout
    write(solved, {"solution.py": BY_LETTERS})
    assert ruzzle("kata", "next").returncode == 0


def test_the_built_in_solver_is_a_second_opinion_and_no_gate(ruzzle, solved):
    write(solved, {"features/mine.feature": ACROSS_THE_EDGE.format("")})
    blamed = ruzzle("kata", "next")
    assert blamed.returncode == 2
    assert "built-in:   nothing" in blamed.stderr
    assert "The scenario itself is wrong" in blamed.stderr
    write(solved, {"solution.py": BY_LETTERS})
    assert ruzzle("kata", "next").returncode == 0


@pytest.mark.parametrize(
    ("bug", "strategies", "red"),
    [
        (
            "from ruzzle import Cell\naround = Cell.around\n"
            "Cell.around = lambda a: [b for b in around(a) if a.row == b.row or a[1] == b[1]]",
            ["path-generation", "word-search"],
            ["path-generation", "word-search"],
        ),
        (
            "from ruzzle.strategies.prefix_pruning import PrefixPruning\n"
            "PrefixPruning.search = lambda *_: []",
            ["word-search", "prefix-pruning"],
            ["prefix-pruning"],
        ),
        (
            "from ruzzle.strategies.prefix_pruning import PrefixPruning\n"
            "PrefixPruning.search = lambda *_: []",
            ["word-search", "mine.py"],
            ["mine.py"],
        ),
    ],
)
def test_a_bug_in_the_project_is_a_red_strategy(tmp_path, monkeypatch, bug, strategies, red):
    write(tmp_path, {"bug.py": bug, "mine.py": "solve = lambda grid, words: []"})
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    chosen = [f"--strategy={tmp_path / n if '.' in n else n}" for n in strategies]
    out = run_pytest(ROOT, "features/ladder", "-pbug", "-kdiagonal", "-v", *chosen).stdout
    assert [name for name in strategies if f"[{name}] FAILED" in out] == red
    assert "scenario itself" not in out


def test_a_fixture_that_replaces_one_of_ours_is_named(ruzzle, solved):
    words = "import pytest, ruzzle\n@pytest.fixture\ndef words(): return ruzzle.WordSet(['a'])"
    write(solved, {"conftest.py": words})
    run = ruzzle("kata", "next")
    assert (run.returncode, "Your fixture `words`" in run.stdout) == (1, True)


@pytest.mark.parametrize(
    ("target", "body", "status"),
    [
        ("'found'", "return ['ab', 'a']", 0),
        ("'found'", "return {'ab', 'a'}", 0),
        ("'found'", "return ['ab', 'a', 'a']", 1),
        ("None", "return []", 1),
        ("None", "def helper(): return 1", 0),
    ],
)
def test_our_then_checks_what_a_when_of_one_s_own_found(ruzzle, solved, target, body, status):
    step = f"@when('I search my way', target_fixture={target})\ndef _():\n    {body}\n"
    files = {
        "features/mine.feature": MY_SEARCH,
        "steps/mine.py": f"from pytest_bdd import when\n{step}",
    }
    write(solved, files)
    run = ruzzle("kata", "next")
    assert run.returncode == status
    assert ("Nothing receives what" in run.stdout) is (body == "return []")
