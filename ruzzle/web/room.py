"""Serve a room: the browser kata at the learners' link, and everyone's cards at the coach's."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from time import time
from typing import Any, NamedTuple

from flask import Flask, Response, render_template, request

from ruzzle.dojo.exercise.writing import read_files, write_all
from ruzzle.dojo.handout import Handout
from ruzzle.dojo.room.messages import DAMAGED, Message
from ruzzle.dojo.room.privacy import MOST_BYTES, TOLD
from ruzzle.dojo.room.room import Room
from ruzzle.dojo.site.building import build_site
from ruzzle.errors import RuzzleError
from ruzzle.web.app import guarded_app
from ruzzle.web.server import DEFAULT_PORT, LOOPBACK, Server, listen
from ruzzle.web.sharing import Sharing
from ruzzle.web.site_files import SiteFiles

_OWN_FOLDER = ".room"
_SITE = f"{_OWN_FOLDER}/site"
_LINKS = f"{_OWN_FOLDER}/links.json"
# A whole exercise fits in one request, though base 64 makes it a third larger.
_LARGEST_REQUEST = MOST_BYTES * 3 // 2


class OpenRoom(NamedTuple):
    """A room that is ready to run. The server's address is the coach's link."""

    server: Server
    learners_link: str
    holds_work: bool


def open_room(
    folder: Path, handouts: Sequence[Handout], port: int | None, host: str | None
) -> OpenRoom:
    """Make a room, or open it again with the same links. With no port, it has the one it had."""
    learners = Sharing(host or LOOPBACK)
    coach = Sharing(host or LOOPBACK)
    last_port = DEFAULT_PORT if port is None else 0
    if stored := read_files(folder, [_LINKS]):
        try:
            learners.secret, coach.secret, last_port = json.loads(stored[_LINKS])
        except (TypeError, ValueError):
            raise RuzzleError(f"{folder / _LINKS} is damaged; delete it to get new links") from None
    elif any(folder.glob("*")) and not (folder / _OWN_FOLDER).exists():
        raise RuzzleError(f"{folder} is neither empty nor a room; choose a new folder")
    listener = listen(coach.host, port or last_port)
    port = listener.getsockname()[1]
    write_all(folder, {_LINKS: json.dumps([learners.secret, coach.secret, port]).encode()})
    build_site(folder / _SITE, handouts)

    room = Room(folder.absolute(), handouts)
    link = f"http://{learners.host}:{port}/{learners.secret}/"
    for_learners = learners.guard(_learners_app(room, SiteFiles(folder / _SITE, TOLD), coach.host))
    application = coach.guard(_coachs_app(room, link, coach.host), for_learners)
    server = Server(application, listener, coach, 2 * _LARGEST_REQUEST)
    return OpenRoom(server, link, holds_work=bool(room.cards({})))


def _learners_app(room: Room, site: SiteFiles, host: str) -> Flask:
    # The site has its own policy, which allows WebAssembly.
    app = guarded_app([host], _LARGEST_REQUEST, "frame-ancestors 'none'")

    @app.get("/")
    def show() -> Response:
        return site.response()

    @app.get("/assets-<version>/<path:name>")
    def asset(version: str, name: str) -> Response:
        return site.response(f"assets-{version}/{name}")

    @app.post("/api/lines")
    def receive() -> dict[str, Any]:
        with _refusing_damage():
            sent = request.get_json()
            if "start" in sent and "now" not in sent:
                raise RuzzleError("your ruzzle is older than the room's; upgrade it, or reload")
            return asdict(room.receive(Message(**sent)))

    return app


def _coachs_app(room: Room, link: str, host: str) -> Flask:
    app = guarded_app([host])

    @app.get("/")
    def show() -> str:
        return render_template("coach.html", link=link)

    @app.post("/api/cards")
    def cards() -> dict[str, Any]:
        """The request says how many lights of each folder the page has."""
        with _refusing_damage():
            return {"cards": room.cards(request.get_json()), "now": time()}

    @app.post("/api/hide")
    def hide() -> dict[str, Any]:
        with _refusing_damage():
            asked = request.get_json()
            room.hide(asked["pair"], bool(asked["is_hidden"]))
        return {}

    @app.post("/api/files")
    def files() -> dict[str, Any]:
        with _refusing_damage():
            asked = request.get_json()
            return {"value": room.review(asked["folder"]).files(asked["index"])}

    @app.post("/api/rows")
    def rows() -> dict[str, Any]:
        with _refusing_damage():
            asked = request.get_json()
            return {"value": room.review(asked["folder"]).rows(asked["index"], asked["name"])}

    return app


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """Turn the errors that JSON of the wrong shape causes into a short refusal."""
    try:
        yield
    except RuzzleError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError):
        raise RuzzleError(DAMAGED) from None
