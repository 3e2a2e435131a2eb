"""The step definitions that a scenario can use: which one fits a step, and which is nearest."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from difflib import SequenceMatcher
from functools import cached_property
from inspect import Parameter, getdoc, signature
from pathlib import Path

import pytest
from pytest_bdd.parser import Step
from pytest_bdd.steps import StepFunctionContext

from ruzzle.dojo.bdd.internals import steps_seen_by
from ruzzle.text.step_text import tidied

OUR_STEPS = tomllib.loads(Path(__file__).with_name("our_steps.toml").read_text("utf-8"))["steps"]
_DEFINITIONS = pytest.StashKey["Definitions"]()
_BY_CONTEXT = pytest.StashKey[dict[int, "Definition"]]()
_EXAMPLE = re.compile(r"^(?:Given|When|Then) .*(?:\n  .*)*", re.MULTILINE)


class Definition:
    """A step function, with one of its patterns."""

    def __init__(self, context: StepFunctionContext) -> None:
        self.context = context
        self.kind = context.type
        self.parser = context.parser
        self.function: Callable[..., object] = context.step_func
        self.target = context.target_fixture
        self.is_ours = is_our_step(self.function)

    @cached_property
    def parameters(self) -> Mapping[str, Parameter]:
        """The step function's parameters: parts of the step's text, and fixtures."""
        return signature(self.function).parameters

    @property
    def meaning(self) -> str:
        """The step function's docstring, without the examples."""
        return " ".join(_EXAMPLE.sub("", getdoc(self.function) or "").split())

    @cached_property
    def examples(self) -> list[str]:
        """The examples in the step function's docstring that fit this pattern, or the pattern."""
        written = _EXAMPLE.findall(getdoc(self.function) or "")
        fitting = [step for step in written if self.parser.is_matching(_text_of(step))]
        return fitting or [f"{(self.kind or '*').capitalize()} {self.parser.name}"]


class Definitions(list[Definition]):
    """The definitions that one file of tests can see."""

    @classmethod
    def seen_by(cls, node: pytest.Item | pytest.Collector) -> "Definitions":
        """The step definitions that a test, or a file of tests, can use."""
        owner = node.parent if isinstance(node, pytest.Item) and node.parent else node
        if _DEFINITIONS not in owner.stash:
            steps = [step for step in steps_seen_by(owner) if step.parser.name != "trace"]
            known = owner.config.stash.setdefault(_BY_CONTEXT, {})
            definitions = [known.setdefault(id(step), Definition(step)) for step in steps]
            owner.stash[_DEFINITIONS] = cls(definitions)
        return owner.stash[_DEFINITIONS]

    def of(self, step: Step) -> Definition | None:
        """The definition that a step runs, once its text has been through `text_to_match`."""
        return self._fitting(self.text_to_match(step), step.type)

    def text_to_match(self, step: Step) -> str:
        """A step's text; tidied, if it is in one of our phrases and in none of the user's."""
        text = tidied(step.name)
        if text != step.name:
            as_written = self._fitting(step.name, step.type)
            as_tidied = self._fitting(text, step.type)
            if not (as_tidied and as_tidied.is_ours):
                return step.name
            if as_written and not as_written.is_ours:
                return step.name
        return text

    def ours_for(self, text: str) -> Definition | None:
        """The first of our own definitions, of any kind, that fits the text."""
        text = tidied(text)
        return next((d for d in self if d.is_ours and d.parser.is_matching(text)), None)

    def nearest(self, text: str, kind: str | None = None) -> tuple[str, float]:
        """The example most like the text, and how alike they are, from 0 to 1."""
        scored = [
            (example, _likeness(text, example, kind in (None, definition.kind)))
            for definition in self
            for example in definition.examples
        ]
        return max(scored, key=lambda pair: pair[1], default=("", 0.0))

    def all_fitting(self, text: str, kind: str) -> Iterator[Definition]:
        """The definitions that fit a step's text. The first is the one that runs."""
        return (d for d in reversed(self) if d.kind in (kind, None) and d.parser.is_matching(text))

    def _fitting(self, text: str, kind: str) -> Definition | None:
        return next(self.all_fitting(text, kind), None)


def is_our_step(function: Callable[..., object]) -> bool:
    """Whether a step function is one that ruzzle ships. One added to our files is not."""
    module = function.__module__.removeprefix("steps.")
    return module != function.__module__ and function.__name__ in OUR_STEPS.get(module, ())


def _text_of(example: str) -> str:
    return example.partition("\n")[0].partition(" ")[2]


def _likeness(text: str, example: str, same_kind: bool) -> float:
    """How like an example a step's text is, from 0 to 1, whatever the values in each."""
    text = _without_values(text)
    wording = _without_values(_text_of(example))
    # A step of another kind, or with a table, a file or no values, is seldom what was meant.
    unlikely = [
        not same_kind,
        "\n" in example,
        "file" in wording and "file" not in text,
        "''" in text and "''" not in wording,
    ]
    return SequenceMatcher(None, text, wording).ratio() / (1 + sum(unlikely))


def _without_values(text: str) -> str:
    return re.sub("[0-9]+", "0", re.sub("'.*'", "''", tidied(text))).lower()
