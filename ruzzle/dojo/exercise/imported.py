"""Tell from a module's source, without running it, which other files it may import."""

import ast
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import PurePosixPath


def modules_reached_from(
    first: Iterable[str],
    modules: Mapping[str, bytes],
    apart_from: Collection[str] = (),
    on_the_path: Collection[PurePosixPath] = (),
) -> set[str]:
    """The files among `modules` that the first ones import, directly or through others.

    The files in `apart_from` are neither given nor followed. `on_the_path` has more folders from
    which a plain import is tried.
    """
    found: set[str] = set()
    waiting = [name for name in first if name in modules]
    while waiting:
        importer = waiting.pop()
        for name in files_imported_by(importer, modules[importer], on_the_path):
            if name in modules and name not in found and name not in apart_from:
                found.add(name)
                waiting.append(name)
    return found


def files_imported_by(
    name: str, source: bytes, on_the_path: Collection[PurePosixPath] = ()
) -> Iterator[str]:
    """The path of each file that a module's imports could mean.

    Any folder above the module may be on Python's path, so a plain import is tried from each,
    and from each folder in `on_the_path`.
    """
    above = list(PurePosixPath(name).parents)
    for dots, parts in _imports_in(source):
        folders = above[dots - 1 : dots] if dots else [*above, *on_the_path]
        for folder in folders:
            for length in range(1, len(parts) + 1):
                path = folder.joinpath(*parts[:length])
                yield f"{path}.py"
                yield f"{path}/__init__.py"


def parsed(source: bytes) -> ast.Module | None:
    """A module's syntax tree, or None if Python cannot read it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _imports_in(source: bytes) -> Iterator[tuple[int, list[str]]]:
    """Each import's leading dots, and the parts of its name. In `from a import b`, b is one too."""
    for node in ast.walk(parsed(source) or ast.Pass()):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield 0, alias.name.split(".")
        elif isinstance(node, ast.ImportFrom):
            package = node.module.split(".") if node.module else []
            for alias in node.names:
                yield node.level, [*package, alias.name]
