from textwrap import dedent

import pytest

from ruzzle import Grid, WordSet
from ruzzle.compare.answer import RightAnswer
from ruzzle.compare.measuring import Measurer
from ruzzle.compare.problem import Limits, Problem
from ruzzle.compare.run import Outcome

PROBLEM = Problem(Grid(["xyz"]), WordSet(["xy", "yz", "xz"]))
ANSWER = RightAnswer(frozenset({"xy", "yz"}))


@pytest.fixture
def measure(tmp_path):
    def measured(code, name="solve", **limits):
        (tmp_path / "mine.py").write_text(dedent(code))
        with Measurer(f"{tmp_path / 'mine.py'}:{name}", Limits(**limits)) as measurer:
            return measurer.measure(PROBLEM, ANSWER)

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
    assert len(run.search.samples) == 3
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
    assert len(run.search.samples) == 5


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
