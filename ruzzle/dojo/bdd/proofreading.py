"""Find the mistakes in a feature file that would otherwise pass in silence.

Only what uses one of our phrases, or nearly does, is proofread. The rest belongs to pytest-bdd.
"""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from gherkin.dialect import Dialect
from gherkin.errors import CompositeParserException, ParserException
from pytest_bdd.exceptions import StepError
from pytest_bdd.parser import Feature

from ruzzle.dojo.bdd import internals
from ruzzle.dojo.bdd.definitions import Definitions
from ruzzle.dojo.bdd.step_order import Mistake, mistakes_among_steps
from ruzzle.errors import excerpt

__all__ = ["Mistake", "lost_scenarios", "proofread"]

_Node = dict[str, Any]

# How like a keyword, heading or phrase some text must be to count as a slip for it, from 0 to 1.
_ALIKE = 0.7
_NEARLY_THE_SAME = 0.85
_PYTESTS_OWN_MARKS = {"@filterwarnings", "@parametrize", "@skipif", "@usefixtures", "@xfail"}


def proofread(path: Path, text: str, steps: Definitions) -> tuple[Feature | None, list[Mistake]]:
    """The file's feature, if it has one that can be read, and the mistakes in it."""
    feature, mistakes = _read(path, text, steps)
    # An odd space hides its line from Gherkin, so the other mistakes are only its effects.
    if mistakes and (odd_spaces := list(_odd_spaces(text))):
        return feature, odd_spaces
    return feature, mistakes


def _read(path: Path, text: str, steps: Definitions) -> tuple[Feature | None, list[Mistake]]:
    lines = text.split("\n")
    try:
        document = internals.gherkin_of(text).get("feature")
        if not document:
            return None, []
        feature = internals.feature_of(path, text)
    except ParserException as error:
        return None, [_unreadable(error, lines)]
    except CompositeParserException as errors:
        return None, [_unreadable(errors.errors[0], lines)]
    except StepError as error:
        return None, [(error.line, "pytest-bdd needs a first step to be a Given, When or Then")]

    mistakes = list(_Proofreader(document, lines, steps).mistakes())
    for scenario in feature.scenarios.values():
        mistakes += mistakes_among_steps(scenario, steps)
    return feature, sorted(set(mistakes))


def lost_scenarios(text: str, steps: Definitions) -> Iterator[Mistake]:
    """Scenarios that pytest-bdd drops without a word, whoever's steps they use."""
    feature = internals.gherkin_of(text).get("feature")
    if not feature:
        return
    lines = text.split("\n")
    parts = list(_parts(feature))
    yield from _repeated_names([node for kind, node in parts if kind == "scenario"])
    for _, node in parts:
        for written in node["description"].split("\n"):
            keyword, _, rest = written.strip().partition(" ")
            fits = any(step.parser.is_matching(rest) for step in steps)
            if fits and keyword.title() in ("Given", "When", "Then"):
                advice = "Is a keyword misspelt, or the colon after `Scenario` missing?"
                yield (
                    _line_of(written, node, lines),
                    f"this step is taken for description. {advice}",
                )


class _Proofreader:
    """Reads Gherkin's own tree, which has what pytest-bdd drops: descriptions and duplicates."""

    def __init__(self, feature: _Node, lines: list[str], steps: Definitions) -> None:
        self._feature = feature
        self._lines = lines
        self._ours = Definitions(step for step in steps if step.is_ours)
        self._dialect: Any = Dialect.for_name(feature["language"])

    def mistakes(self) -> Iterator[Mistake]:
        parts = list(_parts(self._feature))
        file_is_ours = any(self._uses_our_phrases(node) for _, node in parts)
        if file_is_ours:
            yield from _repeated_names([node for kind, node in parts if kind == "scenario"])
        for kind, node in parts:
            is_ours = self._uses_our_phrases(node)
            yield from self._in_description(node, is_ours)
            if is_ours or (file_is_ours and kind != "scenario"):
                yield from _in_tags(node)
            if kind != "scenario" or not file_is_ours:
                continue
            if not node["steps"]:
                yield _line(node), "this scenario has no steps"
            elif is_ours:
                yield from self._in_examples(node)

    def _uses_our_phrases(self, node: _Node) -> bool:
        return any(self._ours.ours_for(step["text"]) for step in node.get("steps", ()))

    def _in_description(self, node: _Node, among_ours: bool) -> Iterator[Mistake]:
        """Mistyped steps and headings. Gherkin takes any before the first step for description."""
        written = [text for text in node["description"].split("\n") if text.strip()]
        slips = {text: self._lost_step(text.strip(), among_ours) for text in written}
        if not among_ours and not any(slips.values()):
            return
        dialect = self._dialect
        headings = [*dialect.scenario_keywords, *dialect.scenario_outline_keywords]
        headings += [*dialect.background_keywords, *dialect.examples_keywords]
        for text, slip in slips.items():
            line = _line_of(text, node, self._lines)
            title, colon, _ = text.strip().title().partition(":")
            if colon and (heading := get_close_matches(title, headings, 1, _NEARLY_THE_SAME)):
                yield line, f"{excerpt(text.strip())} is no heading; did you mean `{heading[0]}:`?"
            elif slip:
                yield line, slip

    def _lost_step(self, text: str, among_ours: bool) -> str | None:
        """What is wrong with a line of description that was meant as a step, if it was."""
        dialect = self._dialect
        ours = self._ours
        givens = [word.strip() for word in dialect.given_keywords if word != "* "]
        others = [*dialect.when_keywords, *dialect.then_keywords, *dialect.and_keywords]
        keywords = [*givens, *(word.strip() for word in others if word != "* ")]
        first, _, rest = text.partition(" ")
        # Prose may well start with "given" or "then", so it needs a step's wording after that.
        is_step = (
            ours.ours_for(text)
            or ours.ours_for(rest)
            or (among_ours and first.capitalize() in givens)
            or (
                "'" in rest
                and _keyword_like(first, keywords)
                and ours.nearest(rest)[1] > _NEARLY_THE_SAME
            )
        )
        if not is_step:
            return None
        if first in keywords:
            return "this step is outside any scenario; is the `Scenario:` line misspelt?"
        keyword = _keyword_like(first, keywords)
        cure = f"did you mean `{keyword}`?" if keyword else f"start it with `{givens[0]}`"
        return f"{excerpt(text)} would be skipped, since it has no keyword; {cure}"

    def _in_examples(self, scenario: _Node) -> Iterator[Mistake]:
        """The mistakes in a scenario's tables of examples, and in the <names> that use them."""
        steps = scenario["steps"]
        tables = scenario["examples"]
        ours = [step for step in steps if self._ours.ours_for(step["text"])]
        if scenario["keyword"] in self._dialect.scenario_outline_keywords and not tables:
            yield _line(scenario), "this outline has no `Examples:`"
        for table in tables:
            if not table["tableBody"]:
                yield _line(table), "these examples have no rows below the heading"
                continue
            columns = [cell["value"] for cell in table["tableHeader"]["cells"]]
            if len(set(columns)) < len(columns):
                yield _line(table["tableHeader"]), "two columns have the same name"
            if not any(map(_placeholders, steps)):
                yield _line(table), f"no step uses these examples; write <{columns[0]}> in one"
            for step in ours:
                for name in _placeholders(step) - set(columns):
                    yield _line(step), f"the examples have no column for <{name}>"
        if tables:
            return
        for step in ours:
            for name in _placeholders(step):
                yield _line(step), f"<{name}> needs an `Examples:` table to fill it in"


def _keyword_like(word: str, keywords: list[str]) -> str:
    """The keyword that a word may be a slip for, or nothing."""
    near = get_close_matches(word.capitalize(), keywords, 1, _ALIKE)
    return near[0] if near else ""


def _odd_spaces(text: str) -> Iterator[Mistake]:
    """Steps whose keyword is followed by an odd space, as text from a web page may be."""
    for line, written in enumerate(text.split("\n"), 1):
        if odd := re.match(r"\s*(Given|When|Then|And|But)([^\S ])", written.rstrip()):
            space = unicodedata.name(odd[2], "tab").lower()
            yield line, f"a {space} follows `{odd[1]}`; type a plain space there"


def _repeated_names(scenarios: list[_Node]) -> Iterator[Mistake]:
    first_named: dict[str, int] = {}
    for scenario in scenarios:
        line = _line(scenario)
        if (other := first_named.setdefault(scenario["name"], line)) != line:
            yield line, f"the scenario on line {other} has the same name; rename one"


def _line_of(description: str, node: _Node, lines: list[str]) -> int:
    """The number of a line of a node's description, which Gherkin's tree does not give."""
    start = _line(node)
    return lines.index(description, start) + 1 if description in lines[start:] else start


def _in_tags(node: _Node) -> Iterator[Mistake]:
    for tag in node.get("tags", ()):
        if tag["name"] in _PYTESTS_OWN_MARKS or tag["name"].startswith("@_"):
            yield _line(tag), f"the tag {tag['name']} means something to pytest; choose another"


def _line(node: _Node) -> int:
    return int(node["location"]["line"])


def _unreadable(error: ParserException, lines: list[str]) -> Mistake:
    """Put an error from Gherkin's parser in a beginner's terms."""
    line = min(error.location["line"], len(lines))
    message = str(error)
    if "cell count" in message:
        return line, "this row of the table has a different number of cells from the first"
    if "expected:" not in message:
        return line, message.partition("): ")[2]
    if "unexpected end of file" in message:
        return line, "the file ends in the middle of a scenario"
    if "#FeatureLine" in message:
        return line, "a feature file starts with `Feature: a title`"
    return line, (
        f"{excerpt(lines[line - 1].strip(), 60)} cannot stand here. A step starts with Given, "
        "When, Then, And or But, with a capital; `Scenario:` and `Examples:` need their colon"
    )


def _parts(node: _Node, kind: str = "feature") -> Iterator[tuple[str, _Node]]:
    """A node of Gherkin's tree and every node under it, each with its kind."""
    yield kind, node
    for child in node.get("children", ()):
        for child_kind, part in child.items():
            yield from _parts(part, child_kind)
    for examples in node.get("examples", ()):
        yield "examples", examples


def _placeholders(step: _Node) -> set[str]:
    """The <names> in a step's text, table and doc string."""
    rows = step.get("dataTable", {}).get("rows", ())
    texts = [step["text"], step.get("docString", {}).get("content", "")]
    texts += [cell["value"] for row in rows for cell in row["cells"]]
    return set(re.findall(r"<(\w[\w -]*)>", "\n".join(texts)))
