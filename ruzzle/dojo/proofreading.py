"""Refuse the mistakes in a feature file that would otherwise pass in silence."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from inspect import Parameter, signature
from typing import Any

from gherkin.dialect import Dialect
from gherkin.errors import CompositeParserException, ParserException
from gherkin.parser import Parser
from pytest_bdd.parser import ScenarioTemplate, Step

from ruzzle.dojo.phrases import definitions_of, nearest
from ruzzle.errors import excerpt

Mistake = tuple[int, str]
"""A line number, and what is wrong there."""
_Node = dict[str, Any]

# How like a keyword, heading or phrase some text must be to count as a slip for it, from 0 to 1.
_ALIKE, _NEARLY_THE_SAME = 0.7, 0.85
_PYTESTS_OWN_MARKS = {"@filterwarnings", "@parametrize", "@skipif", "@usefixtures", "@xfail"}
_TIPS = {
    r"\s#": "A comment needs a line of its own.",
    r"\bnot\b|n't ": "Every Then is exact: leave out a word that should not be found.",
    r"^(?!.*['\"‘“]).*\b(word|containing|grid) \w": "Words and tiles go in quotes.",
}


def mistakes_of_form(text: str) -> list[Mistake]:
    """What is wrong with the file as Gherkin."""
    lines = text.split("\n")
    try:
        document: Any = Parser().parse(text)
    except ParserException as error:
        return [_unreadable(error, lines)]
    except CompositeParserException as errors:
        return [_unreadable(errors.errors[0], lines)]
    feature = document.get("feature")
    if not feature:
        return [(1, "there is no `Feature:` line")]

    dialect: Any = Dialect.for_name(feature["language"])
    parts = list(_parts(feature))
    mistakes = [m for _, node in parts for m in _in_description(node, lines, dialect)]
    mistakes += [m for _, node in parts for m in _in_tags_and_steps(node)]
    scenarios = [node for kind, node in parts if kind == "scenario"]
    first_named: dict[str, int] = {}
    for scenario in scenarios:
        line = _line(scenario)
        if first_named.setdefault(scenario["name"], line) != line:
            other = first_named[scenario["name"]]
            mistakes.append((line, f"the scenario on line {other} has the same name; rename one"))
        mistakes += _in_scenario(scenario, dialect)
    if not scenarios:
        mistakes.append((_line(feature), "this feature has no `Scenario:`"))
    return mistakes


def mistakes_of_wording(scenario: ScenarioTemplate) -> list[Mistake]:
    """The scenario's steps that no definition fits, or that undo an earlier one."""
    steps = rendered_steps(scenario)
    misfits = {(step.line_number, m) for step in steps if (m := _misfit(step))}
    return sorted(misfits | set(_replacements(steps, scenario.line_number)))


def rendered_steps(scenario: ScenarioTemplate) -> list[Step]:
    """Its steps and its Background's; for an Outline, filled in from every row."""
    rows = [row for examples in scenario.examples for row in examples.as_contexts()]
    return [step for row in rows or [{}] for step in scenario.render(row).steps]


def _line(node: _Node) -> int:
    return int(node["location"]["line"])


def _unreadable(error: ParserException, lines: list[str]) -> Mistake:
    line, message = min(error.location["line"], len(lines)), str(error)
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
    yield kind, node
    for child in node.get("children", ()):
        for child_kind, part in child.items():
            yield from _parts(part, child_kind)
    for examples in node.get("examples", ()):
        yield "examples", examples


def _in_description(node: _Node, lines: list[str], dialect: Any) -> Iterator[Mistake]:
    """Gherkin takes any line that it does not know, before the first step, for description."""
    givens = [word.strip() for word in dialect.given_keywords if word != "* "]
    others = [*dialect.when_keywords, *dialect.then_keywords, *dialect.and_keywords]
    keywords = [*givens, *(word.strip() for word in others if word != "* ")]
    headings = [*dialect.scenario_keywords, *dialect.scenario_outline_keywords]
    headings += [*dialect.background_keywords, *dialect.examples_keywords]
    for text in filter(None, node["description"].split("\n")):
        line = lines.index(text, _line(node)) + 1 if text in lines[_line(node) :] else _line(node)
        text = text.strip()
        first, _, rest = text.partition(" ")
        heading = get_close_matches(text.partition(":")[0].title(), headings, 1, _NEARLY_THE_SAME)
        keyword = get_close_matches(first.capitalize(), keywords, 1, _ALIKE)
        is_phrase = definitions_of(text) or definitions_of(rest)
        # Prose may well start with "then" or "and", so those need a step's wording after them.
        nearly_a_step = keyword and (keyword[0] in givens or nearest(rest)[1] > _ALIKE)
        if heading and ":" in text:
            yield line, f"{excerpt(text)} is not a heading; did you mean `{heading[0]}:`?"
        elif first in keywords and (is_phrase or nearly_a_step):
            yield line, "this step is outside any scenario; is the `Scenario:` line misspelt?"
        elif is_phrase or (nearly_a_step and (first.capitalize() in givens or "'" in rest)):
            cure = f"did you mean `{keyword[0]}`?" if keyword else f"start it with `{givens[0]}`"
            yield line, f"{excerpt(text)} would be skipped, since it has no keyword; {cure}"


def _in_tags_and_steps(node: _Node) -> Iterator[Mistake]:
    for tag in node.get("tags", ()):
        if not re.fullmatch(r"@[^\W_][\w.-]*", tag["name"]):
            yield _line(tag), f"the tag {tag['name']} may hold only letters, digits, _ . and -"
        elif tag["name"] in _PYTESTS_OWN_MARKS:
            yield _line(tag), f"the tag {tag['name']} means something to pytest; choose another"
    steps = node.get("steps")
    if steps and steps[0]["keywordType"] not in ("Context", "Action", "Outcome"):
        keyword = steps[0]["keyword"].strip()
        yield _line(steps[0]), f"a first step starts with Given, When or Then, not {keyword}"


def _in_scenario(scenario: _Node, dialect: Any) -> Iterator[Mistake]:
    line, steps, tables = _line(scenario), scenario["steps"], scenario["examples"]
    kinds = [s["keywordType"] for s in steps if s["keywordType"] not in ("Conjunction", "Unknown")]
    if not steps:
        yield line, "this scenario has no steps"
    elif "Outcome" not in kinds:
        yield line, "this scenario has no Then, so it could never fail"
    elif kinds[-1] != "Outcome":
        yield _line(steps[-1]), "no Then follows this step, so nothing checks it"
    if scenario["keyword"] in dialect.scenario_outline_keywords and not tables:
        yield line, "this outline has no `Examples:`"
    for table in tables:
        if not table["tableBody"]:
            yield _line(table), "these examples have no rows below the heading"
            continue
        columns = [cell["value"] for cell in table["tableHeader"]["cells"]]
        if len(set(columns)) < len(columns):
            yield _line(table["tableHeader"]), "two columns have the same name"
        if not any(map(_placeholders, steps)):
            yield _line(table), f"no step uses these examples; write <{columns[0]}> where one goes"
        for step in steps:
            for name in sorted(_placeholders(step) - set(columns)):
                yield _line(step), f"the examples have no column for <{name}>"
    for step in [] if tables else steps:
        for name in sorted(_placeholders(step)):
            yield _line(step), f"<{name}> needs an `Examples:` table to fill it in"


def _placeholders(step: _Node) -> set[str]:
    rows = step.get("dataTable", {}).get("rows", ())
    texts = [step["text"], step.get("docString", {}).get("content", "")]
    texts += [cell["value"] for row in rows for cell in row["cells"]]
    return set(re.findall(r"<(\w[\w -]*)>", "\n".join(texts)))


def _misfit(step: Step) -> str | None:
    fitting = definitions_of(step.name, step.type)
    if not fitting:
        if others := definitions_of(step.name):
            kind = str(others[0].type).capitalize()
            return f"{excerpt(step.name, 60)} is a {kind} step, but stands as a {step.type.title()}"
        example = nearest(step.name, step.type)[0].replace("\n", "\n    ")
        advice = [f"The nearest is: {example}"]
        advice += [tip for sign, tip in _TIPS.items() if re.search(sign, step.name)]
        advice += ["`ruzzle kata steps` lists them all."]
        return "\n  ".join([f"unknown step: {step.keyword} {step.name}", *advice])
    parameters = signature(fitting[-1].step_func).parameters
    for name, given, noun in (
        ("datatable", step.datatable, "table"),
        ("docstring", step.docstring, "doc string"),
    ):
        if given is not None and name not in parameters:
            return f"this step takes no {noun}, and would ignore it"
        if given is None and name in parameters and parameters[name].default is Parameter.empty:
            return f"this step needs a {noun} below it"
    return None


def _replacements(steps: list[Step], scenario_line: int) -> Iterator[Mistake]:
    """Givens that replace what no Then has used. A scenario may replace its Background's."""
    unused: dict[str, int] = {}
    for step in steps:
        if step.type == "then":
            unused.clear()
        for definition in definitions_of(step.name, step.type)[-1:]:
            if what := getattr(definition.parser, "sets", ""):
                earlier, line = unused.get(what), step.line_number
                if earlier and not earlier < scenario_line < line:
                    yield line, f"this replaces the {what} on line {earlier} before a Then uses it"
                unused[what] = line
