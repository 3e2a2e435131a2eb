"""Which scenarios catch which wrong solvers."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ruzzle.dojo.climb.process import PytestProcess
from ruzzle.dojo.gallery import wrong_solvers
from ruzzle.dojo.results import Audited, Test
from ruzzle.errors import RuzzleError


class Selection(NamedTuple):
    """The scenarios to audit: those with one of the tags, under one of the paths. Empty is any."""

    tags: Sequence[str] = ()
    paths: Sequence[Path] = ()

    def holds(self, test: Test) -> bool:
        """Whether a scenario is among them. Its place is taken from the current folder."""
        file = Path(test.place.rpartition(":")[0]).resolve()
        tagged = not self.tags or not test.tags.isdisjoint(self.tags)
        return tagged and (not self.paths or any(map(file.is_relative_to, self.paths)))


class Audit(NamedTuple):
    """Each scenario with the wrong solvers that it is the first to catch."""

    scenarios: list[Audited]

    @property
    def survivors(self) -> list[str]:
        """The names of the wrong solvers that no scenario catches."""
        caught = {name for scenario in self.scenarios for name in scenario.caught}
        return [name for name in wrong_solvers() if name not in caught]


def audit(
    process: PytestProcess,
    selection: Selection,
    on_progress: Callable[[float], None] = lambda _share_done: None,
) -> Audit:
    """Run the scenarios with each wrong solver, until one of them catches it."""
    is_course = process.exercise.is_course
    plugin = "own_steps:OwnStepsAuditor" if is_course else "our_steps:OurStepsAuditor"
    scenarios = []
    for scenario, share_done in process.run(f"{__name__}.{plugin}", selection):
        scenarios.append(scenario)
        on_progress(share_done)
    if not scenarios:
        raise RuzzleError("there is no word-grid scenario to audit there, under features/")
    return Audit(scenarios)
