"""Proofread a scenario's steps as a whole: each must have what it needs, and come to something."""

from collections.abc import Iterator
from inspect import Parameter

from pytest_bdd.parser import ScenarioTemplate, Step

from ruzzle.dojo.bdd.definitions import Definition, Definitions

Mistake = tuple[int, str]
"""A line number, and what is wrong there."""
_Steps = list[tuple[Step, Definition | None]]

# The fixtures that a step sets and a second would replace, each as a message calls it.
_REPLACED = {
    "grid": "grid",
    "language": "language",
    "time_limit": "time limit",
    "rules": "rules",
    "chosen_strategy": "strategy",
    "maze": "maze",
    "picture": "picture",
    "painted": "fill",
    "game": "codes",
    "puzzle": "sudoku",
}
# The fixtures that no step can do without, and the step that gives each.
_NEEDED = {
    "grid": "a Given for the grid",
    "words": "a Given for the word set",
    "rounds": "a Given for the small boards",
    "maze": "a Given for the maze",
    "picture": "a Given for the picture",
    "painted": "a When for the fill",
    "puzzle": "a Given for the sudoku",
}


def mistakes_among_steps(scenario: ScenarioTemplate, definitions: Definitions) -> Iterator[Mistake]:
    """The mistakes of a scenario or, for an outline, of each of its rows."""
    for steps in runs_of(scenario):
        defined = [(step, definitions.of(step)) for step in steps]
        ours = [(step, d) for step, d in defined if d and d.is_ours]
        for step, definition in ours:
            yield from _attachments(step, definition)
        yield from _replacements(defined, scenario.line_number)
        # A step of the user's own may check something, or give what another needs.
        if ours and len(ours) == len(defined):
            yield from _unchecked(steps, scenario.line_number)
            yield from _unmet_needs(ours)


def runs_of(scenario: ScenarioTemplate) -> list[list[Step]]:
    """The steps of each run of a scenario, its Background's too. An outline has a run a row."""
    rows = [row for examples in scenario.examples for row in examples.as_contexts()]
    return [scenario.render(row).steps for row in rows] or [scenario.steps]


def _attachments(step: Step, definition: Definition) -> Iterator[Mistake]:
    """A table or doc string that a step needs and lacks, or has and would ignore."""
    parameters = definition.parameters
    for name, given, noun in (
        ("datatable", step.datatable, "table"),
        ("docstring", step.docstring, "doc string"),
    ):
        if given is not None and name not in parameters:
            yield step.line_number, f"this step takes no {noun}, and would ignore it"
        if given is None and name in parameters and parameters[name].default is Parameter.empty:
            yield step.line_number, f"this step needs a {noun} below it"


def _replacements(steps: _Steps, scenario_line: int) -> Iterator[Mistake]:
    """Steps that replace what nothing has used. A scenario may replace its Background's."""
    unused: dict[str, int] = {}
    for step, definition in steps:
        if (
            not definition
            or not definition.is_ours
            or step.type == "then"
            or "found" in (definition.target, *definition.parameters)
        ):
            unused.clear()
        elif what := _REPLACED.get(definition.target or ""):
            earlier = unused.get(what)
            line = step.line_number
            replaces_background = earlier and earlier < scenario_line < line
            if earlier and not replaces_background:
                yield line, f"this replaces the {what} on line {earlier} before a Then uses it"
            unused[what] = line


def _unchecked(steps: list[Step], scenario_line: int) -> Iterator[Mistake]:
    if all(step.type != "then" for step in steps):
        yield scenario_line, "this scenario has no Then, so it could never fail"
    elif steps[-1].type != "then":
        yield steps[-1].line_number, "no Then follows this step, so nothing checks it"


def _unmet_needs(steps: list[tuple[Step, Definition]]) -> Iterator[Mistake]:
    """Steps that come before the step that gives them what they need, or have none."""
    given: set[str | None] = set()
    for step, definition in steps:
        line = step.line_number
        uses = set(definition.parameters)
        if "found" in uses:
            uses |= {"grid", "words"}
            if given & {"rules", "chosen_strategy"}:
                yield line, "with rules or a strategy, write `Then the scores are` and a table"
        if definition.target == "language" and given & {"grid", "words"}:
            yield line, "the language must come before the grid and the words"
        if step.type != "given":
            needed = uses & set(_NEEDED)
            for name in needed - given:
                yield line, f"it needs {_NEEDED[name]}"
            given |= needed  # One report of each is enough.
        given.add(definition.target)
