"""Steps for real games: rules, scores, verdicts and the time limit.

They build on the ladder's grid and word set, and go through `solve` and `check` as a player would.
"""

import re
from collections.abc import Callable

import pytest
from pytest_bdd import given, parsers, then

from ruzzle import Grid, Result, RuzzleError, WordSet, check, solve
from steps.ladder import LISTED, Table, split

Play = Callable[[Grid, WordSet], Result]

THE_WORD = r"(along '(?P<path>\d+,\d+( \d+,\d+)*)' )?the word '(?P<word>.*)'"
NUMBER = r"(?P<number>-?\d[\d,]*)"
AS_INT: dict[str, Callable[[str], object]] = {"number": lambda text: int(text.replace(",", ""))}


@pytest.fixture
def rules() -> str:
    """Ruzzle's, until a step says otherwise."""
    return "ruzzle"


@pytest.fixture
def chosen_strategy() -> str:
    """Prefix pruning, until a step says otherwise."""
    return "prefix-pruning"


@pytest.fixture
def play(request: pytest.FixtureRequest) -> Play:
    """`solve`, with the rules, strategy and time limit that hold when it is called."""
    latest = request.getfixturevalue
    return lambda grid, words: solve(
        grid,
        words,
        rules=latest("rules"),
        strategy=latest("chosen_strategy"),
        time_limit=latest("time_limit") or 10,
    )


@given(parsers.parse("'{name}' rules"), target_fixture="rules")
def some_rules(name: str) -> str:
    """Ruzzle's by default.

    Given 'boggle' rules
    """
    return name


@given(parsers.parse("the '{name}' strategy"), target_fixture="chosen_strategy")
def a_strategy(name: str) -> str:
    """Prefix pruning by default.

    Given the 'word-search' strategy
    """
    return name


@given(parsers.re("the board '(?P<text>.*)'"), target_fixture="grid")
def a_board(text: str, language: str) -> Grid:
    """A grid of any size, written as `ruzzle solve` takes it.

    Given the board 'T:TL R / (qu) .'
    """
    return Grid.parse(text, language=language)


@then(parsers.parse("the board reads as '{text}'"))
def the_board_reads_as(grid: Grid, text: str) -> None:
    """The board on one line, as ruzzle writes it.

    Then the board reads as '(qu)i/te'
    """
    assert str(grid) == text


@then(parsers.re("the board '(?P<text>.*)' is refused with '(?P<message>.*)'"))
def the_board_is_refused(text: str, message: str, language: str) -> None:
    """Reading the board fails, with a message that holds this text.

    Then the board 'abc/de' is refused with 'row 2'
    """
    with pytest.raises(RuzzleError, match=re.escape(message)):
        Grid.parse(text, language=language)


@then(parsers.re(f"{THE_WORD} scores {NUMBER} points?"), converters=AS_INT)
def a_word_scores(
    grid: Grid, words: WordSet, rules: str, word: str, path: str | None, number: int
) -> None:
    """On its best path, or along the cells given as row,column.

    Then the word 'echo' scores 144 points
    Then along '0,0 0,1' the word 'at' scores 2 points
    """
    verdict = check(grid, word, words, rules=rules, path=cells_of(path))
    assert verdict.valid, verdict.reason
    assert verdict.score == number


@then(parsers.re(f"{THE_WORD} is refused as '(?P<reason>.*)'"))
def a_word_is_refused(
    grid: Grid, words: WordSet, rules: str, word: str, path: str | None, reason: str
) -> None:
    """The reason starts with this text.

    Then the word 'pap' is refused as 'needs a cell twice'
    """
    verdict = check(grid, word, words, rules=rules, path=cells_of(path))
    assert verdict.reason, f"{word} is accepted"
    assert verdict.reason.startswith(reason), verdict.reason


@then("the scores are")
def the_scores_are(play: Play, grid: Grid, words: WordSet, datatable: Table) -> None:
    """Exactly these words count, each with its points.

    Then the scores are
      | quite | 2 |
      | quit  | 1 |
    """
    if not all(len(row) == 2 and row[1].isdecimal() for row in datatable):
        raise RuzzleError("each row of the table must be a word and its points")
    scores = {found.word: found.score for found in play(grid, words).words}
    assert scores == {word: int(points) for word, points in datatable}


@then(parsers.re(f"the search is complete with {NUMBER} words?"), converters=AS_INT)
def the_search_is_complete(play: Play, grid: Grid, words: WordSet, number: int) -> None:
    """It ended within the time limit.

    Then the search is complete with 10 words
    """
    result = play(grid, words)
    assert result.complete, "the search was cut short"
    assert len(result.words) == number


@then(parsers.re(f"the search is cut short, but keeps {LISTED}"))
def the_search_is_cut_short(play: Play, grid: Grid, words: WordSet, listed: str) -> None:
    """It ran out of time, having found at least these.

    Then the search is cut short, but keeps 'pet'
    """
    result = play(grid, words)
    assert not result.complete, "the search was complete"
    assert {found.word for found in result.words} >= set(split(listed))


def cells_of(path: str | None) -> list[list[int]] | None:
    """The cells of a path written as `0,0 0,1`, if one is given."""
    return [[int(n) for n in cell.split(",")] for cell in path.split()] if path else None
