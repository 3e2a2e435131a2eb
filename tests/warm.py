"""Run the `ruzzle` command without starting Python and pytest again for each verdict.

That start is most of a short command's time. So the tests that are about what a verdict says,
and not about processes, run the command in their own process, and share one worker for pytest.
"""

import sys
from contextlib import chdir
from subprocess import CompletedProcess
from unittest.mock import patch

from click.testing import CliRunner

from ruzzle import cli
from ruzzle.dojo import driver
from ruzzle.user_code.runner import Runner


class KeptRunner(Runner):
    """A runner whose worker outlives the `with`."""

    def __exit__(self, *_exception):
        pass


class WarmRuzzle:
    def __init__(self):
        with patch.object(driver, "Runner", KeptRunner):
            self._runner = driver.new_runner()

    def run(self, arguments, stdin, cwd, env):
        with (
            chdir(cwd),
            patch.object(driver, "Runner", lambda *_, **__: self._runner),
            patch.object(sys, "argv", ["ruzzle", *arguments]),
            CliRunner().isolation(stdin, env) as (stdout, stderr, _),
        ):
            status = cli.run()
            sys.stdout.flush()
            sys.stderr.flush()
            printed = stdout.getvalue().decode(), stderr.getvalue().decode()
        return CompletedProcess(arguments, status, *printed)

    def close(self):
        self._runner.stop()
