"""How `ruzzle compare` sets given times against the marks. Nothing is timed here."""

import pytest

from ruzzle import Grid, WordSet
from ruzzle.cli.compare import reports
from ruzzle.cli.compare.learner import Learner
from ruzzle.compare.answer import RightAnswer
from ruzzle.compare.comparison import Comparison
from ruzzle.compare.in_worker import Measurement
from ruzzle.compare.problem import Problem
from ruzzle.compare.run import Outcome, Run
from ruzzle.dojo.katas import create

PROBLEM = Problem(Grid(["ab"]), WordSet(["ab"]))
ANSWER = RightAnswer(frozenset({"ab"}))
SOLUTION = "def solve(grid, words): return []\ndef path_generation(grid, words): return []\n"


@pytest.fixture
def learner(tmp_path, monkeypatch):
    create(tmp_path).solution.write_text(SOLUTION)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    return Learner()


def run_of(name, watched, *timed, queued=0.0):
    samples = [Measurement(0.0, seconds, {"ab": 0.0}, queued) for seconds in timed]
    return Run(name, ANSWER, watched=Measurement(0.0, watched, {"ab": 0.0}), timed=samples)


@pytest.mark.parametrize(
    ("seconds", "marks", "ratio"),
    [
        (1.2, ["mark 1", "mark 2", "mark 3"], "4.0x"),
        (0.3, ["mark 2", "mark 1", "mark 3"], "6.0x"),
        (0.02, ["mark 3", "mark 1", "mark 2"], "1.0x"),
    ],
)
def test_each_strategy_has_one_line_and_the_next_mark_follows_the_learners(
    learner, capsys, seconds, marks, ratio
):
    cut_short = {"outcome": Outcome.CUT_SHORT, "watched": Measurement(0.0, 1.0)}
    runs = [
        run_of("solution.py", seconds, seconds, seconds),
        Run("solution.py:path_generation", ANSWER, **cut_short),
        run_of("mark 1", 0.3, 0.3, 0.3),
        run_of("mark 2", 0.05, 0.05, 0.05),
        run_of("mark 3", 0.02, 0.0123, 0.0277),
        Run("path-generation", ANSWER, steps=1_234_567, **cut_short),
    ]
    comparison = Comparison(PROBLEM, ANSWER, runs)
    reports.show(learner.with_standing(reports.of_comparison(comparison), comparison), "table")
    _problem, table, *others = capsys.readouterr().out.split("\n\n")
    heading, *rows = [line.split("  ") for line in table.splitlines() if line.strip()]
    names = ["solution.py", "solution.py:path_generation", *marks, "path-generation"]
    assert [row[0] for row in rows] == names
    assert f"/ {marks[0]}" in "".join(heading)
    assert ratio in map(str.strip, rows[0])
    assert not any(paragraph.startswith("Strategy") for paragraph in others)


@pytest.mark.parametrize(
    ("run", "wanted", "wanted_of_the_mark"),
    [
        pytest.param(run_of("solution.py", 1.2, 1.2), 1, None, id="far behind"),
        pytest.param(run_of("solution.py", 0.6, 0.6), None, None, id="a little behind"),
        pytest.param(run_of("solution.py", 0.4, 1.2), None, None, id="one slow run"),
        pytest.param(run_of("solution.py", 1.2, 1.2, queued=0.8), None, None, id="a busy machine"),
        pytest.param(run_of("solution.py", 0.3, 0.3, 0.5, 0.5), 9, 9, id="on both sides of 1.5"),
        pytest.param(run_of("solution.py", 1.2), None, None, id="not yet timed"),
        pytest.param(run_of("word-search", 0.3, 0.3, 0.5), 3, None, id="built in"),
    ],
)
def test_timed_runs_go_where_they_could_change_the_verdict(
    learner, run, wanted, wanted_of_the_mark
):
    runs = [run, run_of("mark 1", 0.3, 0.3)]
    assert [learner.runs_wanted(each, runs) for each in runs] == [wanted, wanted_of_the_mark]
