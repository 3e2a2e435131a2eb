"""A learner's exercise folder: finding it, and seeing what is in it."""

import ast
import json
import os
from contextlib import suppress
from pathlib import Path
from time import sleep
from typing import NamedTuple

from ruzzle.dojo.shipped_files import COMPANIONS
from ruzzle.errors import RuzzleError, unknown

FORMAT = 2
MARKER = "kata.json"
SOLUTION = "solution.py"
COURSE = "bdd"
KATAS = "ruzzle", COURSE, *COMPANIONS
NAMED_STRATEGIES = "path_generation", "word_search"
"""The functions that are run beside `solve`, if a word-grid solution has them."""

_STRAY_SUFFIXES = (".feature", ".features", ".txt")
_SOURCE_SUFFIXES = (".py", ".feature", ".ini", ".toml", ".cfg")
_DATA_FOLDERS = ("features", "word-lists")
# Some editors save by taking the file away and writing a new one.
_SAVING_SECONDS = 0.3

Fingerprint = dict[str, list[int]]
"""The time and size of each file that can change a verdict."""


class Exercise(NamedTuple):
    """A folder in which someone is doing a kata."""

    folder: Path
    kata: str
    format: int = FORMAT

    @classmethod
    def around(cls, start: Path) -> "Exercise | None":
        """The exercise that this folder is in, if any."""
        for folder in (start, *start.parents):
            if (folder / MARKER).is_file():
                return cls(folder, *_read_marker(folder / MARKER))
        return None

    @property
    def is_course(self) -> bool:
        """Whether it is the BDD course, and not a ladder."""
        return self.kata == COURSE

    @property
    def has_named_strategies(self) -> bool:
        """Whether NAMED_STRATEGIES mean anything here. In format 1 they did not."""
        return self.format > 1 and self.kata in ("ruzzle", COURSE)

    @property
    def steps_name(self) -> str:
        """The name of its kata's module in steps/, and of its folder in the project's features/."""
        return "ladder" if self.kata == "ruzzle" else self.kata

    @property
    def solution(self) -> Path:
        """The learner's file."""
        return self.folder / SOLUTION

    def check_solution_is_there(self) -> None:
        """Refuse an exercise whose solution is missing for more than a moment."""
        if not self.solution.is_file():
            sleep(_SAVING_SECONDS)
        if not self.solution.is_file():
            raise RuzzleError(f"{SOLUTION} is missing; rename yours, or run `ruzzle kata reset`")

    def defines(self) -> dict[str, ast.AST]:
        """The names at the top level of the solution, found without running it."""
        return _top_level_names(self.solution, self.folder, set())

    def strategies(self) -> list[str]:
        """The learner's strategies, by name: `solve`, and the two ideas if they stand beside it."""
        self.check_solution_is_there()
        defined = self.defines() if self.has_named_strategies else {}
        named = [name for name in NAMED_STRATEGIES if _could_be_strategy(defined.get(name))]
        solve_is_one_of_them = getattr(defined.get("solve"), "id", None) in named
        solve = [] if solve_is_one_of_them and len(named) > 1 else [str(self.solution)]
        return [*solve, *(f"{self.solution}:{name}" for name in named)]

    def strays(self) -> list[Path]:
        """Files that look like scenarios, but have the wrong name or place to be run."""
        # A format-2 ladder runs a feature file wherever it is.
        at_top = "*.feature*" if self.is_course or self.format == 1 else "*.feature?*"
        found = [*self.folder.glob(at_top), *self.folder.glob("features/**/*.feature?*")]
        return [
            path.relative_to(self.folder)
            for path in found
            if path.suffix in _STRAY_SUFFIXES and not path.name.startswith(".")
        ]

    def fingerprint(self) -> Fingerprint:
        """This changes with each save, but not when the learner's code writes a log."""
        found = {}
        for folder, subfolders, files in os.walk(self.folder):
            subfolders[:] = [
                name
                for name in subfolders
                if name[0] not in "._" and not Path(folder, name, "pyvenv.cfg").exists()
            ]
            place = Path(folder).relative_to(self.folder)
            is_data = place.parts[:1] in [(name,) for name in _DATA_FOLDERS]
            for name in files:
                if name[0] != "." and (
                    name.endswith(_SOURCE_SUFFIXES) or (is_data and _is_data(name))
                ):
                    with suppress(OSError):
                        stat = os.stat(os.path.join(folder, name))
                        found[(place / name).as_posix()] = [stat.st_mtime_ns, stat.st_size]
        return found


def _top_level_names(file: Path, folder: Path, seen: set[Path]) -> dict[str, ast.AST]:
    """Those of a file, with any that `import *` brings from the folder's other files."""
    names: dict[str, ast.AST] = {}
    if file in seen:
        return names
    with suppress(OSError, SyntaxError, ValueError, IndexError):
        for node in ast.parse(file.read_bytes()).body:
            match node:
                case ast.FunctionDef() | ast.ClassDef():
                    names[node.name] = node
                case ast.Assign():
                    names |= {t.id: node.value for t in node.targets if isinstance(t, ast.Name)}
                case ast.ImportFrom(module=str(module), names=[ast.alias(name="*")]):
                    base = file.parents[node.level - 1] if node.level else folder
                    stem = base.joinpath(*module.split("."))
                    for source in stem.with_suffix(".py"), stem / "__init__.py":
                        names |= _top_level_names(source, folder, seen | {file})
                case ast.ImportFrom():
                    names |= {alias.asname or alias.name: alias for alias in node.names}
    return names


def _is_data(name: str) -> bool:
    return name.endswith((".txt", ".csv", ".tsv", ".json", ".dic", ".gz"))


def _could_be_strategy(node: ast.AST | None) -> bool:
    """A helper of the same name, but other arguments, is none."""
    if isinstance(node, ast.FunctionDef):
        required = [each.arg for each in node.args.args][: -len(node.args.defaults) or None]
        return len(required) == 2 and required[1] != "word"
    return node is not None


def _read_marker(marker: Path) -> tuple[str, int]:
    try:
        data = json.loads(marker.read_bytes())
        if data["format"] > FORMAT:
            raise RuzzleError("this exercise was made by a newer ruzzle; upgrade to open it")
        if data["kata"] not in KATAS:
            raise unknown("kata", data["kata"], KATAS)
    except (OSError, json.JSONDecodeError, UnicodeError, KeyError, TypeError):
        expected = json.dumps({"format": FORMAT, "kata": "ruzzle"})
        raise RuzzleError(f"{marker} is damaged; it should read like {expected}") from None
    return data["kata"], data["format"]
