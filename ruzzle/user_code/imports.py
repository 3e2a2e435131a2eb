"""One fresh set of a user's modules, imported by Python's own machinery.

Three things differ from running `python solution.py`:

- The modules are in `sys.modules` only while the set is in force. So a later set starts afresh,
  and tests in the same process keep the copies that they imported themselves.
- Bytecode files are neither read nor written. They go by the source's size and its time in whole
  seconds, and so can miss a quick edit.
- A file such as `queue.py` hides Python's own module from the user's files alone, and never from
  ruzzle, pytest or the standard library. To that end its module is called `_user_queue`.
"""

import builtins
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from ruzzle.user_code.failures import UserCodeError, is_users_file, not_utf8

_ALIAS = "_user_"
# The modules that are known to be no user's, so that each load need not look at hundreds again.
_library_names = {"__main__"}
# For a name, a folder and a search path: whether Python finds the module in that folder first.
_is_first: dict[tuple[str, ...], bool] = {}


class UsersImports:
    """The modules that are imported from under one folder, each of them once."""

    def __init__(self, folder: Path) -> None:
        self._folder = str(folder)
        self._path = list(dict.fromkeys([*sys.path, self._folder]))
        self._builtins = vars(builtins) | {"__import__": self._import}
        self._modules: dict[str, ModuleType] = {}
        self._own_names: set[str] = set()
        self._hiding: dict[str, bool] = {}
        self._is_in_force = False
        self._others_names = self._imported_by_others()
        forget_listings(self._folder)

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """During the block, put these modules and their search path in place of the process's."""
        if self._is_in_force:
            yield
            return
        others_path = sys.path
        others_modules = _take_from_sys_modules(self._others_names | self._own_names)
        sys.path = self._path
        sys.modules.update(self._modules)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        self._is_in_force = True
        try:
            yield
        finally:
            self._is_in_force = False
            sys.meta_path.remove(self)
            self._modules = _take_from_sys_modules(self._others_names | self._own_names)
            self._path = sys.path
            sys.modules.update(others_modules)
            sys.path = others_path

    def run_file(self, path: Path) -> ModuleType:
        """Import a file that lies in the folder, whatever its name."""
        with self.in_force():
            name = path.stem
            if "." in name or self._hides_another(name):
                name = _ALIAS + name.replace(".", "_")
            # A strategy in `random.py` that says `import random` cannot mean itself.
            self._hiding[path.stem] = False
            self._own_names.add(name)
            spec = self._spec_of(name, str(path))
            module = sys.modules[name] = module_from_spec(spec)
            _Loader(name, str(path), self._builtins).exec_module(module)
            return module

    def import_module(self, name: str) -> ModuleType:
        """Import a module by its dotted name."""
        with self.in_force():
            return import_module(name)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, _target: object = None
    ) -> ModuleSpec | None:
        """Claim a module if it is the user's. Python calls this, since it is in `sys.meta_path`."""
        if path is None and name.startswith(_ALIAS):
            spec = PathFinder.find_spec(name.removeprefix(_ALIAS), [self._folder])
        else:
            spec = PathFinder.find_spec(name, path)
        if spec is None or not self._holds(spec):
            return None
        self._own_names.add(name)
        if spec.origin and spec.origin.endswith(".py"):
            return self._spec_of(name, spec.origin)
        return spec

    def _spec_of(self, name: str, file: str) -> ModuleSpec:
        spec = spec_from_file_location(name, file, loader=_Loader(name, file, self._builtins))
        assert spec
        return spec

    def _import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        """What an `import` statement calls in the user's files, in place of `__import__`."""
        with self.in_force():
            if level == 0 and self._hides_another(name.partition(".")[0]):
                name = _ALIAS + name
            return builtins.__import__(name, globals, locals, fromlist, level)

    def _hides_another(self, name: str) -> bool:
        """Whether the folder has a module or package of a name that is taken elsewhere."""
        if name not in self._hiding:
            own = PathFinder.find_spec(name, [self._folder])
            is_users = own is not None and own.origin is not None and self._holds(own)
            self._hiding[name] = is_users and not self._is_found_here_first(name)
        return self._hiding[name]

    def _is_found_here_first(self, name: str) -> bool:
        if name in sys.modules:
            return name in self._own_names
        question = name, self._folder, *sys.path
        if question not in _is_first:
            usual = find_spec(name)
            _is_first[question] = usual is not None and self._holds(usual)
        return _is_first[question]

    def _imported_by_others(self) -> set[str]:
        """The modules that something else in this process has imported from the folder."""
        names = set()
        for name in sys.modules.keys() - _library_names:
            spec = getattr(sys.modules.get(name), "__dict__", {}).get("__spec__")
            if not isinstance(spec, ModuleSpec):
                continue
            if self._holds(spec):
                names.add(name)
            elif spec.origin and not (spec.has_location and is_users_file(spec.origin)):
                _library_names.add(name)
        return names

    def _holds(self, spec: ModuleSpec) -> bool:
        """Whether a module or package is the user's, and lies under the folder."""
        if spec.has_location and spec.origin:
            return is_users_place(spec.origin, self._folder)
        try:
            places = list(spec.submodule_search_locations or ())
        except KeyError:  # A package with no __init__.py, whose parent is no longer imported.
            return False
        return any(is_users_place(place, self._folder) for place in places)


class _Loader(SourceFileLoader):
    """Runs a source file with the given builtins, and with no bytecode file."""

    def __init__(self, name: str, file: str, builtins_: dict[str, Any]) -> None:
        super().__init__(name, file)
        self._builtins = builtins_

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._builtins
        exec(_compiled(self.get_data(self.path), self.path), vars(module))


@lru_cache(maxsize=128)
def _compiled(source: bytes, file: str) -> CodeType:
    if b"\0" in source:
        raise UserCodeError(not_utf8(file))
    return compile(source, file, "exec", dont_inherit=True)


@lru_cache(maxsize=1024)
def is_users_place(place: str, folder: str) -> bool:
    """Whether a path is under the folder, and not in a virtual environment or ruzzle's clone."""
    if not is_users_file(place + os.sep) or "-packages" + os.sep in place:
        return False
    return Path(place).is_relative_to(folder) or Path(place).parent.resolve().is_relative_to(folder)


def _take_from_sys_modules(names: set[str]) -> dict[str, ModuleType]:
    return {name: sys.modules.pop(name) for name in names if name in sys.modules}


def forget_listings(folder: str) -> None:
    """Have Python list the files under a folder afresh. It can miss one that was added just now.

    `importlib.invalidate_caches` would forget every library's too, and those are slow to list.
    """
    for place in list(sys.path_importer_cache):
        if _may_gain_files(place, folder):
            del sys.path_importer_cache[place]


@lru_cache(maxsize=1024)
def _may_gain_files(place: str, folder: str) -> bool:
    return is_users_place(place, folder) or not os.path.isabs(place)
