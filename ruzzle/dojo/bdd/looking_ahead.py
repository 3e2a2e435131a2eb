"""Tell the `solver` fixture which other grids a scenario will search for the same words."""

from contextlib import suppress

import pytest
from pytest_bdd.parser import Scenario

from ruzzle.board import Grid
from ruzzle.dojo.bdd.definitions import Definitions
from ruzzle.dojo.fixtures.under_test import GRIDS_TO_COME
from ruzzle.errors import RuzzleError

_SEARCHES_AGAIN = "search_again"
_CHANGES_THE_SEARCH = "words", "time_limit"


def pytest_bdd_before_scenario(request: pytest.FixtureRequest, scenario: Scenario) -> None:
    """Note each grid that "the same solver is given", unless its words or limit may differ."""
    definitions = Definitions.seen_by(request.node)
    grids = []
    has_searched = False
    for step in scenario.steps:
        definition = definitions.of(step)
        has_searched = has_searched or step.type != "given"
        if not has_searched:
            continue
        if not (definition and definition.is_ours) or definition.target in _CHANGES_THE_SEARCH:
            return
        if definition.function.__name__ == _SEARCHES_AGAIN:
            parts = definition.parser.parse_arguments(step.name) or {}
            with suppress(RuzzleError):
                grids.append(Grid.parse(parts["tiles"], size=parts["size"], on_note=lambda _: None))
    request.node.stash[GRIDS_TO_COME] = grids
