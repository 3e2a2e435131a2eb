"""The ladder's steps: a grid, a word set, and the words that a solver finds.

They ask for one fixture that is not here: `solver`, a function like `solve(grid, words)`. The
project's conftest.py has one for each strategy. In an exercise the dojo's calls yours, under a time
limit.

Each docstring ends with examples, which `ruzzle kata steps` lists.
"""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

import pytest
from pytest_bdd import given, parsers, then, when
from pytest_bdd.parser import Feature

from ruzzle import Grid, RuzzleError, WordSet
from ruzzle.game.small_boards import Round, check_rounds, small_rounds

Solver = Callable[[Grid, WordSet], Iterable[str]]
Table = list[list[str]]

A_GRID = r"an? (?P<size>\d+x\d+) grid"
LISTED = r"'(?P<listed>.*)'"
FOLDER = pytest.StashKey[Path]()


# What holds until a step says otherwise.


@pytest.fixture
def language() -> str:
    """English."""
    return "en"


@pytest.fixture
def words(language: str) -> WordSet:
    """No words yet."""
    return WordSet(language=language)


@pytest.fixture
def time_limit() -> float | None:
    """The usual one."""
    return None


@pytest.fixture
def found(solver: Solver, grid: Grid, words: WordSet) -> list[str]:
    """In a scenario with no When, the search happens when a Then first asks for this."""
    return search(solver, grid, words)


# The grid


@given(parsers.re(A_GRID + r" '(?P<tiles>.*)'"), target_fixture="grid")
def a_grid(size: str, tiles: str, language: str) -> Grid:
    """Width x height, with / between rows. (qu) is one tile, and a dot is a hole.

    Given a 2x2 grid 'ab/cd'
    """
    return Grid.parse(tiles, size=size, language=language, on_note=lambda _: None)


@given(parsers.re(A_GRID + "( of these tiles)?"), target_fixture="grid")
def a_grid_in_a_table(size: str, language: str, datatable: Table | None = None) -> Grid:
    """A tile in each cell of the table. With no table, every tile is an A.

    Given a 1x1 grid
    Given a 2x2 grid of these tiles
      | Qu | I |
      | T  | . |
    """
    if datatable is None:
        width, height = (min(int(side), 1000) for side in size.split("x"))
        return a_grid(size, "a" * width * height, language)
    return a_grid(size, "".join("".join(map(one_tile, row)) + "/" for row in datatable), language)


# The words. Each of these steps adds to those before it, except the first.


@given("an empty word set", target_fixture="words")
def no_words(language: str) -> WordSet:
    """No words at all, whatever came before."""
    return WordSet(language=language)


@given(parsers.re(f"a word set containing {LISTED}"), target_fixture="words")
def some_words(listed: str, words: WordSet) -> WordSet:
    """Any number of words.

    Given a word set containing 'a', 'ab'
    """
    return both(words, folded(split(listed), words.language))


@given(parsers.re("a word set containing( these words)?"), target_fixture="words")
def a_table_of_words(datatable: Table, words: WordSet) -> WordSet:
    """Every cell of the table is a word.

    Given a word set containing these words
      | cat | dog |
    """
    return both(words, folded(cells(datatable), words.language))


@given(parsers.parse("the words in the file '{name}'"), target_fixture="words")
def a_file_of_words(name: str, words: WordSet, request: pytest.FixtureRequest) -> WordSet:
    """A word list beside the feature file.

    Given the words in the file 'animals.txt'
    """
    return both(words, words_in_file(name, words.language, request))


@given("the bundled word list", target_fixture="words")
def the_bundled_words(words: WordSet, language: str, pytestconfig: pytest.Config) -> WordSet:
    """The list that comes with ruzzle. An exercise keeps the edition that its answers are for."""
    kept = pytestconfig.rootpath / "word-lists" / f"{language}.txt"
    if kept.exists():
        return both(words, WordSet(kept.read_text("utf-8").split(), language=language))
    return both(words, WordSet.bundled(language))


@given(parsers.parse("the language '{code}'"), target_fixture="language")
def a_language(code: str) -> str:
    """How accents fold. It comes before the grid and the words.

    Given the language 'es'
    """
    return WordSet(language=code).language


@given(
    parsers.re(r"a time limit of (?P<seconds>\d+(\.\d+)?) seconds?"), target_fixture="time_limit"
)
def a_time_limit(seconds: str) -> float:
    """For each search, in place of the usual 3 seconds.

    Given a time limit of 20 seconds
    """
    if not float(seconds):
        raise RuzzleError("the time limit must be more than 0 seconds")
    return float(seconds)


# The search


@when(parsers.re("I (search|solve) the grid|the grid is (searched|solved)"), target_fixture="found")
def search(solver: Solver, grid: Grid, words: WordSet) -> list[str]:
    """Ask the solver. If you leave this out, the Then asks.

    When I search the grid
    """
    return list(solver(grid, words))


@when(parsers.re(f"the same solver is given {A_GRID} '(?P<tiles>.*)'"), target_fixture="grid")
def search_again(size: str, tiles: str, solver: Solver, words: WordSet, found: list[str]) -> Grid:
    """A second search, with the same words.

    When the same solver is given a 2x1 grid 'ba'
    """
    grid = a_grid(size, tiles, words.language)
    found[:] = search(solver, grid, words)
    return grid


@when(parsers.re(f"the same solver is given the words? {LISTED}"), target_fixture="words")
def search_for_others(listed: str, solver: Solver, grid: Grid, found: list[str]) -> WordSet:
    """A second search of the same grid, with these words in place of the others.

    When the same solver is given the words 'ba', 'b'
    """
    words = some_words(listed, no_words(grid.language))
    found[:] = search(solver, grid, words)
    return words


# The outcome. Every Then is exact: a missing, extra or repeated word fails it.


@then(parsers.re("no words? (is|are) found"))
def nothing_is_found(found: list[str]) -> None:
    """Nothing at all.

    Then no word is found
    """
    assert sorted(found) == []


@then(parsers.re(f"(only )?the {LISTED} words? (is|are) found"))
@then(parsers.re(f"(only )?the words? {LISTED} (is|are) found"))
def these_are_found(found: list[str], listed: str, language: str) -> None:
    """Exactly these, in any order. "Only" is for emphasis.

    Then only the 'a' word is found
    Then the words 'a', 'ab' and 'ba' are found
    """
    assert sorted(found) == folded(split(listed), language)


@then(parsers.re("(only )?these words are found"))
def a_table_is_found(found: list[str], datatable: Table, language: str) -> None:
    """Exactly the words in the table's cells.

    Then these words are found
      | cat | act |
    """
    assert sorted(found) == folded(cells(datatable), language)


@then(parsers.re("(only )?the words in the file '(?P<name>.*)' are found"))
def a_file_is_found(
    found: list[str], name: str, language: str, request: pytest.FixtureRequest
) -> None:
    """Exactly the words in a list beside the feature file.

    Then the words in the file 'answers.txt' are found
    """
    assert sorted(found) == list(words_in_file(name, language, request))


# Boards that nobody chose


@given(parsers.parse("{count:d} small boards from the seed {seed:d}"), target_fixture="rounds")
def small_boards(count: int, seed: int) -> list[Round]:
    """Of every shape up to 4x4, each with words that are on it and words that nearly are.

    Given 300 small boards from the seed 1
    """
    if count < 1:
        raise RuzzleError("there must be at least one board")
    return small_rounds(count, seed)


@then("the words found on each board are those that the rules allow")
def each_board_is_right(solver: Solver, rounds: list[Round]) -> None:
    """If not, it shrinks the case, and prints it as a scenario to paste."""
    check_rounds(solver, rounds)


# Reading what the steps are given


def pytest_bdd_before_scenario(request: pytest.FixtureRequest, feature: Feature) -> None:
    """Note where the feature file is, for the steps that read a file beside it."""
    request.node.stash[FOLDER] = Path(feature.filename).parent


def words_in_file(name: str, language: str, request: pytest.FixtureRequest) -> WordSet:
    """The words in a file beside the feature file."""
    return WordSet.from_file(request.node.stash[FOLDER] / name, language=language)


def split(listed: str) -> list[str]:
    """The items between the outer quotes of `'a', 'b' and the 'c'`. Empty quotes hold none."""
    return [item for item in re.split(r"'(?: ?, ?|,? and )(?:the )?'", listed) if item]


def cells(table: Table) -> list[str]:
    """The cells that are not empty, without any quotes."""
    return [cell.strip("'\"‘’“”") for row in table for cell in row if cell]


def one_tile(cell: str) -> str:
    """A table's cell as Grid.parse takes one tile: `Qu:DL` is `(Qu):DL`, and empty is a hole."""
    letters, colon, bonus = cell.partition(":")
    return f"({letters.strip('()') or '.'}){colon}{bonus}"


def folded(entries: list[str], language: str) -> list[str]:
    """The entries as a solver sees them: in lower case and in order."""
    words: list[str] = []
    for entry in entries:
        word = WordSet([entry], language=language, on_note=lambda _: None)
        if not word:
            raise RuzzleError(f"{entry!r} is not a word; each word needs its own quotes")
        words += word
    return sorted(words)


def both(words: WordSet, more: Iterable[str]) -> WordSet:
    """A new word set, with more words."""
    together = WordSet(more, language=words.language)
    together.update(words)
    return together
