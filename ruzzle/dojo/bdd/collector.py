"""Run each feature file with no Python to bind it: in its own order, under its own names."""

import os
from collections.abc import Generator, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest
from pytest_bdd import scenario
from pytest_bdd.parser import Feature, ScenarioTemplate

from ruzzle.dojo.bdd import internals
from ruzzle.dojo.bdd.definitions import Definitions
from ruzzle.dojo.bdd.explaining import WRONG_SCENARIO, report_as
from ruzzle.dojo.bdd.proofreading import Mistake, proofread
from ruzzle.dojo.verdict import Failure, Fault
from ruzzle.errors import RuzzleError
from ruzzle.text.files import MB, read_text

OVERRIDES = pytest.StashKey[list[ModuleType]]()
"""Modules whose fixtures win, in every feature file, over those of any conftest.py."""
# In a module, pytest gives a meaning to names such as pytestmark and setup_module.
_TAKEN_NAMES = ("pytest", "setup", "teardown", "__")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "FeatureFile | None":
    """Collect every feature file but the hidden ones that macOS and editors leave."""
    if file_path.suffix.lower() != ".feature" or file_path.name.startswith("."):
        return None
    return FeatureFile.from_parent(parent, path=file_path)


@pytest.hookimpl(tryfirst=True)
def pytest_bdd_apply_tag(tag: str) -> None:
    """Any tag may be used without being declared."""
    internals.allow_marker(tag)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> Generator[None]:
    """Run each scenario once though a test module binds it too, and in the order of the files."""
    ours = {item for item in items if isinstance(item.parent, FeatureFile)}
    bound_by_modules = {_place(item) for item in items if item not in ours} - {None}
    duplicates = {item for item in ours if _place(item) in bound_by_modules}
    items[:] = [item for item in items if item not in duplicates]
    collected = {item: number for number, item in enumerate(items)}
    yield
    places = {item: place for item in items if (place := _place(item))}
    in_order = sorted(places, key=lambda i: (*_rank(i, *places[i]), collected.get(i, 0)))
    items[:] = in_order + [item for item in items if item not in places]


def pytest_collection_finish(session: pytest.Session) -> None:
    """When tests are only listed, hide the scenarios' parameters.

    VS Code's test discovery fails on a parametrised test that is in no .py file.
    """
    if not session.config.getoption("collectonly"):
        return
    for item in session.items:
        if isinstance(item.parent, FeatureFile):
            internals.forget_parameters(item)


class FeatureFile(internals.MadeUpModule):
    """A feature file, standing in for a module of tests."""

    _tests: dict[str, Any]

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        """The file's scenarios; or, if it has mistakes, one failing test that lists them."""
        try:
            text = read_feature(self.path)
        except RuzzleError as error:
            return [Mistakes.from_parent(self, name="proofreading", mistakes=[(1, str(error))])]
        feature, mistakes = proofread(self.path, text, Definitions.seen_by(self))
        if mistakes:
            return [Mistakes.from_parent(self, name="proofreading", mistakes=mistakes)]
        self._tests = _bound(feature) if feature else {}
        return super().collect()

    def build(self) -> ModuleType:
        """A module with a test for each scenario."""
        module = ModuleType(self.path.stem)
        for overrides in self.config.stash.get(OVERRIDES, ()):
            vars(module).update({name: getattr(overrides, name) for name in overrides.__all__})
        vars(module).update(getattr(self, "_tests", {}), __file__=str(self.path))
        return module

    def funcnamefilter(self, name: str) -> bool:
        """Whether a name is that of a test. Here those are the scenarios' names, not `test_*`."""
        return name in self._tests


class Mistakes(pytest.Item):
    """The test that stands for a feature file with mistakes in it, so that other files run."""

    def __init__(self, *, mistakes: list[Mistake], **node: Any) -> None:
        super().__init__(**node)
        file = self.nodeid.partition("::")[0] or self.path
        self.message = "\n".join(f"{file}:{n}: {WRONG_SCENARIO}: {text}" for n, text in mistakes)

    def runtest(self) -> None:
        """Fail, with the list of mistakes as the report."""
        report_as(self, Failure(Fault.SCENARIO, self.message))
        pytest.fail(self.message, pytrace=False)

    def reportinfo(self) -> tuple[Path, None, str]:
        """The file, line and heading that pytest shows for this test's failure."""
        return self.path, None, f"proofreading {self.path.name}"


def read_feature(path: Path) -> str:
    """A feature file's text, however it was saved."""
    return read_text(path, 8 * MB, on_note=lambda _: None).text


def _bound(feature: Feature) -> dict[str, Any]:
    """A test function for each scenario of a feature, by the test's name."""
    return {_test_name(template): _test(template) for template in feature.scenarios.values()}


def _test_name(template: ScenarioTemplate) -> str:
    name = template.name or f"line {template.line_number}"
    return f"{name}." if name.isidentifier() and name.lower().startswith(_TAKEN_NAMES) else name


def _test(template: ScenarioTemplate) -> Any:
    for examples in template.examples:
        for tag in examples.tags:
            internals.allow_marker(tag)
    path = template.feature.filename
    return scenario(path, template.name, features_base_dir=os.path.dirname(path))(lambda: None)


def _place(item: pytest.Item) -> tuple[Path, int] | None:
    """The feature file and line of a test's scenario, or None if it runs no scenario."""
    template = internals.template_of(getattr(item, "function", None))
    return (Path(template.feature.filename), template.line_number) if template else None


def _rank(item: pytest.Item, file: Path, line: int) -> tuple[bool, bool, Path, int]:
    """A scenario's sort key: the ladder first, then other scenarios, then any tagged @last."""
    is_last = item.get_closest_marker("last") is not None
    is_outside_the_ladder = file.parent.name != "ladder"
    return is_last, is_outside_the_ladder, file, line
