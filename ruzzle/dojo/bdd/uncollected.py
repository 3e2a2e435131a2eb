"""Find the unit tests that a learner has written, but that pytest passes over in silence."""

import ast
from collections.abc import Collection, Iterable, Iterator
from inspect import unwrap
from pathlib import Path

import pytest

from ruzzle.dojo.exercise.listing import is_hidden, stamps_of
from ruzzle.user_code.failures import short_path
from ruzzle.user_code.own_work import unobserved

_IN_A_FILE = "pytest looks only in files named test_*.py"
_IN_A_CLASS = "pytest looks only in classes named Test... that have no __init__"


def uncollected_tests(items: Iterable[pytest.Item], unloadable: Collection[str]) -> list[str]:
    """A remark for each file with a test that is not run. `unloadable` files are red already."""
    collected: dict[str, set[str]] = {}
    for item in items:
        function = getattr(item, "function", None)
        if function and (code := getattr(unwrap(function), "__code__", None)):
            collected.setdefault(short_path(code.co_filename), set()).add(code.co_qualname)
    remarks = []
    for file in stamps_of(Path()):
        if not file.endswith(".py") or is_hidden(file) or file in unloadable:
            continue
        missed = [name for name in _tests_in(Path(file)) if name not in collected.get(file, ())]
        if not missed:
            continue
        remark = f"{missed[0]} in {file} is not run"
        if not Path(file).name.startswith("test_"):
            remark += f": {_IN_A_FILE}"
        elif "." in missed[0]:
            remark += f": {_IN_A_CLASS}"
        remarks.append(remark)
    return remarks


def _tests_in(path: Path) -> Iterator[str]:
    """The qualified name of each function and method that is named as a test, and asserts."""
    try:
        with unobserved():  # A room is sent the files that the tests read, and this is no test.
            source = path.read_bytes()
        nodes = ast.parse(source).body if b"def test" in source else []
    except (OSError, SyntaxError, ValueError):
        return
    yield from _tests_among(nodes)
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            yield from (f"{node.name}.{name}" for name in _tests_among(node.body))


def _tests_among(nodes: Iterable[ast.stmt]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test"):
            is_fixture = any("fixture" in ast.unparse(each) for each in node.decorator_list)
            if "assert" in ast.unparse(node) and not is_fixture:
                yield node.name
