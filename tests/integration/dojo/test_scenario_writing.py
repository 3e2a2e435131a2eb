"""What happens to the feature files that people add. Each group shares one run of pytest."""

import re

import pytest

from ruzzle.dojo.katas import create
from tests.exercises import run_pytest, write

pytestmark = pytest.mark.warm

GRID, WORDS, THEN = (
    "Given a 2x1 grid 'ab'",
    "And a word set containing 'ab'",
    "Then the 'ab' word is found",
)
LIMIT = "Given a time limit of 5 seconds"


def feature(*lines, heading="Scenario: s"):
    return "\n".join(["Feature: f", heading, *lines, ""])


GOOD = {
    "windows": ("\ufeff" + feature(GRID, WORDS, THEN).replace("\n", "\r\n")).encode(),
    "build/deep": feature(GRID, WORDS, THEN),
    "another_grid": feature("Given a 1x1 grid 'a'", WORDS, "Then no word is found", GRID, THEN),
    "over_background": feature(
        "Given a 1x1 grid 'a'", "Scenario: s", GRID, WORDS, THEN, heading="Background:"
    ),
    "odd_tags": feature(GRID, WORDS, THEN, heading="@issue:45 @smoke(1)\nScenario: s"),
    "prose": feature(GRID, WORDS, THEN, heading="Given time, we find all.\nScenario: s"),
    "utf16": feature(GRID, WORDS, THEN).encode("utf-16"),
    "pasted": feature(
        "Given a 2×1\xa0grid ‘ab’", "And a word set containing “AB”", THEN + "."
    ).encode(),
    "pasted_ansi": feature("Given a 2x1 grid ‘ab’", WORDS, THEN).encode("cp1252"),
    "tables": b"""@my-tag
        Feature: f
          Background:
            Given a word set containing:
              | quit | qit |
          Rule: r
            Scenario Outline: s
              And then a description that reads like prose.
              Given a 2x2 grid:
                | Qu | <i> |
                | t  |     |
              When I search the grid
              Then these words are found:
                | quit |
              @other.tag
              Examples:
                | i |
                | I |
        """.replace(b"And then a", b"and then a"),
    "italian": "# language: it\nFunzionalità: f\nScenario: s\nDato a 1x1 grid 'a'\n"
    "E an empty word set\nAllora no word is found\n".encode(),
}
REFUSED = {
    "twins": (feature(GRID, WORDS, THEN, "Scenario: s", GRID, WORDS, THEN), 6, "same name"),
    "lower": (feature(GRID.lower(), "Given an empty word set", THEN), 3, "did you mean `Given`"),
    "misspelt": (feature(GRID.replace("Given", "Gvien"), THEN), 3, "did you mean `Given`"),
    "lower_later": (feature(GRID, WORDS, THEN.lower()), 5, "with a capital"),
    "heading": (feature(GRID, WORDS, THEN, heading="Scenaro: s"), 2, "did you mean `Scenario:`"),
    "no_steps": (feature("Scenario: t", GRID, WORDS, THEN), 2, "no steps"),
    "no_then": (feature(GRID, WORDS), 2, "no Then"),
    "unchecked": (feature(GRID, WORDS, THEN, GRID), 6, "nothing checks it"),
    "two_grids": (feature("Given a 1x1 grid:", "| a |", WORDS, GRID, THEN), 6, "grid on line 3"),
    "two_limits": (feature(LIMIT, GRID, WORDS, LIMIT, THEN), 6, "time limit on line 3"),
    "two_in_background": (
        feature(GRID, GRID, "Scenario: s", "Given an empty word set", THEN, heading="Background:"),
        4,
        "grid on line 3",
    ),
    "and_then": (feature(GRID, THEN.replace("Then", "And"), THEN), 4, "is a Then step"),
    "no_examples": (feature(GRID, WORDS, THEN, heading="Scenario Outline: s"), 2, "no `Examples:`"),
    "no_rows": (feature(GRID, WORDS, THEN, "Examples:", "| a |"), 6, "no rows"),
    "no_column": (feature(GRID.replace("ab", "<b>"), THEN, "Examples:", "|a|", "|1|"), 3, "<b>"),
    "unknown": (feature(GRID, "And a wordset with 'a'", THEN), 4, "Given a word set containing"),
    "ignored_table": (feature(GRID, WORDS, "| cd |", THEN), 4, "takes no table"),
    "lower_unknown": (feature("given a dictionary", GRID, WORDS, THEN), 3, "did you mean `Given`"),
    "unused_rows": (feature(GRID, WORDS, THEN, "Examples:", "|w|", "|ab|"), 6, "write <w>"),
    "no_outline": (feature(GRID.replace("ab", "<g>"), WORDS, THEN), 3, "needs an `Examples:`"),
    "xfail": (feature(GRID, WORDS, THEN, heading="@xfail\nScenario: s"), 2, "choose another"),
    "find": (feature(GRID, WORDS, "Then I should find 'ab'"), 5, "Then the words 'a'"),
    "star": (feature(GRID.replace("Given", "*"), WORDS, THEN), 3, "needs a first step"),
    "odd_space": (feature(GRID.replace(" ", "\xa0", 1), WORDS, THEN), 3, "no-break space"),
    "odd_space_later": (feature(GRID, WORDS, THEN.replace(" ", "\u202f")), 5, "no-break space"),
    "late_language": (feature(GRID, "And the language 'es'", WORDS, THEN), 4, "must come before"),
}
WRONG = {
    "size": (feature(GRID.replace("2x1", "3x1"), WORDS, THEN), "a 3x1 board needs 3"),
    "shape": (feature("Given a 3x2 grid 'ab/cd/ef'", WORDS, THEN), "not 3x2"),
    "answer": (feature(GRID, WORDS, "Then no word is found"), "built-in solver fails it too"),
    "no_words": (feature(GRID, THEN), "needs a Given for the word set"),
    "one_pair_of_quotes": (feature(GRID, WORDS.replace("ab", "a, b"), THEN), "its own quotes"),
    "twice": (
        feature(GRID, WORDS, "Then the words 'ab', 'ab' are found"),
        "built-in solver fails it too",
    ),
}


def outcome(folder, files):
    create(folder)
    (folder / "solution.py").write_text("from ruzzle.dojo.gallery import Right as solve")
    (folder / "features/mine/build").mkdir(parents=True)
    for name, content in files.items():
        data = content if isinstance(content, bytes) else content.encode()
        (folder / f"features/mine/{name}.feature").write_bytes(data)
    return run_pytest(folder, "features/mine", "-v", "--strict-markers").stdout


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    return outcome(tmp_path_factory.mktemp("ran"), GOOD | {k: v[0] for k, v in WRONG.items()})


@pytest.fixture(scope="module")
def refused(tmp_path_factory):
    return outcome(tmp_path_factory.mktemp("refused"), {k: v[0] for k, v in REFUSED.items()})


@pytest.mark.parametrize("name", GOOD)
def test_good_gherkin_runs_however_it_was_saved(ran, name):
    assert re.search(rf"mine/{name}\.feature::s\[.*\] PASSED", ran), ran


@pytest.mark.parametrize("name", REFUSED)
def test_a_silent_mistake_is_an_error_with_its_file_and_line(refused, name):
    _, line, message = REFUSED[name]
    assert re.search(rf"mine/{name}\.feature:{line}: (.*\n)?.*{re.escape(message)}", refused)


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_scenario_is_blamed_and_not_the_solver(ran, name):
    report = re.search(rf"mine/{name}\.feature:\d+: .*?\n(___|===)", ran, re.DOTALL)[0]
    assert re.search(f"The scenario itself is wrong: .*{re.escape(WRONG[name][1])}", report)


def test_next_gives_status_2_for_a_mistake_in_a_feature_file(ruzzle, tmp_path):
    create(tmp_path)
    (tmp_path / "features/mine.feature").write_text(REFUSED["no_then"][0])
    run = ruzzle("kata", "next")
    assert run.returncode == 2
    assert run.stderr.startswith("Error: features/mine.feature:2: The scenario itself is wrong")


def test_what_has_none_of_our_phrases_is_left_to_pytest_bdd(ruzzle, solved):
    anything = "from pytest_bdd import parsers, step\n@step(parsers.re('so .*'))\ndef _(): pass"
    theirs = """
        @a:b
        Feature: f
          Given a description
          Scenario: no Then
            Given so "it"   goes.
              | <unused> |
          Scenario Outline: no examples
            When so <it> goes
          Scenario: no steps
    """
    write(
        solved, {"steps/any.py": anything, "features/a.feature": theirs, "features/b.feature": ""}
    )
    assert "6 of 6 green" in ruzzle("kata", "next").stdout


def test_steps_lists_the_phrases_anywhere(ruzzle):
    listed = ruzzle("kata", "steps").stdout
    for example in "Given an empty word set", "When I search the grid", "Then no word is found":
        assert example in listed
