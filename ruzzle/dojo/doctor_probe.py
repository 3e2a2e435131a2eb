"""Collect the current folder's tests as `pytest` would, and write down what the doctor asks.

The doctor runs this in a process of its own. The one argument is the JSON file to write.
"""

import json
import sys
from collections.abc import Generator
from importlib.machinery import PathFinder
from pathlib import Path

import pytest


class Probe:
    """A pytest plugin. It notes each fact when it can, since pytest may stop at any point."""

    def __init__(self) -> None:
        self.seen: dict[str, object] = {}

    @pytest.hookimpl(wrapper=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config) -> Generator[None]:
        """Note which file the settings came from. A conftest.py may need the solution already."""
        self.seen["settings"] = str(early_config.inipath or "")
        try:
            yield
        except Exception:
            self._look_for_the_solution()
            raise

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """Note whether there is any test, counting a file of them that does not load."""
        self._look_for_the_solution()
        self.seen["finds_tests"] = bool(session.items or session.testsfailed)

    def _look_for_the_solution(self) -> None:
        self.seen["finds_solution"] = PathFinder.find_spec("solution") is not None


def main(report: Path) -> int:
    """Write the report, and return pytest's exit status."""
    probe = Probe()
    cache = report.with_name("cache")
    status = pytest.main(["--collect-only", "--color=no", f"-ocache_dir={cache}"], [probe])
    report.write_text(json.dumps(probe.seen), "utf-8")
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
