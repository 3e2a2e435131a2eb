"""Run a room as a coach would, and join it as a pair would."""

import json
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from time import monotonic, sleep
from typing import NamedTuple
from urllib.parse import urlsplit

from ruzzle.dojo.room.joining import Sender

# Building the site is slow, and editors do not use it.
WITHOUT_SITE = """
import ruzzle.cli, ruzzle.web.room
ruzzle.web.room.build_site = lambda folder, handouts: None
ruzzle.cli.main()
"""


class Links(NamedTuple):
    learners: str
    coach: str


@contextmanager
def serving_room(folder, *options, with_site=False, **popen):
    """The links of a server that is killed at the end."""
    start = ["-m", "ruzzle"] if with_site else ["-c", WITHOUT_SITE]
    command = [sys.executable, *start, "web", "--no-browser", "--port=0", "--dojo", folder]
    with subprocess.Popen(
        [*command, *options], stdout=subprocess.PIPE, text=True, **popen
    ) as server:
        try:
            yield Links(*(server.stdout.readline().split()[-1] for _ in range(2)))
        finally:
            server.kill()


@contextmanager
def watching(folder, *options):
    """Run `ruzzle kata watch` during the block."""
    command = [sys.executable, "-m", "ruzzle", "kata", "watch", *options]
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True, **quiet) as watch:
        try:
            yield watch
        finally:
            watch.terminate()


def visit(links, exercise, name=None):
    """Join, send all that there is, and leave. Return the Sender."""
    with Sender(exercise, links.learners, name) as sender:
        assert sender.leave(), sender.status
    return sender


def post(link, data):
    """The status and the text of the answer."""
    url = urlsplit(link)
    with closing(HTTPConnection(url.netloc, timeout=120)) as server:
        server.request("POST", url.path, json.dumps(data), {"Content-Type": "application/json"})
        response = server.getresponse()
        return response.status, response.read().decode()


def cards_at(links):
    """What the coach's page is given, by the name on each card."""
    cards = json.loads(post(f"{links.coach}api/cards", {})[1])["cards"]
    return {card["name"]: card for card in cards}


def wait_until(condition):
    deadline = monotonic() + 120
    while not condition():
        assert monotonic() < deadline
        sleep(0.05)
