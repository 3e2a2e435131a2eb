"""Whose work a file is, by the names that Moodle, Canvas and Gradescope give in an export."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ruzzle.errors import RuzzleError

GRADESCOPE_METADATA = "submission_metadata.yml"

_MOODLE = re.compile(
    r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+(_(?P<file>.*))?", re.DOTALL
)
# A date such as 2026_10_01 has the shape of Canvas's two ids.
_NO_DATE = r"(?!_?20\d\d_\d\d?_\d\d?(?!\d))"
_CANVAS = re.compile(
    rf"((?P<name>({_NO_DATE}[^\WA-Z])*?)_)??(?P<late>LATE_)?{_NO_DATE}(?P<id>\d+|anon_[^\W_]+)_"
    r"(\d+_(?P<file>.+)|text\.html|link\.html)",
    re.DOTALL,
)
_CANVAS_TRY = re.compile(r"-\d+(?=\.[^.]+$)")
_GRADESCOPE = re.compile(r"submission_(?P<id>\d+)")


class Student(NamedTuple):
    """Someone who gets a row. The id is the one that the export has, if it has one."""

    name: str
    id: str = ""


class Label(NamedTuple):
    """What an export says of one of its files or folders."""

    students: tuple[Student, ...]
    """Whose it is. Gradescope names each member of a group."""
    key: str
    """The same for all the files and folders of one submission."""
    own_names: tuple[str, ...] = ("",)
    """What the student may have called the file. A folder that the export made has no name."""
    is_late: bool = False


Submitters = Mapping[str, tuple[Student, ...]]
"""The students of each folder in an export from Gradescope."""


def label_of(name: str, is_folder: bool, submitters: Submitters) -> Label | None:
    """What a name says, if an export gave it."""
    if match := _MOODLE.fullmatch(name):
        student = Student(match["name"], match["id"] or "")
        return Label((student,), repr(student), (match["file"] or "",))
    if is_folder and (match := _GRADESCOPE.fullmatch(name)):
        return Label(submitters.get(name) or (Student(name, match["id"]),), name)
    if not is_folder and (match := _CANVAS.fullmatch(name)):
        student = Student(match["name"] or match["id"], match["id"])
        own_names = _before_a_second_try(match["file"] or "text.html")
        return Label((student,), repr(student), own_names, bool(match["late"]))
    return None


def _before_a_second_try(file: str) -> tuple[str, ...]:
    """Canvas adds -1 to a name at a second try. But a data file may always have had that name."""
    plain = _CANVAS_TRY.sub("", file)
    return (plain,) if plain == file or file.lower().endswith((".py", ".zip")) else (plain, file)


def read_submitters(metadata: bytes) -> Submitters:
    """The names and student ids in Gradescope's metadata. An e-mail address does for no id."""
    import yaml

    # This loader leaves every value as text, so that an id keeps its leading zeros.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        return {
            folder: tuple(map(_submitter, about[":submitters"]))
            for folder, about in yaml.load(metadata, loader).items()
        }
    except (yaml.YAMLError, AttributeError, KeyError, TypeError):
        raise RuzzleError(f"{GRADESCOPE_METADATA} is damaged; export the class again") from None


def _submitter(about: Mapping[str, str]) -> Student:
    return Student(str(about[":name"]), str(about.get(":sid") or about.get(":email", "")))
