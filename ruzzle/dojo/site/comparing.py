"""`ruzzle compare` for a browser, which has no processes to run the strategies in."""

from collections.abc import Callable
from math import inf
from statistics import median

from ruzzle.compare import in_worker
from ruzzle.compare.answer import right_answer
from ruzzle.compare.problem import problem_for, usual_board
from ruzzle.deadline import Deadline
from ruzzle.dojo import marks
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.katas import kata_of
from ruzzle.game.rules import RULES
from ruzzle.user_code.failures import UserCodeError, short_path
from ruzzle.user_code.runner import Runner
from ruzzle.words import WordSet

_ROUNDS, _SECONDS_IF_EXCUSED = 3, 1.0


def compare(
    exercise: Exercise, runner: Runner, on_progress: Callable[[float], None]
) -> tuple[dict[str, float | str], list[str]]:
    """Each strategy's seconds on the top rung's board, or why it has none; and the marks earned."""
    words = WordSet.bundled()
    problem = problem_for(usual_board(words), words, RULES["ruzzle"])
    right = right_answer(problem, Deadline(inf)).words
    in_worker.receive(*problem)
    own = [short_path(name) for name in exercise.strategies(runner)]
    sources = {mark.name: mark.stage for mark in kata_of(exercise).marks}
    samples: dict[str, list[float]] = {}
    failed: dict[str, float | str] = {}
    for done, name in enumerate(turns := [*own, *sources] * _ROUNDS):
        on_progress(done / len(turns))
        limit = _SECONDS_IF_EXCUSED if name.endswith(marks.EXCUSED) else marks.TOP_RUNG_SECONDS
        try:
            if name not in failed:
                runner.call(in_worker.reset, sources.get(name, name), seconds=limit)
                run = runner.call(in_worker.timed_run, seconds=limit)
                if run.found_at.keys() != right:
                    raise UserCodeError("Its answer is wrong.")
                samples.setdefault(name, []).append(run.seconds)
        except UserCodeError as error:
            failed[name] = str(error)
    runner.take_output()
    seconds = {name: median(times) for name, times in samples.items() if name not in failed}
    if not sources or not sources.keys() <= seconds.keys():
        return seconds | failed, []
    racing = {n: seconds[n] for n in own if n in seconds and not n.endswith(marks.EXCUSED)}
    earned, sentences = marks.standing(
        racing, {m: seconds[m.name] for m in kata_of(exercise).marks}
    )
    marks.remember(exercise, earned)
    return seconds | failed, sentences
