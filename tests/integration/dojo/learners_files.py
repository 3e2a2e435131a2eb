"""A scenario, its steps and a solution, as a learner might write them."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ruzzle.dojo.katas import create, kata_of

STEPS, CHANGES = "steps/test_words.py", "features/changes.feature"
MINE = """
    Feature: Mine
      Scenario: Sums
        Given the number 2
        Then it is 3
"""
MY_STEPS = """
    from pytest_bdd import given, parsers, then

    @given(parsers.parse("the number {number:d}"), target_fixture="number")
    def _(number):
        return number

    @then(parsers.parse("it is {other:d}"))
    def _(number, other):
        assert number == other
"""
BY_LETTERS = """
    def solve(grid, words):
        return [word for word in words if set(word) <= set(grid.rows[0])]
"""


def start_of(lesson):
    with TemporaryDirectory() as scratch:
        return kata_of(create(Path(scratch), "bdd")).worked_before(lesson)


def said(ruzzle, *arguments):
    run = ruzzle("kata", *arguments, env={"COLUMNS": "200"})
    return run.stdout + run.stderr
