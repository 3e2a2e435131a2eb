"""The one listing of a learner's files: what is watched, remembered, and kept before a change."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from stat import S_ISREG

Stamps = dict[str, list[int]]
"""For each file, by its path from the exercise's folder, numbers that change at each save."""

MARKER = "kata.json"
"""The file that makes a folder an exercise."""

_MADE_BY_TOOLS = re.compile(
    r"\.(git|hg|idea|vscode|hypothesis|tox|kata|stages|starter|DS_Store)|\..*_cache|\.coverage.*"
    r"|\.(before|ruzzle)-.*|__pycache__|node_modules|\.[#_].*|#.*#|.*(~|\.sw[a-p])",
    re.DOTALL,
)
_SIGNS_OF_OTHER_WORK = {"pyvenv.cfg", "conda-meta", MARKER}
# What `python -m venv .` puts beside the learner's files, who may have a lib/ of their own.
_PARTS_OF_AN_ENVIRONMENT = re.compile(
    r"pyvenv\.cfg|bin|Scripts|[iI]nclude|share|lib64|[lL]ib/(python[0-9.]+t?|site-packages)"
)


def stamps_of(folder: Path) -> Stamps:
    """Every file that is not a tool's own, those behind links included."""
    printed_to = _files_printed_to()
    return {
        name: [stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size]
        for name, stat in _walk(folder, "", ())
        if (stat.st_dev, stat.st_ino) not in printed_to
    }


def is_hidden(name: str) -> bool:
    """Whether a file's name starts with a dot, or that of a folder that it is in."""
    return "/." in f"/{name}"


def is_no_part_of(exercise: Path, name: str) -> bool:
    """Whether something in an exercise was made by a tool, or is another exercise."""
    is_another = name != "." and os.path.isfile(exercise / name / MARKER)
    return is_another or _is_made_by_a_tool(exercise, name)


def _is_made_by_a_tool(folder: Path, name: str) -> bool:
    """Whether a path belongs to ruzzle, git, an editor or the like, or to a virtual environment."""
    if _MADE_BY_TOOLS.fullmatch(os.path.basename(name)):
        return True
    return bool(_PARTS_OF_AN_ENVIRONMENT.fullmatch(name)) and (folder / "pyvenv.cfg").exists()


def changed(before: Stamps, after: Stamps) -> set[str]:
    """The files that were added, saved or deleted."""
    return {name for name in before | after if before.get(name) != after.get(name)}


def _walk(
    folder: Path, prefix: str, above: tuple[Path, ...]
) -> Iterator[tuple[str, os.stat_result]]:
    """Each file in a folder. `above` has the real path of each folder on the way to it."""
    real = Path(os.path.realpath(folder))
    entries = []
    with suppress(OSError):
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    leads_back = any(earlier.is_relative_to(real) for earlier in above)
    if leads_back or (above and _SIGNS_OF_OTHER_WORK & {entry.name for entry in entries}):
        return
    top = above[0] if above else real
    for entry in entries:
        name = prefix + entry.name
        if _is_made_by_a_tool(top, name):
            continue
        with suppress(OSError):
            if entry.is_dir():
                yield from _walk(Path(entry), f"{name}/", (*above, real))
            elif entry.is_file():
                yield name, entry.stat()


def _files_printed_to() -> set[tuple[int, int]]:
    """The device and number of what this process prints to, as after `watch > screen.txt`."""
    found = set()
    for descriptor in 1, 2:
        with suppress(OSError):
            stat = os.fstat(descriptor)
            if stat.st_ino and S_ISREG(stat.st_mode):
                found.add((stat.st_dev, stat.st_ino))
    return found
