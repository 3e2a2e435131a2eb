"""The pytest plugin behind `ruzzle kata steps`."""

from inspect import getfile

import pytest

from ruzzle.dojo.bdd.definitions import Definitions
from ruzzle.dojo.climb.session import SessionPlugin
from ruzzle.dojo.results import StepPhrase
from ruzzle.user_code.failures import short_path
from ruzzle.user_code.worker import child


class Lister(SessionPlugin):
    """Sends each step definition that a test can see, and runs none."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        """Send the definitions."""
        if failure := next(iter(self.load_failures.values()), None):
            pytest.exit(failure.message, returncode=2)
        nodes: list[pytest.Item | pytest.Collector] = [session, *session.items]
        for step in dict.fromkeys(step for node in nodes for step in Definitions.seen_by(node)):
            child.send(StepPhrase(short_path(getfile(step.function)), step.examples, step.meaning))
        return True
