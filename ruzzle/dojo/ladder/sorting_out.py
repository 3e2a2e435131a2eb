"""Tell a ladder's own files from the work of the coach who has solved it in the same folder."""

from collections.abc import Iterable
from pathlib import PurePosixPath, PureWindowsPath

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.contents import contents_of
from ruzzle.dojo.exercise.folder import LADDER, MARKER, SOLUTION, STAGES, STARTER
from ruzzle.dojo.exercise.imported import files_imported_by, modules_reached_from
from ruzzle.dojo.exercise.listing import is_hidden, stamps_of
from ruzzle.dojo.exercise.solution import names_defined_in
from ruzzle.dojo.exercise.writing import Files, read_files
from ruzzle.dojo.ladder.ladder import Ladder
from ruzzle.errors import RuzzleError

USUAL = (
    "README.md",
    "conftest.py",
    "pytest.ini",
    "pyproject.toml",
    "features",
    "steps",
    "data",
    "word-lists",
)
"""The files and folders that are handed out, unless they are the coach's work."""


def sort_out(ladder: Ladder, answers: bool = True) -> tuple[Files, list[str]]:
    """The files of a new exercise of a ladder, and the names of all else that is in its folder.

    Without `answers`, a module that only the stages import is left out too.
    """
    exercise = ladder.exercise
    places = [*USUAL, *ladder.settings.hand_out]
    present = [name for name in exercise.files() if name != MARKER]
    log = history.read_log(exercise)
    # What a run once wrote may hold answers, even if later runs have only read it.
    ever_written = {name: digest for entry in log for name, digest in entry.output.items()}
    output = contents_of(exercise, ever_written).output
    here = [name for name in present if exercise.holds(name) and not is_hidden(name)]
    here = [name for name in here if name not in output]
    files = read_files(exercise.folder, [name for name in here if _is_among(name, places)])
    if not any(name.startswith(f"{LADDER}/") and name.endswith(".feature") for name in files):
        raise RuzzleError(f"it has no .feature file in {LADDER}/")

    out_of_sight = _starter_and_stages(ladder)
    modules = read_files(exercise.folder, [name for name in present if name.endswith(".py")])
    solutions = {data for name, data in modules.items() if _is_named_like_one(name, data)}
    solutions |= {then.files.get(SOLUTION, b"") for _, then in history.with_contents(log)}
    given = dict(out_of_sight)
    if not answers:
        solutions |= {given.pop(name) for name in out_of_sight if name.startswith(f"{STAGES}/")}
    for name in _work_among(files, solutions, modules, given):
        if name not in ladder.settings.hand_out:
            del files[name]
    files |= out_of_sight

    for folder in STARTER, STAGES:
        present += [f"{folder}/{name}" for name in stamps_of(exercise.folder / folder)]
    left_out = [name for name in present if name not in files]
    left_out += [f"{path.name}/" for path in exercise.folder.glob(".before-*")]
    left_out += [f"{path.name}/" for path in exercise.folder.glob(".kata")]
    return files | {SOLUTION: ladder.starter(SOLUTION)}, sorted(left_out)


def _is_among(name: str, places: Iterable[str]) -> bool:
    path = PurePosixPath(name)
    return any(path.is_relative_to(PureWindowsPath(place).as_posix()) for place in places)


def _starter_and_stages(ladder: Ladder) -> Files:
    """Those files of .starter/ and .stages/ that the ladder uses."""
    starters = [SOLUTION, *(f"tests/{file}" for file in ladder.starter_tests.values())]
    stages = list(ladder.stages)
    if ladder.marks:
        stages += ["marks/hints.toml", *(f"marks/{mark.file}" for mark in ladder.marks)]
    files = read_files(ladder.exercise.folder, [f"{STAGES}/{file}" for file in stages])
    return files | {f"{STARTER}/{name}": ladder.starter(name) for name in starters}


def _is_named_like_one(name: str, data: bytes) -> bool:
    """Whether a file is named like a solution, and is no module of steps."""
    return PurePosixPath(name).match("solution*.py*") and b"pytest_bdd" not in data


def _attempts_among(files: Files, starter: bytes) -> set[str]:
    """The files of Python that define what the starter does, and are no modules of steps."""
    wanted = names_defined_in(starter)
    attempts = set()
    for name, data in files.items():
        is_for_pytest = name.endswith("conftest.py") or b"pytest_bdd" in data
        if ".py" in name and not is_for_pytest and wanted & names_defined_in(data):
            attempts.add(name)
    return attempts


def _work_among(
    files: Files, solutions: set[bytes], modules: Files, out_of_sight: Files
) -> set[str]:
    """The copies of any version of the coach's solution, and the modules that only those import.

    `modules` is every Python file in the folder. `files` and `out_of_sight` would be handed out.
    """
    texts = {solution.strip() for solution in solutions} - {b""}
    work = {name for name, data in files.items() if _is_named_like_one(name, data)}
    work |= {name for name, data in files.items() if data.strip() in texts}
    helpers = _attempts_among(files, out_of_sight[f"{STARTER}/{SOLUTION}"])
    for solution in solutions:
        helpers |= modules.keys() & files_imported_by(SOLUTION, solution)
    helpers |= modules_reached_from([SOLUTION, *helpers], modules)
    helpers -= {f"{place}/__init__.py" for place in USUAL}
    # With a package go the files in it that no import names, such as its data.
    packages = [
        name.removesuffix("__init__.py") for name in helpers if name.endswith("/__init__.py")
    ]
    helpers |= {name for name in files if name.startswith(tuple(packages))}
    others = [name for name in files | out_of_sight if name not in helpers | work]
    needed = modules_reached_from(others, modules | out_of_sight, apart_from=[SOLUTION])
    work -= needed
    shared = tuple(package for package in packages if f"{package}__init__.py" in needed)
    needed |= {name for name in files if name.startswith(shared) and name not in modules}
    return work | (helpers - needed) & files.keys()
