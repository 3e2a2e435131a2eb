"""A coach edits our ladder or builds another, checks it, and hands it out."""

import re
import shutil
import tomllib

import pytest

from ruzzle import RuzzleError
from ruzzle.dojo import actions
from ruzzle.dojo.built_in import BUILT_IN
from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.handout import handout_of
from ruzzle.dojo.judge import judge
from ruzzle.dojo.katas import create, kata_of
from ruzzle.dojo.proving import check_ladder
from tests.exercises import write

pytestmark = pytest.mark.warm

HINTS, SETTINGS = "features/ladder/hints.toml", "features/ladder/ladder.toml"
FEATURE = "features/ladder/ladder.feature"
WALLS = "A real board and a few words", "The whole dictionary", "Boards it has never seen"
SECRET = "the coach's own work"


def drop_rungs(folder, *names):
    """Delete scenarios and their tables of hints, as a coach would."""
    for name in map(re.escape, names):
        scenario = rf"(?m)^(  @.*\n)?  Scenario.*: {name}\n(    .*\n|\n)*"
        table = rf'(?ms)^\["{name}"\]\n.*?(?=^\["|\Z)'
        for path in *folder.glob("features/ladder/*.feature"), folder / HINTS:
            text = path.read_text("utf-8")
            path.write_text(re.sub(table, "", re.sub(scenario, "", text)), "utf-8")


def append(folder, name, text):
    with open(folder / name, "a", encoding="utf-8") as file:
        file.write(text)


def verdict_on(exercise):
    with new_runner() as runner:
        return judge(exercise, runner)


def to_mend(folder):
    findings = check_ladder(
        Exercise(folder, "blank"), handout_of(str(folder)), None, lambda _share: None
    )
    return "\n".join(finding.text for finding in findings if finding.needs_mending)


@pytest.fixture
def blank(tmp_path):
    return create(tmp_path / "greetings", "blank").folder


@pytest.mark.parametrize("kata", [name for name in BUILT_IN if name != "bdd"])
def test_each_of_our_ladders_is_sound(ruzzle, tmp_path, kata):
    exercise = create(tmp_path, kata)
    run = ruzzle("kata", "check")
    assert run.returncode == 0, run.stdout + run.stderr
    assert "green up to the rungs that name them" in run.stdout
    assert "no stage" not in run.stdout
    assert kata_of(exercise).title == BUILT_IN[kata].title


def test_jump_goes_by_the_names_of_the_rungs(dojo):
    names = list(tomllib.loads((dojo / HINTS).read_text("utf-8")))
    drop_rungs(dojo, names[4], names[8], names[10])
    actions.jump(exercise := Exercise(dojo, "ruzzle"), 14)
    assert verdict_on(exercise).reached >= 13


def test_jump_refuses_a_stage_that_is_red_below_the_rung(blank):
    append(
        blank, FEATURE, '  Scenario: Two\n    When I greet "you"\n    Then the greeting is "Hi"\n'
    )
    append(
        blank, FEATURE, '  Scenario: Three\n    When I greet "x"\n    Then the greeting is "x"\n'
    )
    append(blank, HINTS, "[Two]\n[Three]\n")
    write(blank, {"features/mine.feature": "Scenario: mistyped"})
    exercise = Exercise(blank, "blank")
    with pytest.raises(RuzzleError, match="red at rung 2, Two"):
        actions.jump(exercise, 3)
    assert kata_of(exercise).is_bare()
    (blank / "features/mine.feature").unlink()
    greetings = {"world": "Hello, world!", "you": "Hi"}
    write(blank, {"solution.py": f"greet = {greetings}.get"})
    assert "red at rung 2" in actions.answer(exercise, verdict_on(exercise))["solution.py"]


def test_jump_past_the_finished_kata_is_refused(ruzzle, dojo):
    run = ruzzle("kata", "jump", 36, "--yes")
    assert (run.returncode, run.stderr) == (2, "Error: choose a rung from 1 to 35\n")


def test_without_the_walls_the_top_speaks_of_no_other_way_and_no_marks(ruzzle, dojo):
    drop_rungs(dojo, *WALLS)
    shutil.copy(dojo / ".stages/28_cell_set_in_use.py", dojo / "solution.py")
    run = ruzzle("kata", "next")
    assert (run.returncode, run.stdout.split("\n")[-2]) == (0, "You are at the top.")
    assert ruzzle("kata", "hint").stdout.strip() == "You are at the top."


def test_our_ladder_rewritten_as_bowling_is_bowling_through_and_through(ruzzle, dojo):
    for path in *dojo.glob("features/ladder/*.feature"), dojo / "steps/ladder.py":
        path.unlink()
    steps = """
        from pytest_bdd import then
        from solution import score

        @then("a gutter game scores 0")
        def _():
            assert score([0] * 20) == 0
    """
    starter = "def score(rolls):\n    raise NotImplementedError\n"
    files = {
        FEATURE: "Feature: Bowling\n  Scenario: Gutter\n    Then a gutter game scores 0",
        HINTS: '[Gutter]\nnudge = "A constant will do."',
        "steps/bowling.py": steps,
        ".starter/solution.py": starter,
        "solution.py": "def score(rolls): return 0",
    }
    write(dojo, files)
    assert ruzzle("kata", "hint").stdout.strip() == "You are at the top."
    checked = ruzzle("kata", "check")
    assert checked.returncode == 0, checked.stdout
    write(dojo, {"solution.py": "def score(rolls): return ("})
    run = ruzzle("kata", "next")
    assert (run.returncode, "1 was green before this edit" in run.stdout) == (1, True)
    ruzzle("kata", "reset", "--yes")
    assert (dojo / "solution.py").read_text() == starter


def test_the_finished_course_has_no_hint_on_marks(ruzzle, course):
    course(5)
    assert "mark" not in ruzzle("kata", "hint").stdout


@pytest.mark.parametrize("form", ["folder", "zip"])
def test_nothing_of_the_coach_s_own_is_handed_out(ruzzle, blank, tmp_path, form):
    solution = f"import dice, lib.geo\nfrom steps import mine, shared, pkg\n# {SECRET}\n"
    own = ["lib/geo.py", "steps/mine.py", "solution_before_jump_1.py", "tests/test_mine.py"]
    own += ["steps/pkg/__init__.py", "steps/pkg/table.txt"]
    own += ["answers.json", ".stages/my_try.py", ".env", "features/solution_v2.py"]
    write(blank, {name: f"# {name}: {SECRET}" for name in own})
    write(blank, {"solution.py": solution, "data/copy.txt": solution})
    for_learners = ["data/names.csv", "features/ladder/more.txt", "steps/shared.py", "RULES.md"]
    for_learners += ["dice.py"]
    write(blank, dict.fromkeys(for_learners, "# for learners"))
    append(blank, "steps/test_ladder.py", "from steps import shared\n")
    (blank / SETTINGS).write_text(
        'hand_out = ["RULES.md", "dice.py"]\n' + (blank / SETTINGS).read_text()
    )
    ruzzle("kata", "next", cwd=blank)
    source = shutil.make_archive(blank, "zip", blank) if form == "zip" else blank

    run = ruzzle("kata", "init", "pair", "--kata", source)
    pair = tmp_path / "pair"
    files = {path: path.read_text() for path in pair.rglob("*") if path.is_file()}
    assert [path for path, text in files.items() if SECRET in text or ".kata" in path.parts] == []
    assert [name for name in for_learners if pair / name not in files] == []
    assert [name for name in [*own, "solution.py", ".kata/"] if name not in run.stderr] == []
    assert handout_of(str(blank)).is_origin_of(Exercise.around(pair))
    assert "Rung 1 is red" in ruzzle("kata", "next", cwd=pair).stdout


def test_what_the_coach_s_runs_wrote_is_not_handed_out(ruzzle, blank):
    name = handout_of(str(blank)).name
    write(blank, {"solution.py": "def greet(name): open('features/answers.log', 'a').write('x')"})
    ruzzle("kata", "next", cwd=blank)
    handout = handout_of(str(blank))
    assert ("features/answers.log" in handout.left_out, handout.name) == (True, name)


def test_check_misses_an_only_stage_that_is_gone(blank):
    (blank / ".stages/01_hello.py").unlink()
    assert "01_hello.py, which is not there" in to_mend(blank)


def test_jump_says_so_if_the_stage_could_not_be_tried(blank):
    write(blank, {".stages/01_hello.py": "from absent import greet"})
    said = actions.jump(Exercise(blank, "blank"), 2)
    assert ("could not be tried" in said, "No module named 'absent'" in said) == (True, True)


def test_a_ladder_is_known_by_what_it_asks_and_not_by_its_help(blank):
    first = handout_of(str(blank)).name
    append(blank, HINTS, "# Another hint\n")
    (blank / FEATURE).write_bytes((blank / FEATURE).read_bytes().replace(b"\n", b"\r\n"))
    assert handout_of(str(blank), answers=False).name == first
    append(blank, FEATURE, '    And the greeting is "Hi"\n')
    assert handout_of(str(blank)).name != first


@pytest.mark.parametrize("kata", ["ruzzle", "bdd"])
def test_with_no_answers_only_the_nudges_are_left(ruzzle, tmp_path, kata):
    ruzzle("kata", "init", ".", "--kata", kata, "--no-answers")
    assert not (tmp_path / ".stages").exists()
    assert not any("lines =" in path.read_text() for path in tmp_path.glob("**/hints.toml"))
    nudge, again = ruzzle("kata", "hint").stdout, ruzzle("kata", "hint").stdout
    assert (len(nudge.splitlines()) > 1, again) == (True, nudge)
    for command in ["jump", "2", "--yes"], ["answer"]:
        run = ruzzle("kata", *command)
        assert (run.returncode, "without worked answers" in run.stderr) == (2, True)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("kata.json", None, "it has no kata.json"),
        ("kata.json", '{"format": 3, "kata": "bdd"}', "it is the BDD course"),
        (FEATURE, None, "no .feature file in features/ladder/"),
        (HINTS, None, "hints.toml is missing"),
        (HINTS, "", "lists no rung"),
        (HINTS, "[One\n", "hints.toml is damaged"),
        (HINTS, "[One]\nnudje = 'x'", "has a key 'nudje'"),
        (SETTINGS, "walls = 'One'", "walls must be a list"),
        (SETTINGS, "[stages]\nOne = '../solution.py'", "is not inside its folder"),
        (SETTINGS, "[[advice]]\nsay = 'Hi'", "needs a `say`, and a `when`"),
        (".starter/solution.py", None, ".starter/solution.py is missing"),
    ],
)
def test_a_folder_that_is_no_ladder_is_refused_with_the_cause(blank, name, text, cause):
    (blank / name).unlink()
    write(blank, {} if text is None else {name: text})
    with pytest.raises(RuzzleError, match=re.escape(cause)):
        handout_of(str(blank))


def test_a_kata_that_is_neither_a_name_nor_a_folder_is_refused(ruzzle, tmp_path):
    run = ruzzle("kata", "init", "new", "--kata", "mazes")
    assert (run.returncode, "maze, bulls, sudoku, blank" in run.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []


SECOND = '  Scenario: Two\n    When I greet "world"\n    Then the greeting is "Hello, world!"\n'


@pytest.mark.parametrize(
    ("added", "written", "found"),
    [
        ({FEATURE: SECOND}, {}, 'not in features/ladder/hints.toml. Add a table ["Two"]'),
        ({HINTS: "[Two]"}, {}, 'lists "Two", but no scenario'),
        ({FEATURE: SECOND}, {HINTS: '[Two]\n["The world is greeted"]'}, 'runs before "Two"'),
        ({FEATURE: "    And it is polite\n"}, {}, "And it is polite: no definition"),
        ({}, {".starter/solution.py": "greet = lambda _: 'Hello, world!'"}, "passes every rung"),
        ({}, {".starter/solution.py": "def greet("}, "with .starter/solution.py in place"),
        ({}, {".stages/01_hello.py": "greet = str"}, "should be green up to rung 1"),
        ({FEATURE: SECOND, HINTS: "[Two]", SETTINGS: 'Two = "2.py"'}, {}, "2.py, which is not"),
    ],
)
def test_check_names_each_thing_to_mend(blank, added, written, found):
    for name, text in added.items():
        append(blank, name, text)
    write(blank, written)
    assert found in to_mend(blank)


def test_check_fails_with_status_1_and_leaves_the_coach_s_solution_alone(ruzzle, blank):
    write(blank, {"solution.py": SECRET, ".stages/01_hello.py": "greet = str"})
    run = ruzzle("kata", "check", cwd=blank)
    assert (run.returncode, run.stdout.endswith("1 thing to mend.\n")) == (1, True)
    assert (blank / "solution.py").read_text() == SECRET


def test_the_blank_ladder_needs_nothing_of_ruzzle(blank):
    run_by_pytest = [blank / "pytest.ini", *blank.glob("steps/*.py"), blank / "solution.py"]
    assert not any("ruzzle" in path.read_text() for path in run_by_pytest)


def test_nothing_of_an_earlier_solution_of_the_coach_s_is_handed_out(ruzzle, blank):
    work = {
        "solution.py": "from steps.wording import HELLO\ngreet = lambda name: HELLO",
        "steps/wording.py": "HELLO = 'Hello, world!'",
        "data/attempt.py.bak": "def greet(name):\n    return 'Hello, ' + name",
    }
    write(blank, work)
    ruzzle("kata", "next", cwd=blank)
    write(blank, {"solution.py": "# Starting again."})
    assert set(work) <= set(handout_of(str(blank)).left_out)


def test_with_no_answers_a_module_that_only_a_stage_imports_is_left_out(blank):
    write(blank, {".stages/01_hello.py": "import steps.wording", "steps/wording.py": "X = 1"})
    whole = handout_of(str(blank))
    bare = handout_of(str(blank), answers=False)
    assert "steps/wording.py" in whole.files
    assert "steps/wording.py" in bare.left_out
    assert bare.name == whole.name


def test_an_outline_is_one_rung_though_each_row_fills_in_its_name(ruzzle, blank):
    feature = """
        Feature: Greeting
          Scenario Outline: Greet <name>
            When I greet "<name>"
            Then the greeting is "Hello, <name>!"
            Examples:
              | name |
              | Al   |
              | Bo   |
    """
    ladder = blank / "features/ladder"
    write(ladder, {"ladder.feature": feature, "hints.toml": '["Greet <name>"]'})
    assert "Rung 1 is red: Greet <name>" in ruzzle("kata", "next", cwd=blank).stdout


@pytest.mark.parametrize("answers", [True, False])
def test_a_module_that_the_steps_import_is_handed_out_though_it_is_a_solution(blank, answers):
    stage = (blank / ".stages/01_hello.py").read_text()
    write(blank, {"steps/reference.py": stage, "solution.py": stage})
    append(blank, "steps/test_ladder.py", "from steps import reference\n")
    assert "steps/reference.py" in handout_of(str(blank), answers).files


def test_a_cache_of_the_coach_s_is_not_handed_out_once_it_is_only_read(ruzzle, blank):
    code = """
        from pathlib import Path

        if not (cache := Path("features/answer.txt")).exists():
            cache.write_text("Hello, world!")
        greet = lambda name: cache.read_text()
    """
    write(blank, {"solution.py": code})
    for _ in range(2):
        assert ruzzle("kata", "next", cwd=blank).returncode == 0
    assert "features/answer.txt" in handout_of(str(blank)).left_out
