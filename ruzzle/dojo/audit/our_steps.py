"""Audit scenarios that are written in the ladder's steps: each wrong solver is a `--strategy`."""

import pytest

from ruzzle.dojo.audit.auditor import Auditor
from ruzzle.dojo.bdd.choosing import use_of
from ruzzle.dojo.bdd.internals import parameters_of
from ruzzle.dojo.results import Audited
from ruzzle.strategies import DEFAULT


class OurStepsAuditor(Auditor):
    """The auditor for a ladder exercise, and for the project."""

    def arguments(self) -> list[str]:
        """A right solver comes first: a scenario that it fails would seem to catch everything."""
        return [f"--strategy={name}" for name in (DEFAULT, *self.survivors)]

    def wants(self, item: pytest.Item) -> bool:
        """Only a word-grid scenario."""
        use = use_of(item)
        return use is not None and use.kata == "ladder"

    def audit(self, scenario: Audited, items: list[pytest.Item]) -> None:
        """Run the scenario with the right solver, and then with each wrong one not yet caught."""
        for name in DEFAULT, *self.survivors:
            rows = (item for item in items if parameters_of(item)["strategy"] == name)
            failure = next(filter(None, map(self.failure_in, rows)), None)
            if failure and name == DEFAULT:
                scenario.right_solver_fails = f"{failure.step}\n\n{failure.message}".strip()
                return
            if failure:
                scenario.caught.append(name)
