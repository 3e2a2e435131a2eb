"""The one list of the katas that come with ruzzle, and the files of a new exercise of each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ruzzle import words as word_lists
from ruzzle.dojo.exercise.folder import LADDER, SOLUTION, STAGES, STARTER
from ruzzle.dojo.exercise.writing import Files, files_under
from ruzzle.words import WordSet

_HERE = Path(__file__).parent
SHIPPED = _HERE / "shipped" if (_HERE / "shipped").is_dir() else _HERE.parents[1]
"""Where ruzzle's own features/ and steps/ are: in the wheel, or else in the checkout."""
TEMPLATES = _HERE / "templates"

DEFAULT, COURSE = "ruzzle", "bdd"


class BuiltIn(NamedTuple):
    """A kata that comes with ruzzle."""

    title: str
    files: Callable[[], Files]
    """Makes the files of a new exercise, all but its marker."""
    in_browser: bool = True
    """Whether a site offers it when no kata is asked for."""
    module: str = ""
    """The name of its module in steps/, and in dojo/fixtures/, if it has those."""


def _from_features(module: str) -> Files:
    """A ladder that is part of the specification, with its steps and the dojo's settings."""
    files = files_under(TEMPLATES / "common")
    for name in "__init__", module:
        files[f"steps/{name}.py"] = (SHIPPED / f"steps/{name}.py").read_bytes()
    own = {}
    for name, data in files_under(SHIPPED / "features" / module).items():
        if name.startswith(("stages/", "starter/", "README.md")):
            own[name] = data
        elif not name.endswith(".py"):
            own[f"{LADDER}/{name}"] = data
    return files | _laid_out(own)


def _laid_out(ladder: Files) -> Files:
    """A ladder as an exercise has it: the stages and the starter lie out of sight."""
    files = {}
    for name, data in ladder.items():
        is_hidden = f".{name}".startswith((f"{STAGES}/", f"{STARTER}/"))
        files[f".{name}" if is_hidden else name] = data
    files[SOLUTION] = files[f"{STARTER}/{SOLUTION}"]
    files["README.md"] += (TEMPLATES / "common/README.md").read_bytes()
    return files


def _word_grid() -> Files:
    """The answer files belong to this edition of the word list, so the exercise keeps it."""
    files = _from_features("ladder")
    files["word-lists/en.txt"] = "".join(f"{word}\n" for word in WordSet.bundled()).encode()
    licence = Path(word_lists.__file__).parent / "lists/en.LICENSE"
    files["word-lists/en.LICENSE"] = licence.read_bytes()
    return files


def _course() -> Files:
    return files_under(TEMPLATES / COURSE) | files_under(_HERE / "course/worked", f"{STAGES}/")


def _blank() -> Files:
    return _laid_out(files_under(TEMPLATES / "blank"))


def _companion(title: str, module: str, in_browser: bool = True) -> BuiltIn:
    return BuiltIn(title, partial(_from_features, module), in_browser, module)


BUILT_IN = {
    DEFAULT: BuiltIn("Ladder", _word_grid, module="ladder"),
    COURSE: BuiltIn("BDD course", _course),
    "maze": _companion("Maze", "maze"),
    "bulls": _companion("Bulls and cows", "bulls", in_browser=False),  # It needs NumPy.
    "sudoku": _companion("Sudoku", "sudoku"),
    "blank": BuiltIn("Greetings", _blank, in_browser=False),
}
MODULES = [kata.module for kata in BUILT_IN.values() if kata.module]
"""The modules of the ladders that have one. The word grid's comes first."""
