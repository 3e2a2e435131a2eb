"""A red word-grid scenario shows the board, both answers, and what the rules prove."""

import pytest

from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.judge import judge
from tests.exercises import write

OURS = """
    Feature: Mine
      @wip
      Scenario: Mine
        Given a 3x2 grid 'abc/de(qu)'
        And a word set containing 'bequ', 'ac', 'aba', 'az'
        Then the 'bequ' word is found
"""
GERMAN = """
    # language: de
    Funktionalität: Wörter
      @wip
      Szenario: Ein Wort
        Wenn ich suche
        Dann stimmt es
"""
GERMAN_STEPS = """
    import pytest
    from pytest_bdd import then, when
    from ruzzle import Grid, WordSet

    @when("ich suche", target_fixture="gefunden")
    def _(solver):
        return solver({})

    @then("stimmt es")
    def _(gefunden):
        {}
"""
PUZZLE = "Grid.parse('ab/cd'), WordSet(['ad', 'b', 'aba'])"
BOARD = "    a b\n    c d\n"
PATH_OF_AD = "'ad' is on the grid. The numbers show its path:\n\n    a1 b\n    c  d2"


@pytest.fixture
def failure(solved, no_steps_loaded):
    """The first failure, in an exercise with these files whose solution gives these words."""

    def judged(found, files):
        write(solved, {"solution.py": f"def solve(grid, words): return {found!r}", **files})
        return judge(Exercise.around(solved), new_runner(in_process=True)).reds[0].failure

    return judged


def in_german(check, puzzle=PUZZLE):
    return {"features/de.feature": GERMAN, "steps/de.py": GERMAN_STEPS.format(puzzle, check)}


@pytest.mark.parametrize(
    ("found", "evidence"),
    [
        ([], "'bequ' is on the grid. The numbers show its path:\n\n    a   b1  c\n    d   e2  qu3"),
        (["bequ", "ab"], "'ab' is not in the word set."),
        (["bequ", "ac"], "'ac' is not on the board: no path goes on from A to C."),
        (["bequ", "az"], "'az' is not on the board: there is no Z."),
        (["bequ", "aba"], "'aba' needs a cell twice."),
        (["bequ", "BEQU"], "'BEQU' is not written as in the word set, which is in lower case."),
        (["bequ", ""], "'' is not in the word set."),
        (["bequ", "bequ"], ""),
    ],
)
def test_our_step_shows_a_missing_word_s_path_or_a_broken_rule(failure, found, evidence):
    red = failure(found, {"features/mine.feature": OURS})
    assert red.evidence == evidence
    assert evidence in red.message


@pytest.mark.parametrize(
    "check",
    [
        "assert sorted(gefunden) == ['ad', 'b']",
        "assert {'ad', 'b'} == set(gefunden), 'falsch'",
        "assert 'ad' in gefunden",
        "assert len(gefunden) == 3",
        "assert set(gefunden) - {'ad', 'b'} == set()",
        "assert [word.upper() for word in gefunden] == ['aba', 'b']",
        "pytest.fail('falsch')",
    ],
)
def test_a_coach_s_assert_of_any_form_gets_the_board_and_both_answers(failure, check):
    red = failure(["aba", "b"], in_german(check))
    assert BOARD in red.message
    assert "expected:   'ad', 'b'\nfound:      'aba', 'b'\n" in red.message
    assert check in red.message
    assert red.evidence == f"By the usual rules, {PATH_OF_AD}\n\n'aba' needs a cell twice."
    assert red.grid == (("a", "b"), ("c", "d"))


def test_a_coach_s_own_rule_is_what_is_expected_and_the_usual_ones_prove_nothing(failure):
    red = failure(["ad", "b"], in_german("assert ['aba', 'ad'] == sorted(gefunden)"))
    assert "expected:   'aba', 'ad'\nfound:      'ad', 'b'\n" in red.message
    assert red.evidence == ""


def test_a_coach_needs_none_of_our_steps_nor_our_types(failure, solved):
    (solved / "steps/ladder.py").write_text("")
    red = failure([], in_german("assert gefunden == ['ad']", puzzle="'ab/cd', words=['ad']"))
    assert f"{BOARD}\nexpected:   'ad'\nfound:      nothing\n" in red.message
