"""The ladder's steps: a grid, a word set, and the words that a strategy finds."""

from collections import Counter
from dataclasses import dataclass, field
from math import prod
from pathlib import Path
from typing import Any

import pytest

from ruzzle import Grid, WordSet, solve
from ruzzle.dojo.stepkit import (
    STRATEGIES,
    Climber,
    OwnCodeError,
    TooSlowError,
    Trial,
    explain_the_wall,
    given,
    picture,
    read_word_list,
    red,
    then,
    when,
    wrong_scenario,
)

Table = list[list[str]]


@dataclass
class Setting:
    """What the steps so far have laid out. Nothing is searched until a Then asks."""

    folder: Path
    language: str = "en"
    grid: Grid | None = None
    words: WordSet | None = None
    seconds: float | None = None
    game: dict[str, Any] = field(default_factory=dict)
    """Rules or a strategy for `solve`. The ladder's own Thens take neither."""
    trial: Trial | None = None
    """The solver, which lasts until the words change."""
    warm_ups: list[Grid] = field(default_factory=list)
    """Boards that the solver is still to search before this one."""

    def word_set(self, entries: list[str]) -> WordSet:
        """The entries as a word set. A scenario may not hold any that would be skipped."""
        for entry in entries:
            if not WordSet([entry], language=self.language, on_note=_ignore):
                several = "; each word needs its own quotes" if {",", " "} & set(entry) else ""
                wrong_scenario(f"{entry!r} is not a word{several}")
        return WordSet(entries, language=self.language)

    def add(self, words: WordSet) -> None:
        """Add to the word set, so that a scenario can build on its Background."""
        if self.words is None:
            self.words = words
        else:
            self.words.update(words)
        self.trial = None

    def laid_out(self) -> tuple[Grid, WordSet]:
        """The grid and the words, both of which a search needs."""
        if self.grid is None or self.words is None:
            wrong_scenario(f"it needs a Given for the {'word set' if self.grid else 'grid'}")
        return self.grid, self.words


@pytest.fixture
def setting(request: pytest.FixtureRequest) -> Setting:
    """Each scenario starts with nothing."""
    return Setting(request.path.parent)


@given("a[n] {size:size} grid[ {tiles}]", "a 2x2 grid 'ab/cd'", sets="grid")
@given(
    "a[n] {size:size} grid of these tiles",
    "a 2x2 grid of these tiles\n| Qu | I |\n| T  | . |",
    sets="grid",
)
def a_grid(
    setting: Setting,
    size: tuple[int, int],
    tiles: str | None = None,
    datatable: Table | None = None,
) -> None:
    """Tiles run together, with / between rows, or in a table. With none, every tile is an A."""
    if datatable is not None:
        if tiles is not None:
            wrong_scenario("give the tiles in quotes or in a table, not both")
        tiles = "".join("".join(map(_in_a_run, row)) + "/" for row in datatable)
    elif tiles is None:
        tiles = "a" * min(prod(size), 10**6)  # A size past the limit is refused below.
    setting.grid = Grid.parse(tiles, size=size, language=setting.language, on_note=_ignore)


@when(
    "the same solver is given a[n] {size:size} grid {tiles}",
    "the same solver is given a 2x1 grid 'ba'",
)
def another_grid(setting: Setting, size: tuple[int, int], tiles: str) -> None:
    """The next board for a solver that has already searched one, with the same words."""
    if setting.trial is None:
        setting.warm_ups.append(setting.laid_out()[0])
    a_grid(setting, size, tiles)


@given("an empty word set", "an empty word set")
def no_words(setting: Setting) -> None:
    """No words at all, whatever came before."""
    setting.words = None
    setting.add(setting.word_set([]))


@given("a word set containing {words:list}", "a word set containing 'a', 'ab'")
def some_words(setting: Setting, words: list[str]) -> None:
    """Any number of words, added to those given before."""
    setting.add(setting.word_set(words))


@given("a word set containing[ these words]", "a word set containing these words\n| cat | dog |")
def a_table_of_words(setting: Setting, datatable: Table) -> None:
    """Every cell of the table is a word."""
    setting.add(setting.word_set(_cells(datatable)))


@given("the words in the file {name}", "the words in the file 'animals.txt'")
def a_file_of_words(setting: Setting, name: str) -> None:
    """A word list beside the feature file."""
    setting.add(WordSet.from_file(setting.folder / name, language=setting.language))


@given("the bundled word list", "the bundled word list")
def the_bundled_words(setting: Setting, pytestconfig: pytest.Config) -> None:
    """The whole list that comes with ruzzle."""
    setting.add(read_word_list(pytestconfig.rootpath, setting.language))


@given("the language {code}", "the language 'es'", sets="language")
def a_language(setting: Setting, code: str) -> None:
    """How accents fold: English by default."""
    if setting.grid is not None or setting.words is not None:
        wrong_scenario("the language must come before the grid and the words")
    setting.language = WordSet(language=code).language


@given("a time limit of {seconds:float} second[s]", "a time limit of 20 seconds", sets="time limit")
def a_time_limit(setting: Setting, seconds: float) -> None:
    """For each search, in place of the usual 3 seconds."""
    if not seconds:
        wrong_scenario("the time limit must be more than 0 seconds")
    setting.seconds = seconds


@when("(I search|I solve) the grid", "I search the grid")
@when("the grid is (searched|solved)", "the grid is searched")
def a_search(setting: Setting) -> None:
    """Optional, since every Then searches the grid."""
    setting.laid_out()


@then("no word[s] (is|are) found", "no word is found", STRATEGIES)
def nothing_is_found(setting: Setting, climber: Climber) -> None:
    """The strategy finds nothing at all."""
    _expect([], setting, climber)


@then("[only ]the {words:list} word[s] (is|are) found", "only the 'a' word is found", STRATEGIES)
@then(
    "[only ]the word[s] {words:list} (is|are) found",
    "the words 'a', 'ab' and 'ba' are found",
    STRATEGIES,
)
def these_are_found(setting: Setting, climber: Climber, words: list[str]) -> None:
    """Exactly these, once each, in any order. "Only" is for emphasis."""
    _expect(words, setting, climber)


@then("[only ]these words are found", "these words are found\n| cat | act |", STRATEGIES)
def a_table_is_found(setting: Setting, climber: Climber, datatable: Table) -> None:
    """Exactly the words in the table's cells."""
    _expect(_cells(datatable), setting, climber)


@then(
    "[only ]the words in the file {name} are found",
    "the words in the file 'answers.txt' are found",
    STRATEGIES,
)
def a_file_is_found(setting: Setting, climber: Climber, name: str) -> None:
    """Exactly the words in a list beside the feature file."""
    answers = WordSet.from_file(setting.folder / name, language=setting.language)
    _expect(list(answers), setting, climber)


def _expect(listed: list[str], setting: Setting, climber: Climber) -> None:
    grid, _ = setting.laid_out()
    expected = _checked(listed, setting)
    found = _search(setting, climber)
    if sorted(found) != sorted(expected):
        red(_difference(grid, expected, found))


def _checked(listed: list[str], setting: Setting) -> list[str]:
    """The words that a Then lists, once the built-in solver has agreed with them."""
    grid, words = setting.laid_out()
    if setting.game:
        wrong_scenario("with rules or a strategy, write `Then the scores are` and a table")
    expected = list(setting.word_set(listed))
    if len(expected) < len(listed):
        wrong_scenario("it lists a word twice, but a word is found only once")
    right = [found.word for found in solve(grid, words, rules="kata").words]
    if set(right) != set(expected):
        reason = f"the built-in solver finds {_listing(right)}. Each Then must list every word."
        wrong_scenario(reason, _difference(grid, expected, right, "built-in:"))
    return expected


def _search(setting: Setting, climber: Climber) -> list[str]:
    grid, words = setting.laid_out()
    climber.seconds = setting.seconds or climber.seconds
    try:
        setting.trial = setting.trial or Trial(climber, words)
        while setting.warm_ups:
            setting.trial.search(setting.warm_ups.pop(0))
        return setting.trial.search(grid)
    except TooSlowError as error:
        red(f"{picture(grid)}\n\n{error}\n\n{explain_the_wall(grid, words)}")
    except OwnCodeError as error:
        if climber.time_limit is None:
            raise
        red(f"{picture(grid)}\n\n{error}")


def _difference(grid: Grid, expected: list[str], found: list[str], label: str = "found:") -> str:
    lines = {
        "missing": set(expected) - set(found),
        "unexpected": set(found) - set(expected),
        "repeated": {word for word, times in Counter(found).items() if times > 1},
    }
    report = [f"expected:   {_listing(expected)}", f"{label:12}{_listing(found)}"]
    report += [f"{name + ':':12}{_listing(list(words))}" for name, words in lines.items() if words]
    return "\n".join([picture(grid), "", *report])


def _listing(words: list[str]) -> str:
    more = f" and {len(words) - 8:,} more" if len(words) > 8 else ""
    return ", ".join(repr(word[:40]) for word in sorted(words)[:8]) + more or "nothing"


def _cells(table: Table) -> list[str]:
    return [cell.strip("'\"‘’“”") for row in table for cell in row if cell]


def _in_a_run(cell: str) -> str:
    """A table's cell as one tile of a row, whatever its length. An empty cell is a hole."""
    letters, colon, bonus = cell.partition(":")
    return f"({letters.strip('()') or '.'}){colon}{bonus}"


def _ignore(_note: str) -> None:
    pass
