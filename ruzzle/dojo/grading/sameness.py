"""Tell whether two solutions are the same, apart from comments and layout."""

import ast
import warnings
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from pathlib import PurePosixPath

from ruzzle.dojo.exercise.folder import SOLUTION
from ruzzle.dojo.exercise.writing import Files


def fingerprint(files: Files) -> str:
    """A digest of solution.py, and of the other files among these that it imports."""
    reached, waiting = set(), [SOLUTION]
    while waiting:
        name = waiting.pop()
        if name in files and name not in reached:
            reached.add(name)
            waiting += files_imported_by(name, files[name])
    code = [(name, _bare_code(files[name])) for name in sorted(reached)]
    return sha256(ascii(code).encode()).hexdigest()


@lru_cache(maxsize=256)
def _bare_code(source: bytes) -> str:
    """What a file says to Python. A docstring counts as a comment."""
    module = _parsed(source)
    if module is None:
        return repr(source)
    for node in ast.walk(module):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [statement for statement in node.body if not _is_text(statement)]
    try:
        return ast.dump(module)
    except (RecursionError, ValueError):
        return repr(source)


def _is_text(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def files_imported_by(name: str, source: bytes) -> Iterator[str]:
    """The path of each file that a module's imports could mean."""
    for node in ast.walk(_parsed(source) or ast.Pass()):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from _files_of(alias.name.split("."))
        elif isinstance(node, ast.ImportFrom):
            package = PurePosixPath(name).parts[: -node.level] if node.level else ()
            module = node.module.split(".") if node.module else []
            for alias in node.names:
                yield from _files_of([*package, *module, alias.name])


def _files_of(dotted: list[str]) -> Iterator[str]:
    for length in range(1, len(dotted) + 1):
        path = "/".join(dotted[:length])
        yield f"{path}.py"
        yield f"{path}/__init__.py"


def _parsed(source: bytes) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
