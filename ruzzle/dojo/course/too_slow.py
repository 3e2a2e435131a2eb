"""Say which of the learner's functions was too slow for a test, and what would do in its place."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ruzzle.dojo.audit.auditor import Auditor, Call
from ruzzle.dojo.audit.changed_rules import Question
from ruzzle.dojo.audit.stand_in import is_too_much_to_walk
from ruzzle.dojo.verdict import Red, Test, Verdict
from ruzzle.errors import counted

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun


def explained(verdict: Verdict, stopped: Test, run: "TestRun") -> Verdict:
    """The verdict, with the cause of the stop in the stopped test's red.

    The test is run with a right solver behind the learner's functions. If it then ends, the time
    went into the functions that it calls.
    """
    items = [item for item, test in run.tests.items() if test == stopped]
    calls = Auditor(run).calls_of(items[0]) if items else []
    if not calls:
        return verdict
    reds = [_with_cause(red, calls) if red.test == stopped else red for red in verdict.reds]
    return replace(verdict, reds=reds)


def _with_cause(red: Red, calls: list[Call]) -> Red:
    functions = " or ".join(dict.fromkeys(call.function for call in calls))
    test = "scenario" if red.test.steps else "test"
    culprit = f"{functions} is too slow for this {test}."
    hardest = max((call.question for call in calls), key=_size_and_longest_word)
    advice = _advice_on(hardest)
    message = f"{culprit}\n{red.failure.message}\n\n{advice}"
    return replace(red, failure=replace(red.failure, message=message, evidence=advice))


def _size_and_longest_word(question: Question) -> tuple[int, int]:
    return sum(map(len, question.rows)), max(map(len, question.words), default=0)


def _advice_on(question: Question) -> str:
    """What counting the grid's paths shows. It claims nothing about the learner's code."""
    never_ends = "Look for a loop, or a function that calls itself, that never ends."
    if not question.rows:
        return never_ends
    cells, longest = _size_and_longest_word(question)
    width = len(question.rows[0])
    height = len(question.rows)
    grid = f"This {width}x{height} grid"
    if is_too_much_to_walk(width, height, longest):
        return (
            f"{grid} has too many paths of up to {longest} cells to generate them all. "
            f"One row would do for so long a word: a grid of {longest}x1 has few paths. "
            "Or have the search drop a path as soon as no word starts with its letters."
        )
    if is_too_much_to_walk(width, height, cells):
        return (
            f"{grid} has too many paths to generate them all, but the longest word here has only "
            f"{counted(longest, 'letter')}. Does the search stop a path at that length?"
        )
    if question.wrap:
        return f"Wrapping round adds many paths, so try a smaller grid. {never_ends}"
    return f"{grid} has few enough paths to try them all. {never_ends}"
