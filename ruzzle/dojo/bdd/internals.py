"""What the dojo needs of pytest and pytest-bdd, but they do not document. See shortcuts.py too."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest
from gherkin.parser import Parser
from pytest_bdd.compat import get_fixture_names, getfixturedefs
from pytest_bdd.feature import features
from pytest_bdd.gherkin_parser import GherkinDocument
from pytest_bdd.parser import Feature, FeatureParser, Scenario, ScenarioTemplate
from pytest_bdd.scenario import scenario_wrapper_template_registry
from pytest_bdd.steps import StepFunctionContext, StepNamePrefix, step_function_context_registry

_STEP_PREFIX = StepNamePrefix.step_def.value
_copies = count(1)

assert hasattr(pytest.Module, "_getobj")
assert hasattr(FeatureParser, "_parse_feature_file")


class MadeUpModule(pytest.Module):
    """A module of tests that is made by `build`, and not imported."""

    def build(self) -> ModuleType:
        """Make the module that pytest will collect tests from."""
        raise NotImplementedError

    def _getobj(self) -> ModuleType:
        return self.build()


@lru_cache(maxsize=256)
def gherkin_of(text: str) -> Any:
    """A feature file as Gherkin's own parser gives it. `watch` fills this cache before a save."""
    return Parser().parse(text)


def feature_of(path: Path, text: str) -> Feature:
    """Parse a feature file from its text, and have pytest-bdd use that in place of reading it."""

    class TextParser(FeatureParser):
        def _parse_feature_file(self) -> GherkinDocument:
            return GherkinDocument.from_dict(gherkin_of(text))

    feature = TextParser(str(path.parent), path.name).parse()
    answer_with(path, feature)
    return feature


def answer_with(path: Path, feature: Feature) -> None:
    """Have pytest-bdd use this feature whenever it is asked for the file at this path."""
    features[os.path.abspath(path)] = feature


def forget_earlier_runs() -> None:
    """Have pytest-bdd read every feature file again, and drop the steps of unloaded modules."""
    features.clear()
    # Each entry refers to its own key, and so would keep a whole run in memory for good.
    for marker, context in list(step_function_context_registry.items()):
        names = getattr(context.step_func, "__globals__", {})
        if names and names is not getattr(sys.modules.get(names["__name__"]), "__dict__", None):
            del step_function_context_registry[marker]


def template_of(function: object) -> ScenarioTemplate | None:
    """The scenario that a test function runs, however it was bound."""
    templates: Mapping[Any, ScenarioTemplate] = scenario_wrapper_template_registry
    return templates.get(function) if callable(function) else None


def scenario_of(item: pytest.Item) -> Scenario | None:
    """The scenario that a test runs, with an outline's steps filled in from the test's row."""
    template = template_of(getattr(item, "function", None))
    return template.render(scenario_row(item)) if template else None


def scenario_row(item: pytest.Item) -> Mapping[str, str]:
    """The row of an outline's examples that a test runs; empty for a plain scenario."""
    return dict(parameters_of(item).get("_pytest_bdd_example", {}))


class _Rerun(pytest.Function):
    """A second run of a test. Nobody reads its traceback, which is slow to make."""

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException]) -> str:  # type: ignore[override]
        return str(excinfo.value)


def fresh_copy(item: Any) -> pytest.Function:
    """A copy of a test, to run it again. The original keeps the fixtures that its steps made."""
    return _Rerun.from_parent(
        item.parent,
        name=f"{item.name} #{next(_copies)}",
        originalname=item.originalname,
        callspec=getattr(item, "callspec", None),
        fixtureinfo=item._fixtureinfo,
    )


def replace_traceback(item: Any, text: str) -> None:
    """If a test fails, have pytest show this text, and not spend its time on a traceback."""
    item.repr_failure = lambda *_, **__: text


def tear_down_for(item: pytest.Item) -> None:
    """Tear down the last test's fixtures, apart from those that this test shares with it."""
    item.session._setupstate.teardown_exact(item)


def forget_parameters(item: pytest.Item) -> None:
    """Make a test that will not be run look like one that is not parametrised."""
    vars(item).pop("callspec", None)


def see_next_result(contexts: Sequence[StepFunctionContext], see: Callable[[object], None]) -> None:
    """Pass on what the step function of these patterns returns, the next time that it is called."""

    [function] = {context.step_func for context in contexts}

    def call(**arguments: object) -> object:
        __tracebackhide__ = True
        for context in contexts:
            context.step_func = function
        see(result := function(**arguments))
        return result

    for context in contexts:
        context.step_func = call


def parameters_of(item: pytest.Item) -> Mapping[str, Any]:
    """The values that a test is parametrised with."""
    return getattr(getattr(item, "callspec", None), "params", {})


def fixtures_named(name: str, node: pytest.Item | pytest.Collector) -> list[Any]:
    """The functions of the fixtures of one name that a node can see. The last one wins."""
    return [each.func for each in getfixturedefs(node.session._fixturemanager, name, node) or ()]


def steps_seen_by(node: pytest.Item | pytest.Collector) -> list[StepFunctionContext]:
    """The step definitions that a node can see. Of those that fit a step, the last one wins."""
    return [step for _, step in sorted(step_fixtures(node), key=lambda pair: len(pair[0].baseid))]


def step_fixtures(
    node: pytest.Item | pytest.Collector,
) -> Iterator[tuple[Any, StepFunctionContext]]:
    """Each fixture by which pytest-bdd offers a step definition to a node, with that definition."""
    manager = node.session._fixturemanager
    names = [name for name in get_fixture_names(manager) if name.startswith(_STEP_PREFIX)]
    for name in names:
        for fixture in getfixturedefs(manager, name, node) or ():
            if step := step_function_context_registry.get(fixture.func):
                yield fixture, step


def allow_marker(tag: str) -> None:
    """Let a tag be a marker. The documented way cannot spell `issue:45` or `smoke(1)`."""
    pytest.mark._markers.add(tag)
