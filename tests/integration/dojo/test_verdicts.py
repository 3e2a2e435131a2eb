"""`ruzzle kata next` is never green while pytest is red, and blames whoever is to blame."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.exercises import run_pytest, write
from tools.oracle import ROOT

MINE = """
    Feature: Mine
      Scenario: Sums
        Given the number 2
        Then it is 3
"""
MY_STEPS = """
    from pytest_bdd import given, parsers, then

    @given(parsers.parse("the number {number:d}"), target_fixture="number")
    def _(number):
        return number

    @then(parsers.parse("it is {other:d}"))
    def _(number, other):
        assert number == other
"""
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
BY_LETTERS = """
    def solve(grid, words):
        return [word for word in words if set(word) <= set(grid.rows[0])]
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


@pytest.mark.parametrize(
    ("files", "summary"),
    [
        (
            {
                "tests/test_x.py": "from pytest_bdd import scenarios\n"
                "scenarios('../features/ladder/01_one_cell.feature')"
            },
            "3 passed",
        ),
        (
            {
                "tests/test_x.py": "from pytest_bdd import scenario\n"
                "@scenario('../features/ladder/01_one_cell.feature', 'A word that is not on the "
                "grid')\ndef test_it(): assert 1 == 2"
            },
            "1 failed, 2 passed",
        ),
        (
            {
                "features/mine.feature": MINE.replace("3", "2"),
                "tests/test_x.py": MY_STEPS + "\n    from pytest_bdd import scenarios"
                "\n    scenarios('../features/mine.feature')",
            },
            "4 passed",
        ),
    ],
)
def test_a_scenario_that_a_module_binds_runs_once(solved, files, summary):
    write(solved, files)
    assert run_pytest(solved, "-q").stdout.splitlines()[-1].startswith(f"{summary} in")


@pytest.mark.parametrize("module", ["steps/x.py", "tests/test_x.py"])
def test_generated_code_gives_red_scenarios_and_leaves_the_ladder_alone(solved, module):
    write(solved, {"features/mine.feature": MINE + "        And a 1x1 grid 'a'\n"})
    generate = "from pytest_bdd.scripts import main; main()"
    command = [sys.executable, "-c", generate, "generate", "features/mine.feature"]
    write(solved, {module: subprocess.check_output(command, cwd=solved, text=True)})
    out = run_pytest(solved, "-q").stdout
    assert "NotImplementedError" in out
    assert out.splitlines()[-1].startswith("1 failed, 3 passed in")


def test_the_definition_offered_for_an_undefined_step_fits_it(solved):
    odd = "Feature: f\n  Scenario: s\n    Given 3 {odd} \"tiles\" and '' by 'x'\n      | a |\n"
    write(solved, {"features/mine.feature": odd})
    out = run_pytest(solved, "-q").stdout
    assert "1 failed, 3 passed" in out
    code = out[out.index("from pytest_bdd import") : out.index("raise NotImplementedError")]
    write(solved, {"steps/mine.py": code + "assert (number, text, text2) == (3, 'tiles', 'x')"})
    assert run_pytest(solved).returncode == 0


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
            ["word-search", "prefix-pruning", "mine.py"],
            ["prefix-pruning", "mine.py"],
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


def test_hidden_files_are_ignored(ruzzle, solved):
    for name in "features/ladder/._01.feature", "steps/._ladder.py", "steps/.#ladder.py":
        (solved / name).write_bytes(b"\0\5\26\7")
    assert ruzzle("kata", "next").returncode == 0


def test_a_format_1_exercise_ignores_hidden_files_and_takes_scenarios(tmp_path, monkeypatch):
    folder = shutil.copytree(ROOT / "tests/released/format-1/ruzzle", tmp_path / "old")
    (folder / "steps/._ladder.py").write_bytes(b"\0\5\26\7")
    binding = (
        "from pytest_bdd import scenarios\nscenarios('../features/ladder/01_one_cell.feature')"
    )
    write(folder, {"tests/test_x.py": binding, "solution.py": BY_LETTERS})
    write(folder, {"queue.py": "1 / 0"})
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # Other plugins would import it.
    assert "3 passed" in run_pytest(folder, "tests").stdout


def test_the_ladder_keeps_its_order_when_a_plugin_shuffles(solved, monkeypatch):
    shuffler = "\ndef pytest_collection_modifyitems(items): items.reverse()"
    (solved / "conftest.py").write_text((solved / "conftest.py").read_text() + shuffler)
    out = run_pytest(solved, "-v").stdout
    assert out.index("An empty word set") < out.index("A word that is not on the grid")


def test_it_runs_with_plugin_autoloading_off(ruzzle, solved, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    assert run_pytest(solved).returncode == 0
    assert ruzzle("kata", "next").returncode == 0


def test_coverage_sees_the_learner_s_code(solved):
    out = run_pytest(solved, "--cov=.").stdout
    [line] = [line for line in out.splitlines() if line.startswith("solution.py")]
    assert line.endswith("100%")


@pytest.mark.parametrize("body", ["1 / 0", "breakpoint(); return []"])
def test_pdb_stops_in_the_learner_s_code(dojo, body):
    write(dojo, {"solution.py": f"def solve(grid, words):\n    mine = 6 * 7\n    {body}\n"})
    command = [sys.executable, "-m", "pytest", "-x", "--pdb"]
    run = subprocess.run(
        command, cwd=dojo, input="p mine + 1000\nq\n", capture_output=True, text=True
    )
    assert "1042" in run.stdout


def test_a_debugger_that_traces_sees_the_learner_s_code(solved):
    script = """
import sys, pytest
seen = set()
sys.settrace(lambda frame, event, argument: seen.add(frame.f_code.co_name))
pytest.main(["-q"])
sys.exit("spells" not in seen)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=solved).returncode == 0


@pytest.mark.parametrize(
    "files",
    [
        {"steps/conftest.py": "", "steps/ladder.old.py": "1 / 0"},
        {"conftest.py": "import solution", "tests/conftest.py": "from solution import solve"},
        {"conftest.py": "import pytest\n@pytest.fixture(params=[1, 2])\ndef strategy(): 1 / 0"},
        {"steps/test_x.py": "import pytest\n@pytest.fixture\ndef words(): 1 / 0"},
        {"tests/test_x.py": "def test_x(cache): cache.set('a/b', 1)"},
        {
            "test_x.py": "import pytest, pytest_bdd\n"
            "@pytest.mark.parametrize(argnames='n', argvalues=[1])\n"
            "@pytest_bdd.scenario('features/ladder/01_one_cell.feature', "
            "'An empty word set finds nothing')\ndef test_x(n): assert n == 1"
        },
    ],
)
def test_ordinary_pytest_leaves_the_ladder_green(ruzzle, solved, files):
    write(solved, files)
    run = ruzzle("kata", "next")
    assert run.returncode == 0, run.stdout + run.stderr
    command = [sys.executable, "-P", "-m", "pytest"]
    assert subprocess.run(command, cwd=solved, capture_output=True).returncode == 0


def test_a_fixture_that_replaces_one_of_ours_is_named(ruzzle, solved):
    words = "import pytest, ruzzle\n@pytest.fixture\ndef words(): return ruzzle.WordSet(['a'])"
    write(solved, {"conftest.py": words})
    run = ruzzle("kata", "next")
    assert (run.returncode, "Your fixture `words`" in run.stdout) == (1, True)


def test_a_scenario_whose_own_when_does_the_search_runs_once(solved):
    feature = ACROSS_THE_EDGE.format("").replace("Then", "When I guess\nThen")
    guess = """
        from pytest_bdd import when

        @when("I guess", target_fixture="found")
        def guess():
            return ["ac"]
    """
    two = BY_LETTERS + "    path_generation = solve"
    write(solved, {"features/mine.feature": feature, "steps/mine.py": guess, "solution.py": two})
    assert "1 passed" in run_pytest(solved, "features/mine.feature").stdout


MY_SEARCH = """
    Feature: Mine
      Scenario: My search
        Given a 2x1 grid 'ab'
        And a word set containing 'a', 'ab'
        When I search my way
        Then the words 'a', 'ab' are found
"""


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
