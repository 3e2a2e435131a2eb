"""Starter unit tests that are written into an exercise before their class is."""

_UNTIL_IT_EXISTS = """\
import pytest

import solution

pytestmark = pytest.mark.skipif(not hasattr(solution, "{0}"), reason="there is no {0} yet")"""


def skipped_until_defined(tests: bytes, class_name: str) -> bytes:
    """A file of tests, changed so that they are skipped until the solution has this class."""
    return tests.replace(b"import solution", _UNTIL_IT_EXISTS.format(class_name).encode(), 1)
