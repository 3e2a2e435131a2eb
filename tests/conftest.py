import os
import signal
import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

# A shell starts background jobs deaf to Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def ruzzle(tmp_path):
    """Run the command as a user would, by default in the test's own empty folder."""

    def run(*arguments, stdin="", cwd=tmp_path, env=None):
        return subprocess.run(
            [sys.executable, "-m", "ruzzle", *map(str, arguments)],
            input=stdin,
            cwd=cwd,
            env={**os.environ, "COLUMNS": "80", "PYTHONIOENCODING": "utf-8", **(env or {})},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
            check=False,
        )

    return run
