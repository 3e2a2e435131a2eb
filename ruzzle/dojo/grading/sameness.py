"""Tell whether two solutions are the same, apart from comments and layout."""

import ast
from functools import lru_cache
from hashlib import sha256
from pathlib import PurePosixPath

from ruzzle.dojo.exercise.folder import SOLUTION
from ruzzle.dojo.exercise.imported import modules_reached_from, parsed
from ruzzle.dojo.exercise.writing import Files


def fingerprint(files: Files) -> str:
    """A digest of solution.py, and of the other files among these that it may import."""
    # The student's code or settings can put any of their folders on Python's path.
    modules = [PurePosixPath(name) for name in files if name.endswith(".py")]
    folders = {folder for module in modules for folder in module.parents}
    imported = modules_reached_from([SOLUTION], files, on_the_path=folders)
    reached = files.keys() & {SOLUTION, *imported}
    code = [(name, _bare_code(files[name])) for name in sorted(reached)]
    return sha256(ascii(code).encode()).hexdigest()


@lru_cache(maxsize=256)
def _bare_code(source: bytes) -> str:
    """What a file says to Python. A docstring counts as a comment."""
    module = parsed(source)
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
