"""Run all the tests of a folder in another process, and bring back what is red."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ruzzle.dojo.climb.process import PytestProcess
from ruzzle.dojo.results import Climb, Failure, Fault, Group, Red, Test
from ruzzle.errors import RuzzleError
from ruzzle.user_code.failures import UserCodeError

_LOADING = Test(Group.UNIT_TESTS, "Loading the tests", "")


class State(Enum):
    """How far a test has got."""

    RUNNING = auto()
    GREEN = auto()
    RED = auto()
    SKIPPED = auto()


class Update(NamedTuple):
    """News of one test, by its number in the list that the recorder sends first."""

    number: int
    state: State
    failure: Failure | None = None


def climb(
    process: PytestProcess,
    rung_limit: float | None = None,
    on_test: Callable[[Test, float], None] = lambda _test, _share_done: None,
) -> Climb:
    """Run the scenarios from the bottom and then the unit tests, and find the first red of each."""
    tests: list[Test] = []
    states: dict[int, State] = {}
    failures: dict[int, tuple[Failure, str]] = {}
    running = None
    try:
        for event in process.run("ruzzle.dojo.climb.recorder:Recorder", rung_limit):
            if not isinstance(event, Update):
                tests = event
                continue
            running, states[event.number], printed = event.number, event.state, process.output()
            if event.state is State.RUNNING:
                on_test(tests[running], running / len(tests))
            if event.failure:
                failures[running] = event.failure, printed
    except UserCodeError as error:
        # A test ran out of time or memory, or brought pytest down.
        failure = Failure(Fault.CODE, str(error)), process.output()
        if running is None:
            return Climb(0, 0, [Red(_LOADING, *failure)], [])
        states[running], failures[running] = State.RED, failure
    if not failures and len(states) < len(tests):
        raise RuzzleError("pytest stopped before the last test; run `pytest` to see why")
    return _summed_up(tests, states, failures)


def _summed_up(
    tests: list[Test], states: dict[int, State], failures: dict[int, tuple[Failure, str]]
) -> Climb:
    """A scenario counts once, and is green when each of its rows is, with each strategy."""
    at_place: dict[str, set[State | None]] = {}
    for number, test in enumerate(tests):
        at_place.setdefault(test.place, set()).add(states.get(number))
    skipped = {test.place: test for test in tests if at_place[test.place] == {State.SKIPPED}}
    counted = [place for place in at_place if place not in skipped]
    green = sum(at_place[place] <= {State.GREEN, State.SKIPPED} for place in counted)
    firsts = [next((n for n in failures if tests[n].group is group), None) for group in Group]
    reds = [
        Red(tests[n], *failures[n], position=counted.index(tests[n].place) + 1)
        for n in firsts
        if n is not None
    ]
    return Climb(green, len(counted), reds, list(skipped.values()))
