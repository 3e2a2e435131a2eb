"""Have pytest collect the feature files, and load every module in steps/."""

from pathlib import Path

import pytest

pytest.register_assert_rewrite("steps")
_STEPS = sorted(Path(__file__).parent.glob("steps/[!_]*.py"))

pytest_plugins = ["ruzzle.dojo.plugin", *(f"steps.{path.stem}" for path in _STEPS)]
