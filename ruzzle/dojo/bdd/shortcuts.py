"""Spare pytest and pytest-bdd work that they would repeat, so that a verdict comes sooner.

Each shortcut stands in for one of their private functions, and changes no verdict.
"""

import importlib.metadata
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest
from _pytest import unraisableexception
from _pytest.assertion import rewrite
from _pytest.fixtures import FixtureFunctionDefinition, FixtureManager
from pytest_bdd.parser import Step
from pytest_bdd.steps import StepFunctionContext

from ruzzle.dojo.bdd.internals import step_fixtures

_rewrite_asserts_of: Any = rewrite._rewrite_test
_find_fixtures_of: Any = FixtureManager.pytest_plugin_registered
_is_a_plugin: dict[str, bool] = {}
_rewritten: dict[tuple[Path, bytes], Any] = {}


def rewrite_ahead(path: Path) -> None:
    """Compile a module of steps or tests now, with its asserts rewritten. It is not run."""
    source = path.read_bytes()
    compiled = _rewrite_asserts_of(path, None)
    if path.read_bytes() == source:
        _rewritten[path, source] = compiled


@contextmanager
def for_a_run() -> Iterator[None]:
    """During the block, pytest uses what was made ahead, and starts and ends sooner."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rewrite, "_rewrite_test", _rewritten_ahead_or_now)
        patch.setattr(FixtureManager, "pytest_plugin_registered", _find_fixtures_if_it_may_have_any)
        patch.setattr(unraisableexception, "gc_collect_harder", _collect_no_garbage)
        yield


def _collect_no_garbage(*_arguments: object, **_options: object) -> None:
    """pytest collects garbage at its end, only to warn of what it finds. No verdict shows that."""


def _rewritten_ahead_or_now(fn: Path, config: pytest.Config) -> Any:
    return _rewritten.get((fn, fn.read_bytes())) or _rewrite_asserts_of(fn, config)


def _find_fixtures_if_it_may_have_any(self: Any, plugin: object, plugin_name: str) -> None:
    """pytest would unwrap every name of each of its many plugins, in case it hid a fixture."""
    holders = [plugin] if isinstance(plugin, ModuleType) else type(plugin).__mro__
    module = plugin.__name__ if isinstance(plugin, ModuleType) else type(plugin).__module__
    if module.startswith(("_pytest.", "ruzzle.dojo.bdd.")):
        kinds = {type(value) for holder in holders for value in vars(holder).values()}
        if FixtureFunctionDefinition not in kinds:
            return
    _find_fixtures_of(self, plugin, plugin_name)


@contextmanager
def quick_plugin_search() -> Iterator[None]:
    """During the block, pytest sees only those installed packages that have a plugin for it.

    It would read a file of every package, twice. The packages are still listed afresh.
    """
    usual = importlib.metadata.distributions

    def with_plugins(**options: Any) -> Iterator[Any]:
        return filter(_has_a_plugin, usual(**options))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(importlib.metadata, "distributions", with_plugins)
        yield


def _has_a_plugin(package: importlib.metadata.Distribution) -> bool:
    place = str(getattr(package, "_path", ""))  # It has the package's name and version.
    if not place or place not in _is_a_plugin:
        _is_a_plugin[place] = bool(package.entry_points.select(group="pytest11"))
    return _is_a_plugin[place]


@contextmanager
def quick_step_lookup() -> Iterator[None]:
    """During the block, spare pytest-bdd the work that it would repeat at every step.

    It then goes through the fixtures once for each file, and reads each step's signature once.
    """
    known: dict[object, list[tuple[Any, StepFunctionContext]]] = {}
    module = sys.modules["pytest_bdd.scenario"]

    def find(step: Step, fixturemanager: Any, node: pytest.Item) -> list[Any]:
        if node.parent not in known:
            known[node.parent] = list(step_fixtures(node))
        fitting = (pair for pair in known[node.parent] if pair[1].type in (None, step.type))
        return [fixture for fixture, context in fitting if context.parser.is_matching(step.name)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, "find_fixturedefs_for_step", find)
        patch.setattr(module, "signature", cache(module.signature))
        patch.setattr(module, "get_required_args", cache(module.get_required_args))
        yield
