"""Turn each scenario of a feature file into a test, in the file's order and under its own name."""

from collections.abc import Sequence
from types import ModuleType
from typing import Any, NamedTuple

import pytest
from pytest_bdd import scenario
from pytest_bdd.feature import get_feature
from pytest_bdd.parser import ScenarioTemplate

from ruzzle.dojo.phrases import definitions, definitions_of
from ruzzle.dojo.proofreading import (
    Mistake,
    mistakes_of_form,
    mistakes_of_wording,
    rendered_steps,
)
from ruzzle.errors import RuzzleError
from ruzzle.text.files import MB, read_text
from ruzzle.user_code.names import names_code

_TAKEN_NAMES = ("pytest", "setup", "teardown", "__")


def strategies_named_by_steps() -> list[str]:
    """The built-in strategies of every kata whose steps are loaded."""
    names = (name for d in definitions() for name in getattr(d.parser, "strategies", ()))
    return list(dict.fromkeys(names))


def chosen_strategies(config: pytest.Config) -> list[str]:
    """The strategies named on the command line, or else an exercise's own solution."""
    if named := config.getoption("strategy"):
        return list(dict.fromkeys(named))
    solution = config.getini("kata_solution")
    return [str(config.rootpath / solution)] if solution else []


class Kata(NamedTuple):
    """The module of steps whose Then a scenario uses, and the strategies that this Then names."""

    steps: str
    built_in: Sequence[str]


class FeatureFile(pytest.Module):
    """A feature file, standing in for a module of tests."""

    scenarios: dict[str, tuple[ScenarioTemplate, Kata | None]]

    def funcnamefilter(self, name: str) -> bool:
        """Tests are named as their scenarios are."""
        return name in self.scenarios

    def _getobj(self) -> ModuleType:
        try:
            text, encoding = read_text(self.path, 8 * MB, on_note=lambda _: None)
        except RuzzleError as error:
            raise self.CollectError(str(error)) from None
        self._refuse(mistakes_of_form(text))
        feature = get_feature(str(self.path.parent), self.path.name, encoding)
        self._refuse([m for s in feature.scenarios.values() for m in mistakes_of_wording(s)])

        module = ModuleType(self.path.stem)
        module.__file__ = str(self.path)
        self.scenarios = {}
        for template in feature.scenarios.values():
            kata = _kata_of(template)
            strategies = self._strategies_to_run(kata) if kata else []
            if kata and not strategies:
                continue  # The strategy that was asked for belongs to another kata.
            name = template.name or f"line {template.line_number}"
            # In a module, pytest gives a meaning to names such as pytestmark and setup_module.
            name += "." if name.isidentifier() and name.lower().startswith(_TAKEN_NAMES) else ""
            self.scenarios[name] = template, kata
            setattr(module, name, self._test(template, encoding, strategies))
        return module

    def _refuse(self, mistakes: list[Mistake]) -> None:
        if mistakes:
            name = self.nodeid or self.path
            raise self.CollectError("\n".join(f"{name}:{line}: {text}" for line, text in mistakes))

    def _strategies_to_run(self, kata: Kata) -> Sequence[str]:
        chosen = chosen_strategies(self.config) or kata.built_in
        return [name for name in chosen if name in kata.built_in or names_code(name)]

    def _test(self, template: ScenarioTemplate, encoding: str, strategies: Sequence[str]) -> Any:
        tags = (
            template.tags | template.feature.tags | (template.rule.tags if template.rule else set())
        )
        for tag in tags.union(*(examples.tags for examples in template.examples)):
            self.config.addinivalue_line("markers", f"{tag}: a tag in a feature file")
        bind = scenario(str(self.path), template.name, encoding, str(self.path.parent))
        if not strategies:
            test: Any = bind(lambda: None)
        else:
            cases = [
                pytest.param(name, id=_short(name), marks=_exemption(name, tags))
                for name in strategies
            ]
            test = pytest.mark.parametrize("strategy", cases)(bind(lambda strategy: None))
        return test


def scenario_of(item: pytest.Item) -> tuple[ScenarioTemplate, Kata] | None:
    """The scenario behind a test and its kata, if it is one that tests a strategy."""
    if isinstance(item, pytest.Function) and isinstance(item.parent, FeatureFile):
        template, kata = item.parent.scenarios[item.originalname]
        if kata:
            return template, kata
    return None


def _kata_of(template: ScenarioTemplate) -> Kata | None:
    for step in rendered_steps(template):
        for definition in definitions_of(step.name, step.type):
            if strategies := getattr(definition.parser, "strategies", ()):
                return Kata(definition.step_func.__module__, strategies)
    return None


def _exemption(strategy: str, tags: set[str]) -> list[pytest.MarkDecorator]:
    exempt = f"except-{strategy}" in tags
    return [pytest.mark.skip(reason=f"{strategy} is exempt from this rung")] if exempt else []


def _short(strategy: str) -> str:
    return strategy.replace("\\", "/").rpartition("/")[2]
