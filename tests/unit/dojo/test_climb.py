import pytest

from ruzzle import RuzzleError
from ruzzle.dojo import results
from ruzzle.dojo.climb import State, Update, climb
from ruzzle.dojo.results import Failure, Fault, Group
from ruzzle.user_code.failures import TimeLimitError

WRONG = Failure(Fault.CODE, "wrong")
TESTS = [
    results.Test(Group.SCENARIOS, "first", "a:1", strategy="one"),
    results.Test(Group.SCENARIOS, "first", "a:1", strategy="other"),
    results.Test(Group.SCENARIOS, "second", "a:9"),
    results.Test(Group.WORK_IN_PROGRESS, "mine", "b:1"),
]


class Replay:
    """Stands in for the process: the outcome of each test in turn."""

    def __init__(self, *outcomes):
        self.outcomes = outcomes

    def run(self, *_plugin):
        yield TESTS
        for number, outcome in enumerate(self.outcomes):
            yield Update(number, State.RUNNING)
            if isinstance(outcome, Exception):
                raise outcome
            yield Update(number, outcome, WRONG if outcome is State.RED else None)

    def output(self):
        return ""


def summary(*outcomes):
    green, total, reds, _ = climb(Replay(*outcomes))
    return green, total, [red.test.name for red in reds]


def test_a_scenario_counts_once_and_is_green_only_with_every_strategy():
    assert summary(State.GREEN, State.RED, State.GREEN, State.GREEN) == (2, 3, ["first"])


def test_an_exempt_strategy_leaves_a_scenario_green_but_a_skipped_scenario_is_not_counted():
    assert summary(State.GREEN, State.SKIPPED, State.SKIPPED, State.GREEN) == (2, 2, [])


def test_work_in_progress_is_the_first_red():
    assert summary(State.GREEN, State.GREEN, State.RED, State.RED) == (1, 3, ["mine", "second"])


def test_the_test_that_was_running_when_time_ran_out_is_red():
    assert summary(State.GREEN, State.GREEN, TimeLimitError(3)) == (1, 3, ["second"])


def test_a_run_that_ends_early_is_not_the_top():
    with pytest.raises(RuzzleError, match="stopped before the last test"):
        summary(State.GREEN)
