"""Load every module in steps/, so that any feature file can use any of their steps."""

import re
import sys
from contextlib import suppress
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from traceback import walk_tb
from typing import NoReturn

import pytest
from pytest_bdd.feature import get_feature

from ruzzle.dojo.bdd import internals
from ruzzle.dojo.bdd.definitions import OUR_STEPS
from ruzzle.dojo.exercise.folder import SOLUTION
from ruzzle.user_code.failures import explained
from ruzzle.user_code.own_work import unobserved

_BINDING = re.compile(r"^(?:@scenario|scenarios)\(\s*['\"]?([^'\")]*)", re.MULTILINE)


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session: pytest.Session) -> None:
    """Load the steps now that pytest-bdd is ready. Of two that fit, the later module's wins."""
    root, plugins = session.config.rootpath, session.config.pluginmanager
    if "steps" not in sys.modules:
        spec = ModuleSpec("steps", None, is_package=True)
        spec.submodule_search_locations = [str(root / "steps")]
        sys.modules["steps"] = module_from_spec(spec)
    paths = sorted(filter(_is_shared, root.glob("steps/[!_]*.py")), key=_precedence)
    is_ignored = session.config.hook.pytest_ignore_collect
    paths = [path for path in paths if not is_ignored(collection_path=path, config=session.config)]
    pytest.register_assert_rewrite(*(f"steps.{p.stem}" for p in paths if _not_loaded(p)))
    for path in paths:
        try:
            _allow_generated_paths(path, root)
            plugins.unblock(f"steps.{path.stem}")
            plugins.import_plugin(f"steps.{path.stem}")
        except (Exception, SystemExit) as error:
            _stop_at(error.__cause__ or error, root)


def _stop_at(error: BaseException, root: Path) -> NoReturn:
    """End the run. If it is the solution that cannot be imported, the judge calls that red."""
    why = explained(error)
    stop = pytest.exit.Exception(str(why), returncode=2)
    raise stop from why if _comes_from_the_solution(error, root) else None


def _comes_from_the_solution(error: BaseException, root: Path) -> bool:
    files = [frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        files.append(error.filename or "")
    if isinstance(error, ImportError):
        files.append(error.path or "")
    return root / SOLUTION in map(Path, files)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Module | None:
    """A module in steps/ that binds scenarios is a module of tests too, whatever its name."""
    if file_path.suffix != ".py" or file_path.name.startswith("."):
        return None
    root = parent.config.rootpath
    _allow_generated_paths(file_path, root)
    is_test = any(map(file_path.match, parent.config.getini("python_files")))
    if file_path.parent != root / "steps" or is_test or parent.session.isinitpath(file_path):
        return None
    return pytest.Module.from_parent(parent, path=file_path) if _bindings(file_path) else None


def _is_shared(path: Path) -> bool:
    """A conftest.py or a test_*.py keeps its usual reach. A name with a dot is a stray copy."""
    return not ("." in path.stem or path.stem == "conftest" or path.stem.startswith("test_"))


def _not_loaded(path: Path) -> bool:
    return f"steps.{path.stem}" not in sys.modules


def _precedence(path: Path) -> tuple[bool, bool, bool, Path]:
    """A user's steps win over ours; but not the stubs that `pytest-bdd generate` wrote."""
    return not _bindings(path), path.stem not in OUR_STEPS, path.stem != "ladder", path


def _bindings(path: Path) -> list[str]:
    """The feature files that a module binds with `@scenario` or `scenarios`."""
    with suppress(OSError), unobserved():
        return _BINDING.findall(path.read_text("utf-8", "replace"))
    return []


def _allow_generated_paths(module: Path, root: Path) -> None:
    """`pytest-bdd generate` writes a feature's folder and name, which lead nowhere from here."""
    for written in set(_bindings(module)):
        if written.endswith(".feature") and not (module.parent / written).exists():
            for path in (root / "features").rglob(Path(written).name):
                if path.match(written):
                    feature = get_feature(str(path.parent), path.name)
                    internals.answer_with(module.parent / written, feature)
