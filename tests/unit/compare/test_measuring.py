from textwrap import dedent

import pytest

from ruzzle import Grid, WordSet
from ruzzle.compare.answer import RightAnswer
from ruzzle.compare.comparison import compare
from ruzzle.compare.in_worker import Measurement
from ruzzle.compare.measuring import Measurer
from ruzzle.compare.problem import Limits, Problem
from ruzzle.compare.run import Outcome, Run
from tests.exercises import write

PROBLEM = Problem(Grid(["xyz"]), WordSet(["xy", "yz", "xz"]))
ANSWER = RightAnswer(frozenset({"xy", "yz"}))


@pytest.fixture
def measure(tmp_path):
    def measured(code, name="solve", **limits):
        (tmp_path / "mine.py").write_text(dedent(code))
        measurer = Measurer(f"{tmp_path / 'mine.py'}:{name}", Limits(**limits))
        with measurer.runner:
            return compare([measurer], [PROBLEM])[0].runs[0]

    return measured


def test_steps_are_counted_once_and_never_in_a_timed_run(measure):
    run = measure(
        """
        import time
        class Mine:
            def __init__(self, words):
                time.sleep(0.02)
            def search(self, grid, observer=None):
                if observer and grid.width == 3:
                    time.sleep(0.3)
                    for cell in grid.cells:
                        observer(cell, 1)
                return ["xy", "yz", "xy"]
        """,
        "Mine",
        repeats=3,
    )
    assert (run.complete, run.wrong, run.steps, len(run.found)) == (True, False, 3, 2)
    assert len(run.search) == 3
    assert run.prepare.seconds >= 0.02
    assert run.search.seconds < 0.3


def test_an_observer_that_is_never_called_is_no_count(measure):
    code = """
        class Mine:
            def __init__(self, words): pass
            def search(self, grid, observer=None): return ["xy", "yz"]
        """
    assert measure(code, "Mine").steps is None


def test_no_run_inherits_the_caches_or_the_damage_of_the_last(measure):
    run = measure("""
        remembered = []
        def solve(grid, words):
            if not remembered:
                remembered.extend(words)
            words.subtract(remembered)
            return [word for word in remembered if word in "".join(grid.rows[0])]
        """)
    assert run.answers_given == {ANSWER.words}
    assert len(run.search) == 5


def test_an_answer_that_changes_between_runs_is_wrong(measure):
    run = measure("""
        import sys
        def solve(grid, words):
            sys.runs = getattr(sys, "runs", 0) + 1
            return ["xy"] if sys.runs == 4 else ["xy", "yz"]
        """)
    assert (run.wrong, run.missing) == (True, ["yz"])


def test_failing_the_warm_up_is_forgiven(measure):
    run = measure("""
        def solve(grid, words):
            assert grid.rows == (("x", "y", "z"),)
            return ["xy", "yz"]
        """)
    assert run.outcome is Outcome.FINISHED


def test_loading_is_no_part_of_the_time_limit(measure):
    code = """
        import sys, time
        time.sleep(0 if hasattr(sys, "loaded") else 0.7)
        sys.loaded = True
        def solve(grid, words): return ["xy", "yz"]
        """
    assert measure(code, seconds=0.2, repeats=1).complete


@pytest.mark.parametrize(("seconds", "runs"), [(0.1, 5), (0.3, 4), (2, 3), (3, 2), (20, 1)])
def test_slow_strategies_are_timed_fewer_times(seconds, runs):
    measurer, run = Measurer("word-search", Limits()), Run("word-search", ANSWER)
    while measurer.needs_timing(run):
        run.timed.append(Measurement(0, seconds))
    assert len(run.timed) == runs


def test_the_timed_runs_take_turns(tmp_path):
    code = """
        def solve(grid, words):
            if grid.width == 3:
                with open(__file__[:-4] + "log", "a") as log:
                    log.write(__file__[-4])
            return []
        """
    write(tmp_path, {"a.py": code, "b.py": code})
    first, second = (Measurer(str(tmp_path / name), Limits(repeats=2)) for name in ("a.py", "b.py"))
    with first.runner, second.runner:
        compare([first, second], [PROBLEM])
    assert (tmp_path / "log").read_text() == "ababab"


@pytest.mark.parametrize(("repeats", "wanted", "runs"), [(None, 2, 2), (None, 7, 7), (1, 7, 1)])
def test_a_caller_may_say_how_many_runs_it_wants_unless_the_user_has(repeats, wanted, runs):
    measurer = Measurer("word-search", Limits(repeats=repeats))
    with measurer.runner:
        [result] = compare([measurer], [PROBLEM], runs_wanted=lambda _run, _runs: wanted)
    assert len(result.runs[0].search) == runs


def test_sleeping_is_not_taken_for_waiting_for_a_processor(measure):
    run = measure("import time\ndef solve(grid, words): return time.sleep(0.1) or []", repeats=1)
    assert run.timed[0].seconds - run.timed[0].queued > 0.05
