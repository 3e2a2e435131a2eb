"""The Python that a site needs: ruzzle, and the packages that its judge imports."""

import re
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement

from ruzzle.dojo.built_in import SHIPPED
from ruzzle.dojo.exercise.writing import Files, files_under

_RUZZLE = Path(__file__).parents[2]
_PACKAGES = "pytest-bdd", "chardet"
_NOT_NEEDED = re.compile(
    r"""
    ^ruzzle/(cli|web|dojo/site/\w+)/
    | ^pygments/lexers/(?!__|_map|python|diff|testing)
    | \.(so|pyd)$
    | \.dist-info/RECORD$  # pytest would read it at every start.
    """,
    re.VERBOSE,
)
_ANSWERS = re.compile(r"^ruzzle/dojo/(course/worked/|shipped/features/.*/(stages/|hints\.toml))")


def library(answers: bool) -> Files:
    """Each file by its path from site-packages.

    Our katas' answers serve only to bring an exercise of an older format up to date.
    """
    files = files_under(_RUZZLE, "ruzzle/")
    for part in "features", "steps":
        files |= files_under(SHIPPED / part, f"ruzzle/dojo/shipped/{part}/")
    for package in _PACKAGES:
        files |= _with_dependencies(package)
    needed = {name: data for name, data in files.items() if not _NOT_NEEDED.search(name)}
    if answers:
        return needed
    return {name: data for name, data in needed.items() if not _ANSWERS.search(name)}


def _with_dependencies(name: str) -> Files:
    package = distribution(name)
    inside = (path for path in package.files or () if {"..", "__pycache__"}.isdisjoint(path.parts))
    files = {str(path): path.read_binary() for path in inside}
    for needed in map(Requirement, package.requires or ()):
        if not needed.marker or needed.marker.evaluate({"sys_platform": "emscripten"}):
            files |= _with_dependencies(needed.name)
    return files
