"""Run a room, as a coach would."""

import subprocess
import sys
from contextlib import contextmanager
from time import monotonic, sleep
from typing import NamedTuple

# Building the site is slow, and editors do not use it.
WITHOUT_SITE = """
import ruzzle.cli, ruzzle.web.room
ruzzle.web.room.build_site = lambda *_: None
ruzzle.cli.main()
"""


class Links(NamedTuple):
    learners: str
    coach: str


@contextmanager
def serving_room(folder, with_site=False):
    """The links of a server that is killed at the end."""
    start = ["-m", "ruzzle"] if with_site else ["-c", WITHOUT_SITE]
    command = [sys.executable, *start, "web", "--no-browser", "--port=0", "--dojo", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield Links(*(server.stdout.readline().split()[-1] for _ in range(2)))
        finally:
            server.kill()


def wait_until(condition):
    deadline = monotonic() + 120
    while not condition():
        assert monotonic() < deadline
        sleep(0.05)
