"""Refuse a test's `import queue` if the exercise has a `queue.py`, since it could mean either.

In pytest's process, one name can stand for only one module. A unit test that got Python's could
pass without running the learner's code. A coach's step that got the learner's could expect the
learner's own mistake.
"""

import builtins
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import PathFinder
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

import pytest

from ruzzle.user_code.imports import is_users_place

# A test that names one of these means the tool, whatever files lie about.
_TOOLS = {"ruzzle", "pytest", "pytest_bdd"}
# What lies here may be a coach's, and so is taken to mean Python's module.
_THE_KATAS_OWN = "features", "steps", "conftest.py"


def refuse_clashing_imports(config: pytest.Config) -> None:
    """Until pytest ends, have such an import fail with the name of the file to rename."""
    guard = _Guard(config.rootpath)
    if guard.clashing_files:
        patch = pytest.MonkeyPatch()
        patch.setattr(builtins, "__import__", guard.checked_import)
        config.add_cleanup(patch.undo)


class _Guard:
    """Knows the modules and packages at the top of an exercise whose names are taken elsewhere."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._usual_import = builtins.__import__
        self.clashing_files = {
            name: f"{name}/" if is_package else f"{name}.py"
            for _, name, is_package in iter_modules([str(folder)])
            if name not in _TOOLS and (name in sys.stdlib_module_names or self._gives_another(name))
        }

    def checked_import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        """What an `import` statement calls, in place of `__import__`."""
        __tracebackhide__ = True
        top = name.partition(".")[0]
        may_clash = level == 0 and top in self.clashing_files
        if may_clash and globals and self._is_in_doubt(top, Path(str(globals.get("__file__")))):
            raise ImportError(
                f"Rename your {self.clashing_files[top]}: Python or a library has a module called "
                f"{top}, and a test could get the wrong one."
            )
        return self._usual_import(name, globals, locals, fromlist, level)

    def _is_in_doubt(self, name: str, importer: Path) -> bool:
        """Whether a file that imports a clashing name could get a module that it does not mean."""
        is_here = importer.is_relative_to(self._folder)
        if not is_here or not is_users_place(str(importer), str(self._folder)):
            return False
        is_pythons = name in sys.stdlib_module_names
        if importer.relative_to(self._folder).parts[0] in _THE_KATAS_OWN:
            return is_pythons and not self._gives_another(name)
        return is_pythons or self._gives_another(name)

    def _gives_another(self, name: str) -> bool:
        """Whether importing a name now would give a module from outside the exercise."""
        if name in sys.modules:
            file = getattr(sys.modules[name], "__file__", None)
        else:
            spec = PathFinder.find_spec(name)
            file = spec and spec.origin
        if not file:
            return name in sys.builtin_module_names
        return not is_users_place(file, str(self._folder))
