"""Steps for real games: rules, scores, verdicts and the time limit.

They build on the ladder's grid and word set, and go through `solve` and `check` as a player would.
"""

from ruzzle import Grid, Result, RuzzleError, Verdict, check, solve
from ruzzle.dojo.stepkit import given, picture, red, then, wrong_scenario
from steps.ladder import Setting, Table


@given("{name} rules", "'boggle' rules", sets="rules")
def some_rules(setting: Setting, name: str) -> None:
    """Ruzzle's by default."""
    setting.game["rules"] = name


@given("the {name} strategy", "the 'word-search' strategy", sets="strategy")
def a_strategy(setting: Setting, name: str) -> None:
    """Prefix pruning by default."""
    setting.game["strategy"] = name


@given("the board {text}", "the board 'T:TL R / (qu) .'", sets="grid")
def a_board(setting: Setting, text: str) -> None:
    """A grid of any size, written as `ruzzle solve` takes it."""
    setting.grid = Grid.parse(text, language=setting.language)


@then("the board reads as {text}", "the board reads as '(qu)i/te'")
def the_board_reads_as(setting: Setting, text: str) -> None:
    """The board on one line, as ruzzle writes it."""
    _expect("the board", text, str(setting.grid))


@then("the board {text} is refused with {message}", "the board 'abc/de' is refused with 'row 2'")
def the_board_is_refused(setting: Setting, text: str, message: str) -> None:
    """Reading the board fails, with a message that holds this text."""
    try:
        grid = Grid.parse(text, language=setting.language)
    except RuzzleError as error:
        if message not in str(error):
            red(f"it was refused with: {error}")
    else:
        red(f"it was read as\n{picture(grid)}")


@then("the word {word} scores {points:int} point[s]", "the word 'echo' scores 144 points")
def a_word_scores(setting: Setting, word: str, points: int) -> None:
    """On its best path."""
    verdict = _verdict(setting, word)
    _expect(f"the score of {word}", points, verdict.score if verdict.valid else verdict.reason)


@then("the word {word} is refused as {reason}", "the word 'pap' is refused as 'needs a cell twice'")
def a_word_is_refused(setting: Setting, word: str, reason: str) -> None:
    """The reason starts with this text."""
    verdict = _verdict(setting, word)
    if not (verdict.reason or "").startswith(reason):
        red(f"{word}: {verdict.reason or 'accepted'}")


@then("the scores are", "the scores are\n| quite | 2 |\n| quit  | 1 |")
def the_scores_are(setting: Setting, datatable: Table) -> None:
    """Exactly these words count, each with its points."""
    if not all(len(row) == 2 and row[1].isdecimal() for row in datatable):
        wrong_scenario("each row of the table must be a word and its points")
    scores = {found.word: found.score for found in _result(setting).words}
    _expect("the scores", {word: int(points) for word, points in datatable}, scores)


@then("the search is complete with {count:int} word[s]", "the search is complete with 10 words")
def the_search_is_complete(setting: Setting, count: int) -> None:
    """It ended within the time limit."""
    result = _result(setting)
    _expect("complete, and the words", (True, count), (result.complete, len(result.words)))


@then("the search is cut short, but keeps {words:list}", "the search is cut short, but keeps 'pet'")
def the_search_is_cut_short(setting: Setting, words: list[str]) -> None:
    """It ran out of time, having found at least these."""
    result = _result(setting)
    kept = [word for word in words if word in {found.word for found in result.words}]
    _expect("complete, and the words kept", (False, words), (result.complete, kept))


def _result(setting: Setting) -> Result:
    return solve(*setting.laid_out(), time_limit=setting.seconds or 10, **setting.game)


def _verdict(setting: Setting, word: str) -> Verdict:
    grid, words = setting.laid_out()
    return check(grid, word, words, rules=setting.game.get("rules", "ruzzle"))


def _expect(what: str, expected: object, found: object) -> None:
    if found != expected:
        red(f"{what}\nexpected: {expected}\nfound:    {found}")
