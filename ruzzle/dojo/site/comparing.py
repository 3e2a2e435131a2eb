"""`ruzzle compare` and its profile for a browser, which has no processes to run strategies in.

Every time here is in real seconds.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from statistics import median

from ruzzle.compare import in_worker, profiling
from ruzzle.compare.answer import right_answer
from ruzzle.compare.findings import why_unfinished
from ruzzle.compare.problem import Limits, Problem, problem_for, usual_board
from ruzzle.compare.run import Outcome
from ruzzle.deadline import Deadline
from ruzzle.dojo import marks
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.katas import kata_of
from ruzzle.errors import RuzzleError
from ruzzle.game.rules import RULES
from ruzzle.user_code.failures import TimeLimitError, short_path
from ruzzle.user_code.runner import Runner
from ruzzle.user_code.slowness import slowness
from ruzzle.words import WordSet

_ROUNDS = 3
_ENOUGH_SECONDS = 5.0
# A strategy that need not pass the top rung may take so many times as long as the fastest.
_TIMES_IF_EXCUSED = 3
_LEAST_SECONDS = 1.0
_HOTTEST = 10

OnProgress = Callable[[float, str, float], None]
"""Told the share of the work that is done, the strategy that comes next, and its time limit."""


@dataclass
class Entrant:
    """A strategy or a mark, and how its runs went. `source` is the name that loads it."""

    name: str
    source: str
    samples: list[float] = field(default_factory=list)
    failure: str = ""
    stopped_after: float | None = None

    @property
    def seconds(self) -> float | None:
        """Its median time, if it always finished with the right answer."""
        return median(self.samples) if self.samples and not self.failure else None

    @property
    def is_excused(self) -> bool:
        """Whether it need not pass the top rung."""
        return self.name.endswith(marks.EXCUSED)


@dataclass
class Row:
    """An entrant's seconds, or else why it has none."""

    name: str
    seconds: float | None
    failure: str


@dataclass
class Comparison:
    """Who wins among the learner's strategies, every time, and the marks that are earned."""

    outcome: list[str]
    rows: list[Row]
    standing: list[str]


@dataclass
class Profile:
    """Where a strategy's seconds went, and why it did not finish if it did not."""

    strategy: str
    seconds: float
    hottest: list[dict[str, object]]
    remark: str


def compare(exercise: Exercise, on_progress: OnProgress) -> Comparison:
    """Time the learner's strategies and the marks in turns, on the top rung's problem."""
    runner = Runner(in_process=True, keep_output=True)
    right = right_answer(_receive_problem(), Deadline(inf)).words
    own = [Entrant(name, name) for name in _strategies(exercise, runner)]
    rivals = {mark: Entrant(mark.name, mark.stage) for mark in kata_of(exercise).marks}
    entrants = [*own, *rivals.values()]
    turns = entrants * _ROUNDS
    for done, entrant in enumerate(turns):
        if not entrant.failure and sum(entrant.samples) < _ENOUGH_SECONDS:
            limit = _limit(entrant, own)
            on_progress(done / len(turns), entrant.name, limit)
            _time(entrant, runner, limit, right)
    rows = [Row(each.name, each.seconds, each.failure) for each in entrants]
    return Comparison(list(_outcome(own)), rows, _standing(exercise, own, rivals))


def profile(exercise: Exercise, on_progress: OnProgress) -> Profile:
    """Run the learner's first strategy once under the profiler, on the same problem."""
    runner = Runner(in_process=True, keep_output=True)
    name = _strategies(exercise, runner)[0]
    limit = Limits().seconds * slowness()
    on_progress(0, name, limit)
    _receive_problem()
    runner.call(in_worker.reset, name, seconds=limit)
    found = runner.call(profiling.profiled_run, name, limit, seconds=None)
    functions = found.functions
    seconds = sum(function.own_seconds for function in functions)
    hottest = [function._asdict() for function in functions[:_HOTTEST]]
    if found.outcome is Outcome.FINISHED:
        return Profile(name, seconds, hottest, "")
    return Profile(name, seconds, hottest, why_unfinished(name, found.outcome, found.detail))


def _receive_problem() -> Problem:
    words = WordSet.bundled()
    problem = problem_for(usual_board(words), words, RULES["ruzzle"])
    in_worker.receive(*problem)
    return problem


def _strategies(exercise: Exercise, runner: Runner) -> list[str]:
    """The learner's strategies. An excused one comes last, as its limit depends on the rest."""
    names = [short_path(name) for name in exercise.strategies(runner)]
    return sorted(names, key=lambda name: name.endswith(marks.EXCUSED))


def _limit(entrant: Entrant, own: Sequence[Entrant]) -> float:
    if not entrant.is_excused:
        return marks.TOP_RUNG_SECONDS * slowness()
    others = [each.seconds for each in own if each.seconds and each is not entrant]
    return max(_LEAST_SECONDS * slowness(), _TIMES_IF_EXCUSED * min(others, default=0))


def _time(entrant: Entrant, runner: Runner, limit: float, right: frozenset[str]) -> None:
    """Add one run's seconds to an entrant, or else why it failed."""
    try:
        runner.call(in_worker.reset, entrant.source, seconds=limit)
        run = runner.call(in_worker.timed_run, seconds=limit)
    except TimeLimitError as error:
        entrant.stopped_after = limit
        entrant.failure = str(TimeLimitError(round(limit, 1), error.place))
    except RuzzleError as error:
        entrant.failure = str(error)
    else:
        entrant.samples.append(run.seconds)
        if run.found_at.keys() != right:
            entrant.failure = "Its answer is wrong."


def _outcome(own: Sequence[Entrant]) -> Iterator[str]:
    """Which of the learner's strategies is the fastest, and by how much."""
    finished = {each.name: each.seconds for each in own if each.seconds}
    if not finished:
        yield "None of your strategies finished with the right answer."
        return
    winner = min(finished, key=finished.__getitem__)
    best = finished[winner]
    yield f"{winner} {'wins, in' if len(own) > 1 else 'takes'} {best:.2f} s."
    for each in own:
        if each.seconds and each.name != winner:
            yield f"{each.name} takes {each.seconds / best:.1f} times as long."
        elif each.stopped_after:
            times = each.stopped_after / best
            yield f"{each.name} had not finished after {times:.1f} times as long."


def _standing(
    exercise: Exercise, own: Sequence[Entrant], rivals: dict[marks.Mark, Entrant]
) -> list[str]:
    """The sentences on the marks. How many are earned is kept for the hints."""
    if not rivals:
        return []
    to_beat = {mark: each.seconds for mark, each in rivals.items() if each.seconds}
    if len(to_beat) < len(rivals):
        return ["The marks did not all finish, so none can be earned."]
    racing = {each.name: each.seconds for each in own if each.seconds and not each.is_excused}
    earned, sentences = marks.standing(racing, to_beat)
    marks.remember(exercise, earned)
    return sentences
