"""A learner's exercise folder: making one, finding it, and starting it again."""

import json
import shutil
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ruzzle.errors import RuzzleError, unknown
from ruzzle.words.word_set import bundled_path

FORMAT = 1
MARKER = "kata.json"
SOLUTION = "solution.py"
WORD_LISTS = "word-lists"
# Each kata's folder in features/, and its module in steps/.
KATAS = {"ruzzle": "ladder", "maze": "maze", "bulls": "bulls", "sudoku": "sudoku"}

_STRAY_SUFFIXES = (".feature", ".features", ".txt")
_TEMPLATES = Path(__file__).parent / "templates"


class Exercise(NamedTuple):
    """A folder in which someone is doing a kata."""

    folder: Path
    kata: str

    @classmethod
    def create(cls, folder: Path, kata: str = "ruzzle", unit_tests: bool = False) -> "Exercise":
        """Write a new exercise into a folder that is empty or not there yet."""
        if kata not in KATAS:
            raise unknown("kata", kata, KATAS)
        if unit_tests and kata != "ruzzle":
            raise RuzzleError("the starter unit tests are for the ruzzle kata only")
        try:
            if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
                raise RuzzleError(f"{folder} is not an empty folder; choose a new one")
            _write(folder, kata, unit_tests)
        except OSError as error:
            raise RuzzleError(f"{folder}: {(error.strerror or str(error)).lower()}") from None
        return cls(folder, kata)

    @classmethod
    def around(cls, start: Path) -> "Exercise | None":
        """The exercise that this folder is in, if any."""
        for folder in (start, *start.parents):
            if (folder / MARKER).is_file():
                return cls(folder, _kata_in(folder / MARKER))
        return None

    def strays(self) -> list[Path]:
        """Files that look like scenarios, but have the wrong name or place to be run."""
        found = [*self.folder.glob("*.feature*"), *self.folder.glob("features/**/*.feature?*")]
        return [path.relative_to(self.folder) for path in found if path.suffix in _STRAY_SUFFIXES]

    def reset(self) -> Path | None:
        """Put the bare solution back. Return the copy that was kept, if there was work to keep."""
        solution, stub = self.folder / SOLUTION, (_TEMPLATES / self.kata / SOLUTION).read_bytes()
        kept = None
        try:
            if solution.exists() and solution.read_bytes() != stub:
                names = (self.folder / f"solution_before_reset_{n}.py" for n in count(1))
                kept = next(name for name in names if not name.exists())
                shutil.copy2(solution, kept)
            solution.write_bytes(stub)
        except OSError as error:
            raise RuzzleError(f"{error.filename}: {(error.strerror or '').lower()}") from None
        return kept


def _write(folder: Path, kata: str, unit_tests: bool) -> None:
    source, name = _features_and_steps(), KATAS[kata]
    copies = {
        SOLUTION: _TEMPLATES / kata / SOLUTION,
        "conftest.py": _TEMPLATES / "common/conftest.py",
        "pytest.ini": _TEMPLATES / "common/pytest.ini",
        "steps/__init__.py": source / "steps/__init__.py",
        f"steps/{name}.py": source / f"steps/{name}.py",
    }
    features = source / "features" / name
    for path in features.rglob("*.*"):
        copies[f"features/ladder/{path.relative_to(features)}"] = path
    if kata == "ruzzle":
        # The top rung's answers belong to this edition of the list, so the exercise keeps it.
        words = Path(bundled_path("en"))
        for path in words, words.with_suffix(".LICENSE"):
            copies[f"{WORD_LISTS}/{path.name}"] = path
    if unit_tests:
        copies |= {f"tests/{p.name}": p for p in (_TEMPLATES / "unit_tests").glob("*.py")}

    for target, original in copies.items():
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(original, folder / target)
    readme = [(_TEMPLATES / part / "README.md").read_bytes() for part in (kata, "common")]
    (folder / "README.md").write_bytes(b"".join(readme))
    (folder / MARKER).write_text(json.dumps({"format": FORMAT, "kata": kata}) + "\n")


def _features_and_steps() -> Path:
    """Where the project's own features/ and steps/ are: in the wheel, or else in the checkout."""
    shipped = Path(__file__).parent / "shipped"
    return shipped if shipped.is_dir() else Path(__file__).parents[2]


def _kata_in(marker: Path) -> str:
    try:
        data = json.loads(marker.read_bytes())
        if data["format"] > FORMAT:
            raise RuzzleError("this exercise was made by a newer ruzzle; upgrade to open it")
        if data["kata"] not in KATAS:
            raise unknown("kata", data["kata"], KATAS)
    except (OSError, json.JSONDecodeError, UnicodeError, KeyError, TypeError):
        expected = json.dumps({"format": FORMAT, "kata": "ruzzle"})
        raise RuzzleError(f"{marker} is damaged; it should read like {expected}") from None
    return str(data["kata"])
