import json
import re

import pytest

from ruzzle.dojo.katas import create
from tests.exercises import right_solution, run_pytest, write
from tools.oracle import ROOT

pytestmark = pytest.mark.warm

RIGHT = right_solution("ruzzle")
EVERY_PATH = """
def solve(grid, words):
    def walk(path):
        yield grid.spell(path)
        if len(path) < LONGEST:
            for cell in grid.neighbours(path[-1]):
                if cell not in path:
                    yield from walk([*path, cell])
    return {word for cell in grid.cells for word in walk([cell]) if word in words}
"""


def test_the_stub_passes_no_rung_and_the_starter_tests_wait_for_their_classes(ruzzle, tmp_path):
    assert ruzzle("kata", "init", "new", "--unit-tests").returncode == 0
    run = run_pytest(tmp_path / "new")
    assert run.returncode == 1
    assert re.search(r"= \d+ failed, 11 skipped in", run.stdout)


def test_the_starter_unit_tests_fit_the_project_s_own_cell_and_cell_set(tmp_path):
    create(tmp_path, unit_tests=True)
    (tmp_path / "solution.py").write_text("from ruzzle import Cell, CellSet")
    assert "11 passed" in run_pytest(tmp_path, "tests").stdout


def test_a_green_rung_offers_the_starter_tests_for_one_class(ruzzle, dojo):
    ruzzle("kata", "jump", "16", "--yes")
    assert "worth having" not in ruzzle("kata", "next").stdout
    ruzzle("kata", "jump", "17", "--yes")
    assert "`ruzzle kata tests Cell`" in ruzzle("kata", "next").stdout
    assert ruzzle("kata", "tests", "Cell").returncode == 0
    assert ruzzle("kata", "tests", "Cell").returncode == 2
    out = ruzzle("kata", "next").stdout
    assert "no attribute 'Cell'" in out
    assert "worth having" not in out
    ruzzle("kata", "jump", "29", "--yes")
    ruzzle("kata", "tests", "CellSet")
    assert "11 passed" in run_pytest(dojo, "tests").stdout


def test_the_readme_s_unit_test_is_true(solved):
    [code] = re.findall(r"```python\n(.*?)```", (solved / "README.md").read_text(), re.DOTALL)
    write(solved, {"tests/test_mine.py": code})
    assert "1 passed" in run_pytest(solved, "tests").stdout


def test_jump_asks_first_and_keeps_the_work(ruzzle, dojo):
    write(dojo, {"solution.py": "mine"})
    assert ruzzle("kata", "jump", "12", stdin="n\n").returncode == 1
    assert ruzzle("kata", "jump", "99", "--yes").returncode == 2
    assert (dojo / "solution.py").read_text() == "mine"
    ruzzle("kata", "jump", "12", stdin="y\n")
    assert (dojo / "solution_before_jump_1.py").read_text() == "mine"
    assert "Rung 12 is red" in ruzzle("kata", "next").stdout


def test_hint_answers_from_the_last_verdict_until_something_changes(ruzzle, dojo):
    counting = "def solve(grid, words): open('calls', 'a').write('x'); return []"
    write(dojo, {"solution.py": counting})
    ruzzle("kata", "next")
    calls = (dojo / "calls").read_text()
    assert "Rung 2 is red" in ruzzle("kata", "hint").stdout
    assert (dojo / "calls").read_text() == calls
    write(dojo, {"solution.py": "def solve(grid, words): return list(words)"})
    assert "Rung 3 is red" in ruzzle("kata", "hint").stdout


def test_the_log_has_each_red_that_followed_a_change(ruzzle, dojo):
    assert "Nothing is logged" in ruzzle("kata", "log").stdout
    for body in "pass", "return 1", "return []", None:
        write(dojo, {"solution.py": f"def solve(grid, words): {body}"} if body else {})
        ruzzle("kata", "next")
    log = ruzzle("kata", "log").stdout
    assert re.search(r"1  An empty word set finds nothing +2 +\d:\d\d  green", log)
    assert re.search(r"2  The only letter is the only word +1 +0:00  red", log)
    assert "\nRRG\n" in log


def test_init_refuses_a_folder_that_holds_anything(ruzzle, tmp_path):
    (tmp_path / ".notes").write_text("mine")
    assert ruzzle("kata", "init", ".").returncode == 2
    assert [path.name for path in tmp_path.iterdir()] == [".notes"]


def test_a_right_solution_reaches_the_top(ruzzle, dojo):
    (dojo / "solution.py").write_text(RIGHT)
    run = ruzzle("kata", "next", "--rung-limit=60", cwd=dojo / "features")
    assert run.returncode == 0
    assert re.search(r" (\d+) of \1 green", run.stdout)
    assert "`path_generation(grid, words)`" in run.stdout


def test_an_exercise_keeps_the_word_list_that_its_answers_are_for(dojo):
    (dojo / "solution.py").write_text(RIGHT)
    (dojo / "word-lists/en.txt").write_text("set\nzoo\n")
    (dojo / "features/ladder/answers/4x4.txt").write_text("set\n")
    (dojo / "features/ladder/answers/5x5.txt").write_text("set\n")
    assert "1 passed" in run_pytest(dojo, "-k", "dictionary").stdout


def test_next_stops_at_the_first_red_rung_and_hint_gives_its_hint(ruzzle, dojo):
    (dojo / "solution.py").write_text("def solve(grid, words):\n    print('hi')\n    return words")
    run = ruzzle("kata", "next")
    assert run.returncode == 1
    for shown in " 2 of ", "Given a 1x1 grid 'a'", "unexpected: 'b'", "printed:\n  hi":
        assert shown in run.stdout
    assert "grid.rows[0][0]" not in run.stdout
    assert "grid.rows[0][0]" not in ruzzle("kata", "hint").stdout
    assert "grid.rows[0][0]" in ruzzle("kata", "hint").stdout


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("return [", "solution.py, line 2:\n    return ["),
        ("return 1 / 0", "solution.py, line 2, in solve:\n    return 1 / 0\nZeroDivisionError"),
        ("return solve(grid, words)", "What should make it stop"),
        ("return [*grid]", "The tiles are in grid.rows"),
        ("return words[:1]", "list(words)"),
        ("found = []", "Is a `return` missing?"),
        ("return 'a'", "Return ['a']"),
        ("import os; os._exit(3)", "the process died"),
        ("while True: pass", "stopped. It had got to\nsolution.py, "),
    ],
)
def test_a_beginner_s_slip_gets_advice(ruzzle, dojo, body, advice):
    (dojo / "solution.py").write_text(f"def solve(grid, words):\n    {body}\n")
    run = ruzzle("kata", "next", env={"COLUMNS": "200"})
    assert (run.returncode, run.stderr) == (1, "")
    assert advice in run.stdout


@pytest.mark.parametrize(
    ("longest", "rung", "nudge"),
    [("16", "few words", "Write down your guess"), ("words.longest", "dictionary", "pencil")],
)
def test_the_first_wall_asks_for_a_guess_and_the_second_gives_the_number(
    dojo, longest, rung, nudge
):
    (dojo / "solution.py").write_text(EVERY_PATH.replace("LONGEST", longest))
    out = run_pytest(dojo, "-k", rung.replace(" ", " and "), "--rung-limit=0.5").stdout
    assert ("12,029,640 paths" in out) == (rung == "dictionary")
    assert nudge in out


def test_reset_asks_first_and_keeps_every_copy(ruzzle, dojo):
    stub = (dojo / "solution.py").read_text()
    (dojo / "solution.py").write_text("first")
    assert ruzzle("kata", "reset", stdin="n\n").returncode == 1
    assert (dojo / "solution.py").read_text() == "first"
    ruzzle("kata", "reset", stdin="y\n")
    (dojo / "solution.py").write_text("second")
    ruzzle("kata", "reset", "--yes")
    assert [path.read_text() for path in sorted(dojo.glob("solution*"))] == [
        stub,
        "first",
        "second",
    ]


def test_outside_an_exercise_it_says_how_to_make_one(ruzzle):
    run = ruzzle("kata", "next")
    assert run.returncode == 2
    assert "ruzzle kata init" in run.stderr


def test_no_wrong_solver_survives_the_ladder(ruzzle):
    run = ruzzle("kata", "audit", env={"COLUMNS": "200"})
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Caught 42 of 42 wrong solvers" in run.stdout


def test_the_five_original_scenarios_catch_few(ruzzle):
    run = ruzzle("kata", "audit", "--tag", "original")
    assert run.returncode == 1
    assert "with 5 rungs" in run.stdout
    assert "uses a cell twice" in run.stdout.partition("These survive")[2]


def test_the_ladder_takes_a_strategy_by_name_or_by_file(tmp_path):
    (tmp_path / "mine.py").write_text("def solve(grid, words): return []")
    one_cell = "features/ladder/01_one_cell.feature"
    assert (
        "3 passed"
        in run_pytest(
            ROOT, "features/ladder", "-konly_letter or empty or not_on", "--strategy=word-search"
        ).stdout
    )
    mine = run_pytest(ROOT, one_cell, f"--strategy={tmp_path / 'mine.py'}").stdout
    assert "1 failed, 2 passed" in mine
    assert "The only letter is the only word[mine.py]" in mine
    assert "missing:    'a'" in mine
    assert run_pytest(ROOT, "features", "--strategy=magic").returncode == 2


def test_a_user_s_file_and_the_gallery_stay_out_of_the_other_katas(ruzzle):
    picked = run_pytest(
        ROOT, "features", "--strategy=ruzzle.dojo.gallery:Right", "--co", "-q"
    ).stdout
    assert "features/ladder" in picked
    assert "features/maze" not in picked
    audit = ruzzle("kata", "audit", "maze", cwd=ROOT / "features")
    assert (audit.returncode, "no word-grid scenario" in audit.stderr) == (2, True)


def test_scenarios_that_do_not_run_are_never_counted_as_green(ruzzle, dojo):
    (dojo / "solution.py").write_text("def solve(grid, words): return []")
    first = dojo / "features/ladder/01_one_cell.feature"
    (dojo / "features/mine.feature.txt").write_text(first.read_text())
    first.write_text(first.read_text().replace("@original", "@skip"))
    run = ruzzle("kata", "next")
    assert "] 1 of " in run.stdout
    assert "mine.feature.txt is not run" in run.stderr
    assert run.stderr.count("tagged @skip") == 2


def test_moving_a_global_into_a_helper_module_changes_nothing(dojo):
    (dojo / "helper.py").write_text("found = []")
    (dojo / "solution.py").write_text(
        "from helper import found\n"
        "def solve(grid, words):\n"
        "    found.extend(word for word in words if word == 'a')\n"
        "    return found\n"
    )
    assert "3 passed" in run_pytest(dojo, "features/ladder/01_one_cell.feature").stdout


def test_answer_shows_the_stage_for_what_is_passed_and_changes_nothing(ruzzle, dojo):
    write(dojo, {"solution.py": "def solve(grid, words): return list(words)"})
    before = sorted(dojo.rglob("*"))
    assert ruzzle("kata", "answer").stdout == (dojo / ".stages/02_one_tile.py").read_text()
    assert sorted(dojo.rglob("*")) == before


def test_next_and_log_have_json(ruzzle, dojo):
    ruzzle("kata", "jump", "12", "--yes")
    verdict = json.loads(ruzzle("kata", "next", "--format=json").stdout)
    assert (verdict["green"], verdict["total"], verdict["task"]["rung"]) == (11, 35, 12)
    ruzzle("kata", "hint")
    log = json.loads(ruzzle("kata", "log", "--format=json").stdout)
    assert [(each["event"], each["rung"]) for each in log] == [
        ("jump", 12),
        ("verdict", 12),
        ("hint", 12),
    ]


WRONG_FOR_NOW = """
    Feature: Mine
      Scenario: Longer
        Given a 2x1 grid 'ab'
        And a word set containing 'ab'
        When I wait for ever
        Then only the 'ab' word is found
"""


def test_a_scenario_of_one_s_own_has_a_hint(ruzzle, solved):
    write(solved, {"features/mine.feature": WRONG_FOR_NOW})
    assert "by hand" in ruzzle("kata", "hint").stdout


def test_code_in_a_hint_is_not_wrapped(ruzzle, dojo):
    write(dojo, {"solution.py": (dojo / ".stages/marks/3_prune_by_prefix.py").read_text()})
    ruzzle("kata", "hint")
    (dojo / ".kata/marks-earned").write_text("0")  # As `ruzzle compare` leaves it.
    line = "return [(cell, tiles[cell]) for cell in choices if tiles[cell].startswith(letter)]"
    assert f"\n        {line}\n" in ruzzle("kata", "hint").stdout
