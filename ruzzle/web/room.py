"""Serve a room: the browser kata at the learners' link, and everyone's lights at the coach's."""

import json
from html import escape
from pathlib import Path
from threading import Lock
from time import monotonic, time
from typing import Any

from flask import Flask, Response, render_template, request, send_from_directory

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.cycle import lights
from ruzzle.dojo.exercise.diffs import diffs
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.writing import read_files, write_all
from ruzzle.dojo.room import pairs
from ruzzle.dojo.room.privacy import SHARED
from ruzzle.dojo.site.building import build_site, built_in_handouts
from ruzzle.errors import RuzzleError
from ruzzle.web.app import guarded_app
from ruzzle.web.server import LOOPBACK, Server, listen
from ruzzle.web.sharing import Sharing

REQUESTS_A_SECOND = 10
_SITE, _LINKS = ".room/site", ".room/links.json"
_LARGEST_REQUEST, _YEAR = 4 * 1024 * 1024, 365 * 24 * 60 * 60


def room_server(room: Path, port: int, host: str | None) -> tuple[Server, str]:
    """The server, whose address is the coach's, and the learners' link. Both outlast a restart."""
    learners, coach = Sharing(host or LOOPBACK), Sharing(host or LOOPBACK)
    if stored := read_files(room, [_LINKS]):
        try:
            learners.secret, coach.secret, last_port = json.loads(stored[_LINKS])
        except (TypeError, ValueError):
            raise RuzzleError(f"{room / _LINKS} is damaged; delete it to get new links") from None
        port = port or last_port
    elif any(room.glob("*")) and not (room / ".room").exists():
        raise RuzzleError(f"{room} is neither empty nor a room; choose a new folder")
    listener = listen(coach.host, port)
    port = listener.getsockname()[1]
    write_all(room, {_LINKS: json.dumps([learners.secret, coach.secret, port]).encode()})
    build_site(room / _SITE, built_in_handouts())
    link = f"http://{learners.host}:{port}/{learners.secret}/"
    for_learners = learners.guard(_learners_app(room.absolute(), coach.host))
    return Server(
        coach.guard(_coachs_app(room, link, coach.host), for_learners), listener, coach
    ), link


def _learners_app(room: Path, host: str) -> Flask:
    # The site has its own policy, which allows WebAssembly.
    app, lock = guarded_app([host], _LARGEST_REQUEST, "frame-ancestors 'none'"), Lock()
    last_heard: dict[Path, float] = {}

    @app.get("/")
    def show() -> str:
        page = (room / _SITE / "index.html").read_text("utf-8")
        return page.replace("<body", f'<body data-room="{escape(SHARED.pattern)}"')

    @app.get("/assets-<version>/<path:name>")
    def asset(version: str, name: str) -> Response:
        return send_from_directory(room / _SITE, f"assets-{version}/{name}", max_age=_YEAR)

    @app.post("/api/lines")
    def receive() -> dict[str, Any]:
        """Take lines of a log, if they start where our copy ends. Say where it ends now."""
        sent = request.get_json()
        try:
            with lock:
                exercise = pairs.exercise_of(room, sent["key"], sent["name"], sent["kata"])
                if monotonic() < last_heard.get(exercise.folder, 0) + 1 / REQUESTS_A_SECOND:
                    raise RuzzleError(f"that is over {REQUESTS_A_SECOND} requests a second")
                last_heard[exercise.folder], log = monotonic(), history.read_log(exercise)
                for line in (
                    sent["lines"][: pairs.LINES_AT_ONCE] if sent["start"] == len(log) else ()
                ):
                    log.append(history.Entry(**line))
                    pairs.receive(exercise, log[-1])
        except (AttributeError, LookupError, TypeError, UnicodeError):
            raise RuzzleError("the request is damaged") from None
        return {"count": len(log), "last": log[-1].time if log else None}

    return app


def _coachs_app(room: Path, link: str, host: str) -> Flask:
    app = guarded_app([host])

    @app.get("/")
    def show() -> str:
        return render_template("coach.html", link=link)

    @app.post("/api/pairs")
    def news() -> dict[str, Any]:
        """Each pair that is new to the page, or whose log has another size than the page saw."""
        seen, found = request.get_json(), {}
        for folder in pairs.folders_in(room):
            size = history.log_size(exercise := Exercise(folder, ""))
            if seen.get(folder.name) != size:
                log, name = history.read_log(exercise), (folder / pairs.NAME).read_text("utf-8")
                # The pair's clock may be wrong, so its time is reckoned from its last line.
                now = log and log[-1].time + time() - (folder / history.LOG).stat().st_mtime
                found[folder.name] = {"name": name, "size": size, "now": now, "lights": lights(log)}
        return {"pairs": found}

    @app.post("/api/diff/<folder>/<int:index>")
    def diff(folder: str, index: int) -> dict[str, Any]:
        return {"diff": next(diffs(history.read_log(Exercise(room / folder, "")), index), {})}

    return app
