import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import example, given

from ruzzle import Grid, WordSet
from ruzzle.dojo.katas import create
from ruzzle.dojo.marks import hints_for_next_mark, read_marks, remember, standing
from ruzzle.user_code.loading import load_named
from tests.arbitrary import games
from tools.oracle import ROOT, words_on

TOP_STAGE = str(ROOT / "features/ladder/stages/34_word_search.py")
STAGES = [TOP_STAGE, *map(str, sorted(ROOT.glob("features/ladder/stages/marks/*.py")))]


@pytest.fixture
def exercise(tmp_path):
    return create(tmp_path)


@pytest.fixture
def marks(exercise):
    return read_marks(exercise)


@pytest.fixture
def timed(marks):
    return dict(zip(marks, [64, 16, 4], strict=True))


def code_lines(text):
    return {line.strip() for line in text.splitlines()} - {""}


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: Path(stage).stem)
@given(games())
@example((Grid.parse("e(qu)/al"), ["equal", "eqal", "equ", "eq", "qua", "ua"]))
@example((Grid.parse("(qu)i/te"), ["quite", "qite", "tiqu", "tiq", "q"]))
def test_a_stage_finds_what_the_oracle_finds(stage, game):
    grid, words = game
    rows = [[tile or "z" for tile in row] for row in grid.rows]  # The ladder has no holes.
    assert sorted(load_named(stage)(Grid(rows), WordSet(words))) == words_on(rows, words)


@pytest.mark.parametrize("index", range(3))
def test_the_lines_of_a_hint_are_from_its_stage_and_hold_all_that_is_new_there(marks, index):
    mark = marks[index]
    assert mark.file == Path(STAGES[index + 1]).name
    before, stage = (Path(path).read_text() for path in STAGES[index:][:2])
    assert code_lines(stage) - code_lines(before) <= code_lines(mark.lines) <= code_lines(stage)


@pytest.mark.parametrize(
    ("seconds", "earned"), [(97, 0), (96, 1), (64, 1), (25, 1), (16, 2), (6, 3), (0.1, 3)]
)
def test_a_mark_is_earned_within_one_and_a_half_times_its_time(timed, seconds, earned):
    assert standing({"mine.py": seconds}, timed)[0] == earned


def test_the_fastest_strategy_counts_and_the_next_idea_is_kept_back(marks, timed):
    assert standing({"slow.py": 500, "fast.py": 64}, timed)[1] == [
        f"fast.py earns mark 1, whose idea is to {marks[0].idea}.",
        "Next is mark 2: fast.py takes 4.0 times as long, and must come within 1.5 times.",
    ]


def test_without_a_right_answer_no_mark_is_earned(timed):
    earned, [sentence] = standing({}, timed)
    assert earned == 0
    assert "right answer" in sentence


def test_before_any_comparison_the_nudge_says_to_measure(exercise, marks):
    nudge, lines = hints_for_next_mark(exercise, marks)
    assert nudge.startswith("Measure first")
    assert marks[0].nudge in nudge
    assert "    @cache\n" in lines


def test_the_hints_follow_the_latest_comparison(exercise, marks):
    remember(exercise, 3)
    assert hints_for_next_mark(exercise, marks) == [
        "Every mark is earned: the lesson on speed is done."
    ]
    remember(exercise, 1)
    nudge, lines = hints_for_next_mark(exercise, marks)
    assert nudge == f"For mark 2: {marks[1].nudge}"
    assert "issuperset" in lines


def test_a_record_that_cannot_be_kept_is_no_error(exercise, marks):
    (exercise.folder / ".kata").write_text("not a folder")
    remember(exercise, 2)
    assert hints_for_next_mark(exercise, marks)[0].startswith("Measure first")


def test_the_hints_need_neither_pytest_nor_a_worker():
    code = "import sys, ruzzle.dojo.marks; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"pytest", "psutil", "numpy", "ruzzle.compare"}.isdisjoint(imported)
