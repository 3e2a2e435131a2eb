"""Fill a room on loopback, and kill its server. Each page must load, and each verdict come once.

Each pair stands for a browser. It holds six connections, loads every file of the site through
them, and sends by the page's own rule. Its verdicts are made up, not judged. The coach asks as
coach.js does, so a delay runs from a verdict to the answer that the page would draw.
"""

import argparse
import json
import resource
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from time import sleep, time
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import psutil

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.entry import Entry
from ruzzle.dojo.exercise.writing import files_under
from ruzzle.dojo.katas import create
from ruzzle.dojo.room.messages import Held
from ruzzle.dojo.room.outbox import Outbox

CONNECTIONS_OF_A_BROWSER = 6
SECONDS_BETWEEN_SAVES = 10
COACHS_PAUSE = 0.25
PATIENCE_SECONDS = 120
MOST_MESSAGES_FOR_A_VERDICT = 5


class Served(NamedTuple):
    """A room that is running."""

    learners: str
    coach: str
    process: psutil.Process


@contextmanager
def serving(room: Path) -> Iterator[Served]:
    """Run `ruzzle web --dojo` on loopback, and kill it at the end."""
    command = [sys.executable, "-m", "ruzzle", "web", "--no-browser", "--port=0", f"--dojo={room}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            learners, coach = (server.stdout.readline().split()[-1] for _ in range(2))
            yield Served(learners, coach, psutil.Process(server.pid))
        finally:
            server.kill()


def connect(link: str) -> HTTPConnection:
    """A connection that stays open between requests."""
    connection = HTTPConnection(urlsplit(link).netloc, timeout=PATIENCE_SECONDS)
    connection.connect()
    return connection


def ask(connection: HTTPConnection, link: str, data: Any = None) -> bytes:
    """Get a link, or post to it. Any answer but 200 ends the benchmark."""
    headers = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}
    if data is None:
        connection.request("GET", urlsplit(link).path, headers=headers)
    else:
        connection.request("POST", urlsplit(link).path, json.dumps(data).encode(), headers)
    response = connection.getresponse()
    body = response.read()
    if response.status != 200:
        sys.exit(f"{link}: {response.status} {body[:200]!r}")
    return body


class Browser:
    """A pair's exercise, and the connections that their browser holds."""

    def __init__(self, folder: Path) -> None:
        self.exercise = create(folder, "maze")
        self._outbox = Outbox(self.exercise, "room")
        self._outbox.join()
        self._held: Held | None = None
        self._connections: list[HTTPConnection] = []

    def open(self, link: str) -> None:
        """Make six new connections."""
        for connection in self._connections:
            connection.close()
        self._connections = [connect(link) for _ in range(CONNECTIONS_OF_A_BROWSER)]

    def load(self, link: str, names: list[str]) -> int:
        """Fetch the page and the site's files, and return how many bytes came."""
        return sum(len(ask(self._next_connection(), link + name)) for name in ["", *names])

    def save(self) -> None:
        """Change the solution, and log a verdict."""
        log = history.read_log(self.exercise)
        solution = self.exercise.solution
        solution.write_text(f"{solution.read_text()}# Save {len(log)}\n")
        entry = Entry(time(), len(log), 20, "A rung", len(log) + 1, light="red", why="It is red.")
        history.record(self.exercise, entry, history.contents_now(self.exercise, log))

    def send(self, link: str) -> None:
        """Send all that the room lacks."""
        name = self.exercise.folder.name
        for _ in range(MOST_MESSAGES_FOR_A_VERDICT):
            outgoing = self._outbox.outgoing(self._held)
            if not outgoing.is_due:
                return
            message = outgoing.fields | {"key": name, "name": name, "now": time()}
            answer = ask(self._next_connection(), f"{link}api/lines", message)
            self._held = Held(**json.loads(answer))
        sys.exit(f"The room does not take the verdict of {name}.")

    def work(self, link: str, saves: int, start: float) -> None:
        """Save and send at a steady pace."""
        for save in range(saves):
            sleep(max(0, start + save * SECONDS_BETWEEN_SAVES - time()))
            self.save()
            self.send(link)

    def _next_connection(self) -> HTTPConnection:
        self._connections.append(self._connections.pop(0))
        return self._connections[-1]


def coach(link: str, finished: Event) -> list[float]:
    """How long each verdict took to be seen."""
    delays = []
    seen: dict[str, int] = {}
    with closing(connect(link)) as connection:
        ask(connection, link)
        is_last = False
        while not is_last:
            is_last = finished.is_set()
            for card in json.loads(ask(connection, f"{link}api/cards", seen))["cards"]:
                [exercise] = card["exercises"]
                delays += [time() - light["time"] for light in exercise["lights"]]
                seen[exercise["folder"]] = exercise["first_light"] + len(exercise["lights"])
            sleep(COACHS_PAUSE)
    return delays


def arrive(browsers: list[Browser], room: Path, served: Served, pool: ThreadPoolExecutor) -> None:
    """All load the site and join, at the same moment."""
    site = files_under(room / ".room/site")
    names = [name for name in site if name != "index.html"]

    def visit(browser: Browser) -> int:
        browser.open(served.learners)
        size = browser.load(served.learners, names)
        browser.send(served.learners)
        return size

    began = time()
    sizes = list(pool.map(visit, browsers))
    seconds = time() - began
    whole = sum(map(len, site.values()))
    print(f"{len(sizes)} browsers each loaded {len(site)} files and joined, in {seconds:.1f} s.")
    print(f"Each was sent {max(sizes) / 1e6:.1f} MB, for a site of {whole / 1e6:.1f} MB.")


def work(browsers: list[Browser], saves: int, served: Served, pool: ThreadPoolExecutor) -> None:
    """All save in turn, while the coach watches."""
    finished = Event()
    watching = pool.submit(coach, served.coach, finished)
    stagger = SECONDS_BETWEEN_SAVES / len(browsers)
    try:
        jobs = [
            pool.submit(browser.work, served.learners, saves, time() + 1 + number * stagger)
            for number, browser in enumerate(browsers)
        ]
        for job in jobs:
            job.result()
        connections = served.process.net_connections()
    finally:
        finished.set()
    delays = watching.result()
    if len(delays) != saves * len(browsers):
        sys.exit(f"The coach saw {len(delays)} of {saves * len(browsers)} verdicts.")
    held = sum(each.status == psutil.CONN_ESTABLISHED for each in connections)
    memory = served.process.memory_info().rss / 1e6
    print(f"The server held {held} connections, in {memory:.0f} MB.")
    middle = median(delays)
    most = quantiles(delays, n=20, method="inclusive")[-1]
    print(f"Delay: median {middle:.2f} s, 95% within {most:.2f} s, longest {max(delays):.2f} s.")


def catch_up(browsers: list[Browser], served: Served, pool: ThreadPoolExecutor) -> None:
    """All send what they saved during an outage, at the same moment."""

    def come_back(browser: Browser) -> None:
        browser.open(served.learners)
        browser.send(served.learners)

    began = time()
    list(pool.map(come_back, browsers))
    print(f"After a kill and a restart, all had caught up in {time() - began:.1f} s.")


def compare_logs(browsers: list[Browser], room: Path) -> None:
    """End the benchmark unless the room's copy of each log and solution is the pair's."""
    verdicts = 0
    for browser in browsers:
        exercise = browser.exercise
        [folder] = room.glob(f"{exercise.folder.name}-*")
        copy = exercise._replace(folder=folder)
        times = [entry.time for entry in history.read_log(exercise)]
        received = [entry.time for entry in history.read_log(copy)]
        if received != times or copy.solution.read_bytes() != exercise.solution.read_bytes():
            sys.exit(f"The server's copy of {exercise.folder.name} differs.")
        verdicts += len(times)
    print(f"All {verdicts} verdicts arrived once, and in order.")


def main() -> None:
    """Run the room, and print what was measured."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--saves", type=int, default=4, help="how many each pair makes")
    options = parser.parse_args()
    _, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (2048, ceiling))
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(options.pairs + 1) as pool:
        room = Path(scratch, "room")
        browsers = [Browser(Path(scratch, f"pair{number}")) for number in range(options.pairs)]
        with serving(room) as served:
            arrive(browsers, room, served, pool)
            work(browsers, options.saves, served, pool)
        for browser in browsers:
            browser.save()
        with serving(room) as served:
            catch_up(browsers, served, pool)
        compare_logs(browsers, room)


if __name__ == "__main__":
    main()
