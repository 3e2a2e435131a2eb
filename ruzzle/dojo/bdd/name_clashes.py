"""Let a learner's `queue.py` be imported in pytest's process, where that name is Python's.

A unit test must get the same modules as a rung does. So here too the file is imported under an
alias, which hides Python's own module from nothing else. See `ruzzle/user_code/imports.py`.
"""

import builtins
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

import pytest

from ruzzle.user_code.imports import ALIAS, is_users_place

# A test that names one of these means the tool, whatever files lie about.
_TOOLS = {"ruzzle", "pytest", "pytest_bdd"}


def prefer_the_learners_files(config: pytest.Config) -> None:
    """Until pytest ends, have the learner's code get their file where its name is taken."""
    finder = _ClashingFiles(config.rootpath)
    if finder.names:
        patch = pytest.MonkeyPatch()
        patch.setattr(builtins, "__import__", finder.import_statement)
        sys.meta_path.append(finder)
        config.add_cleanup(patch.undo)
        config.add_cleanup(lambda: sys.meta_path.remove(finder))


class _ClashingFiles:
    """The modules and packages at the top of an exercise whose names are taken elsewhere."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._usual_import = builtins.__import__
        own = {module.name for module in iter_modules([str(folder)])}
        self.names = set(filter(self._is_taken, own - _TOOLS))

    def import_statement(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        """What an `import` statement calls, in place of `__import__`."""
        __tracebackhide__ = True
        is_clashing = level == 0 and name.partition(".")[0] in self.names
        if is_clashing and globals and self._is_the_learners(str(globals.get("__file__"))):
            name = ALIAS + name
        return self._usual_import(name, globals, locals, fromlist, level)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, _target: object = None
    ) -> ModuleSpec | None:
        """Find a file by its alias. Python calls this, since it is in `sys.meta_path`."""
        if path is not None or not name.startswith(ALIAS):
            return None
        spec = PathFinder.find_spec(name.removeprefix(ALIAS), [str(self._folder)])
        return spec_from_file_location(name, spec.origin) if spec and spec.origin else None

    def _is_taken(self, name: str) -> bool:
        """Whether a plain import of a name would give a module from outside the exercise."""
        if name in sys.modules:
            file = getattr(sys.modules[name], "__file__", None)
        else:
            spec = PathFinder.find_spec(name)
            file = spec and spec.origin
        if not file:
            return name in sys.builtin_module_names
        return not is_users_place(file, str(self._folder))

    def _is_the_learners(self, file: str) -> bool:
        """Whether a file is in the exercise, and is not the kata's own, which means Python's."""
        path = Path(file)
        if not path.is_relative_to(self._folder) or not is_users_place(file, str(self._folder)):
            return False
        top = path.relative_to(self._folder).parts[0]
        return top not in ("features", "steps") and path.name != "conftest.py"
