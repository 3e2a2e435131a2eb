"""One clean-up of a scenario before its steps are matched, so that their patterns stay simple."""

import pytest
from pytest_bdd.parser import Scenario, Step

from ruzzle.dojo.bdd.definitions import Definitions


@pytest.hookimpl(tryfirst=True)
def pytest_bdd_before_scenario(request: pytest.FixtureRequest, scenario: Scenario) -> None:
    """Tidy the typing of our phrases, and add the When that a second search may leave out."""
    definitions = Definitions.seen_by(request.node)
    for step in scenario.steps:
        step.name = definitions.text_to_match(step)
    scenario.steps[:] = with_fresh_searches(scenario.steps, definitions)


def with_fresh_searches(steps: list[Step], definitions: Definitions) -> list[Step]:
    """The steps, with "When I search the grid" put in wherever a later search leaves it out.

    `found` is a fixture, so without that When it would keep the words of the first search.
    """
    complete = []
    searched = False
    stale = False
    for step in steps:
        definition = definitions.of(step)
        if definition and step.type == "given":
            if searched and definition.target in ("grid", "words"):
                stale = True
        elif definition and "found" in (definition.target, *definition.parameters):
            search = Step("I search the grid", "when", step.indent, step.line_number, "When")
            if stale and definition.target != "found" and definition.is_ours:
                complete.append(search)
            searched = True
            stale = False
        complete.append(step)
    return complete
