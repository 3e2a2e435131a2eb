"""Show a disguised case that a solver has failed, so that the student can run it."""

from collections.abc import Sequence

from ruzzle.board import Grid
from ruzzle.dojo.grading.disguises import MOST_WORDS_TO_LIST, Sitting
from ruzzle.dojo.verdict import Failure, Fault


def failure_in_disguise(sitting: Sitting, outcome: str) -> Failure:
    """A failure that shows the case: as steps to paste, unless its words are too many to list."""
    said = "It passes as it is written, but"
    last = sitting[-1]
    if any(len(search.words) > MOST_WORDS_TO_LIST for search in sitting):
        case = f"with the same words on {_grid(last.grid)}"
        return Failure(Fault.CODE, f"{said} {case} {outcome}")
    scenario = "\n    ".join(["  Scenario: With other letters", *_steps(sitting)])
    return Failure(Fault.CODE, f"{said} with other letters {outcome}", paste=scenario)


def _steps(sitting: Sitting) -> list[str]:
    first = sitting[0]
    steps = []
    if first.words.language != "en":
        steps.append(f"Given the language '{first.words.language}'")
    steps.append(f"Given {_grid(first.grid)}")
    words = f"a word set containing {_listed(list(first.words))}"
    steps.append(f"And {words if first.words else 'an empty word set'}")
    for before, search in zip([first, *sitting], sitting, strict=False):
        has_new_words = search.words.snapshot() is not before.words.snapshot()
        if search is not first and (search.grid.rows != before.grid.rows or not has_new_words):
            steps.append(f"When the same solver is given {_grid(search.grid)}")
        if has_new_words:
            steps.append(f"When the same solver is given the words {_listed(list(search.words))}")
        found = f"the words {_listed(search.expected)} are" if search.expected else "no word is"
        steps.append(f"Then {found} found")
    return steps


def _grid(grid: Grid) -> str:
    rows = ("".join(map(_tile, row)) for row in grid.rows)
    return f"a {grid.width}x{grid.height} grid '{'/'.join(rows)}'"


def _tile(letters: str) -> str:
    return f"({letters})" if len(letters) > 1 else letters or "."


def difference(expected: list[str], found: list[str]) -> str:
    """How a wrong answer is wrong, in a few words."""
    if missing := sorted(set(expected) - set(found)):
        return f"it misses {_listed(missing[:3])}."
    if extra := sorted(set(found) - set(expected)):
        return f"it wrongly finds {_listed([word[:40] for word in extra[:3]])}."
    return "it repeats a word."


def _listed(words: Sequence[str]) -> str:
    return ", ".join(map(repr, words))
