"""Bring an exercise that an earlier release made to today's format.

Format 1 had steps that need a module which has gone, so they are replaced. Format 2 lacks the
files that say what is particular to its kata, so those are added, and no other file is changed.
"""

import json
import re
import tomllib
from hashlib import sha256
from pathlib import Path

from ruzzle.dojo.built_in import BUILT_IN, DEFAULT, SHIPPED, TEMPLATES
from ruzzle.dojo.exercise.folder import (
    FORMAT,
    MARKER,
    STAGES,
    STARTER,
    Exercise,
    marker_for,
    read_marker,
)
from ruzzle.dojo.exercise.listing import stamps_of
from ruzzle.dojo.exercise.rungs import HINTS
from ruzzle.dojo.exercise.starter_tests import skipped_until_defined
from ruzzle.dojo.exercise.writing import Files, read_files, replace_files, write_all
from ruzzle.dojo.ladder.settings import SETTINGS
from ruzzle.errors import unknown

_SCENARIO = re.compile(r"Scenario[^:\n]*: *(.*?) *\n((?:(?! *Given).*\n)*)")
_OLD_IMPORT = re.compile(rb"\bstepkit\b|\bsetting: Setting\b|\bclimber\b[,:)]|\(setting[,)]")
_OLD_STARTER_TESTS = {"Cell": "tests/test_cell.py", "CellSet": "tests/test_cell_set.py"}
_FIRST_COPY = ".before-migration-1"


def migrate(exercise: Exercise) -> str:
    """Migrate an exercise if it needs that, and then return one line that says so."""
    stored_format = read_marker(exercise.folder)[1]
    if stored_format == FORMAT:
        return ""
    if exercise.kata not in BUILT_IN:
        raise unknown("kata", exercise.kata, BUILT_IN)
    said = f"This exercise is now of format {FORMAT}."
    if stored_format < 2:
        said += _replace_files_of_format_1(exercise)
    # The marker goes last, so that a migration that is cut short is done again.
    write_all(exercise.folder, _lacking_in_format_2(exercise) | {MARKER: marker_for(exercise.kata)})
    return said


def _lacking_in_format_2(exercise: Exercise) -> Files:
    """The settings, starter and worked answers that earlier releases kept in the package."""
    new = BUILT_IN[exercise.kata].files()
    wanted = [SETTINGS, HINTS, f"{STARTER}/", f"{STAGES}/marks/"]
    # The word-grid ladder had its own stages. If they are gone, someone wished it so.
    if exercise.kata != DEFAULT:
        wanted.append(f"{STAGES}/")
    lacking = [name for name in new if name.startswith(tuple(wanted))]
    return {name: new[name] for name in lacking if not (exercise.folder / name).exists()}


def _replace_files_of_format_1(exercise: Exercise) -> str:
    """Replace the steps and the settings. Return what there is to say of that."""
    released = tomllib.loads(Path(__file__).with_name("format_1.toml").read_text("utf-8"))
    old = _files_of_format_1(exercise)
    edited = {name for name in old if sha256(old[name]).hexdigest()[:16] not in released["hashes"]}
    new = _settings(old, edited) | {HINTS: _hints(old, released["rungs"][exercise.kata])}
    to_port = []
    for name, text in old.items():
        if name in released["functions"]:
            new[name] = (SHIPPED / name).read_bytes()
            if name in edited:
                to_port.append(f"{_added_to(text, released['functions'][name])} from {name}")
        elif name.endswith(".py") and name not in new and _OLD_IMPORT.search(text):
            to_port.append(f"the steps in {name}")
    for class_name, name in _OLD_STARTER_TESTS.items():
        if name in old:
            new[name] = skipped_until_defined(old[name], class_name)

    # The marker is not changed yet, but the copy should have it too.
    replace_files(exercise, new | read_files(exercise.folder, [MARKER]), "migration")
    said = f" The files that were replaced are in {_FIRST_COPY}."
    return f"{said} Port to plain pytest-bdd: {'; '.join(to_port)}." if to_port else said


def _files_of_format_1(exercise: Exercise) -> Files:
    """The files as they were before any try at migrating them, with plain line ends."""
    files: Files = {}
    for folder in exercise.folder, exercise.folder / _FIRST_COPY:
        names = [name for name in stamps_of(folder) if name.endswith((".py", ".ini", ".feature"))]
        files |= read_files(folder, names)
    return {name: text.replace(b"\r\n", b"\n") for name, text in files.items()}


def _added_to(steps: bytes, released_functions: str) -> str:
    """The names of the functions that a learner has added to one of our modules of steps."""
    defined = set(re.findall(r"(?m)^def (\w+)", steps.decode("utf-8", "replace")))
    return ", ".join(sorted(defined - set(released_functions.split()))) or "your changes"


def _settings(old: Files, edited: set[str]) -> Files:
    """Today's conftest.py and pytest.ini. One that the learner edited keeps what they wrote."""
    new = read_files(TEMPLATES / "common", ["conftest.py", "pytest.ini"])
    if "conftest.py" in edited:
        new["conftest.py"] = re.sub(rb"(?m)^_STEPS = .*\)$", b"_STEPS = []", old["conftest.py"])
    if "pytest.ini" in edited:
        ini = old["pytest.ini"] + (b"" if b"\naddopts" in old["pytest.ini"] else b"\naddopts =\n")
        new["pytest.ini"] = re.sub(rb"\naddopts *=", rb"\g<0> -p ruzzle.dojo.plugin", ini)
    return new


def _hints(old: Files, rungs: list[str]) -> bytes:
    """A hints.toml for these rungs. In format 1, a rung's hint was its description."""
    texts = (old[name] for name in sorted(old) if re.match(r"features/ladder/.*\.feature", name))
    hints = dict(_SCENARIO.findall(b"\n".join(texts).decode("utf-8", "replace")))
    quoted = json.JSONEncoder(ensure_ascii=False).encode
    tables = []
    for name in rungs:
        nudge = " ".join(hints.get(name, "").split())
        tables.append(f"[{quoted(name)}]\nnudge = {quoted(nudge)}\n")
    return "\n".join(tables).encode()
