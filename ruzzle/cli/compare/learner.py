"""What `ruzzle compare` adds in an exercise: the learner's strategies, and the marks."""

import os
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from ruzzle.cli.compare import tables
from ruzzle.cli.compare.reports import Report
from ruzzle.cli.output import note
from ruzzle.compare.comparison import Comparison
from ruzzle.compare.problem import Problem, problem_for, usual_board
from ruzzle.compare.run import Run
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.katas import kata_of
from ruzzle.dojo.marks import EXCUSED, MARGIN, Mark, remember, standing
from ruzzle.dojo.migration import migrate
from ruzzle.game.rules import RULES
from ruzzle.strategies import BUILT_IN
from ruzzle.words import WordSet

_GO_ON = "Add --profile, change one thing, and measure again. `ruzzle kata hint` can help."
# A strategy that takes this many times as long as the first mark is too far from it for noise in
# the timing to change the verdict.
_FAR_BEHIND = 2.5
_RUNS_IF_FAR_BEHIND = 1
_RUNS_IF_IN_DOUBT = 9
_RUNS_IF_BUILT_IN = 3


class Learner:
    """The word-grid exercise around this folder. With none begun, there are no `strategies`."""

    def __init__(self) -> None:
        self._exercise = exercise = Exercise.around(Path.cwd())
        self.strategies = []
        self._marks: Sequence[Mark] = []
        if exercise and (migrated := migrate(exercise)):
            note(migrated)
        if exercise and (kata := kata_of(exercise)).is_word_grid and not kata.is_bare():
            self._marks = kata.marks
            self.strategies = [os.path.relpath(name) for name in exercise.strategies()]
            self.strategies.sort(key=lambda name: name.endswith(EXCUSED))

    def must_pass_top_rung(self, name: str) -> bool:
        """Whether a strategy is one of the ladder's, and not excused from the whole dictionary."""
        is_own = os.path.normpath(name) in self.strategies
        return bool(self._marks) and is_own and not name.endswith(EXCUSED)

    def marks_for(self, names: Sequence[str], problem: Problem) -> dict[str, str]:
        """Each mark's file, by name. On any problem but the usual, their gaps would not hold."""
        if not any(map(self.must_pass_top_rung, names)):
            return {}
        words = WordSet.bundled()
        is_usual = problem == problem_for(usual_board(words), words, RULES["ruzzle"])
        return {mark.name: mark.stage for mark in self._marks if is_usual}

    def runs_wanted(self, run: Run, runs: Sequence[Run]) -> int | None:
        """How often to time a run beside the marks: most where noise could change the verdict.

        None means as often as in any other comparison.
        """
        if run.strategy in BUILT_IN:
            return _RUNS_IF_BUILT_IN
        timed = {each.strategy: each for each in runs if each.timed}
        own = [each for name, each in timed.items() if self.must_pass_top_rung(name)]
        marks = [timed[mark.name] for mark in self._marks if mark.name in timed]
        if any(run in pair and _is_in_doubt(*pair) for pair in product(own, marks)):
            return _RUNS_IF_IN_DOUBT
        if run in own and marks and _is_far_behind(run, marks[0]):
            return _RUNS_IF_FAR_BEHIND
        return None

    def with_standing(self, report: Report, comparison: Comparison) -> Report:
        """The report with the marks earned, which are also kept for the hints."""
        assert self._exercise
        seconds = {run.strategy: run.unhindered.seconds for run in comparison.right_runs}
        if any(mark.name not in seconds for mark in self._marks):
            return report._replace(closing="The marks did not all finish, so none can be earned.")
        own = {name: seconds[name] for name in seconds if self.must_pass_top_rung(name)}
        earned, sentences = standing(own, {mark: seconds[mark.name] for mark in self._marks})
        remember(self._exercise, earned)
        if own and earned < len(self._marks):
            sentences.append(_GO_ON)
        next_mark = self._marks[min(earned, len(self._marks) - 1)]
        marks = [mark.name for mark in self._marks]
        return report._replace(
            json=report.json | {"marks_earned": earned},
            blocks=tables.against_a_mark(comparison, next_mark.name, marks),
            closing="\n".join(sentences),
        )


def _is_in_doubt(own: Run, mark: Run) -> bool:
    """Whether some of a strategy's times would earn the mark, and others would not."""
    at_best = min(own.unhindered) / max(mark.unhindered)
    at_worst = max(own.unhindered) / min(mark.unhindered)
    return at_best <= MARGIN < at_worst


def _is_far_behind(own: Run, first_mark: Run) -> bool:
    """Whether every run of a strategy, even the watched one, was far too slow for any mark."""
    fastest = min(own.watched.seconds, *own.unhindered)
    return fastest > _FAR_BEHIND * max(first_mark.unhindered)
