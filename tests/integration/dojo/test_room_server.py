"""What a room's server sends, refuses and can bear."""

import gzip
import json
import mimetypes
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from flask import Flask

from ruzzle.dojo.exercise.writing import write_all
from ruzzle.dojo.room.messages import packed
from ruzzle.web.site_files import SiteFiles
from tests.rooms import cards_at, post, serving_room

SCRIPT = b"export const many = [" + b"1, " * 1000 + b"];"
SITE = {"index.html": b"<body></body>", "assets-1/main.js": SCRIPT}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("room")
    write_all(folder / ".room/site", SITE)
    return folder


@pytest.fixture(scope="module")
def links(room):
    with serving_room(room) as links:
        yield links


def connect(link):
    return closing(HTTPConnection(urlsplit(link).netloc, timeout=10))


def get(connection, link, **headers):
    connection.request("GET", urlsplit(link).path, headers=headers)
    response = connection.getresponse()
    return response, response.read()


def verdict(files, time=1, **more):
    return {"time": time, "changes": {name: packed(data) for name, data in files.items()}, **more}


def message(name, *lines, **more):
    return {"key": name, "name": name, "kata": "maze", "now": 1, "start": 0, "lines": lines} | more


def test_the_site_is_compressed_for_those_who_ask(links):
    address = f"{links.learners}assets-1/main.js"
    with connect(address) as browser:
        compressed, body = get(browser, address, **{"Accept-Encoding": "gzip, deflate"})
        plain, plain_body = get(browser, address)
    assert (compressed.headers["Content-Encoding"], gzip.decompress(body)) == ("gzip", SCRIPT)
    assert (plain.headers["Content-Encoding"], plain_body) == (None, SCRIPT)


def test_types_do_not_come_from_the_system(tmp_path, monkeypatch):
    types = {"a.js": "text/javascript", "a.mjs": "text/javascript", "a.wasm": "application/wasm"}
    write_all(tmp_path, dict.fromkeys(types, b""))
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    with Flask(__name__).test_request_context():
        assert {name: SiteFiles(tmp_path, "").response(name).mimetype for name in types} == types


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a lower limit")
def test_200_browsers_may_each_hold_six_connections_and_the_coach_still_gets_in(tmp_path):
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as held:
        held.callback(resource.setrlimit, resource.RLIMIT_NOFILE, (allowed, ceiling))
        # The server inherits the limit that macOS starts with.
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, ceiling))
        write_all(tmp_path / ".room/site", SITE)
        links = held.enter_context(serving_room(tmp_path))
        resource.setrlimit(resource.RLIMIT_NOFILE, (2048, ceiling))
        for _ in range(200 * 6):
            browser = held.enter_context(connect(links.learners))
            assert get(browser, links.learners)[0].status == 200
        with connect(links.coach) as coach:
            assert b"The room" in get(coach, links.coach)[1]


@pytest.mark.parametrize("route", ["api/cards", "api/files", "api/rows", "api/hide"])
def test_the_learners_link_does_not_lead_to_the_coachs_routes(links, route):
    asked = {"folder": "..", "index": 0, "name": "a", "pair": "a", "is_hidden": True}
    assert post(links.coach + route, asked)[0] == 200
    assert post(links.learners + route, asked)[0] == 404
    assert post(links.coach[:-2] + "/" + route, asked)[0] == 403


@pytest.mark.parametrize("path", ["assets-x/../../links.json", "assets-..%2f../links.json"])
def test_the_site_is_all_that_learners_can_fetch(links, path):
    with connect(links.learners) as browser:
        assert get(browser, links.learners + path)[0].status == 404


def test_nothing_is_run_and_nothing_is_written_outside_the_shared_files(links, room, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')".encode()
    names = ["../out.py", f"{tmp_path}/out.py", ".kata/pair.json", "KATA.JSON", "a\\..\\b.py"]
    line = verdict(dict.fromkeys([*names, "conftest.py"], code))
    large = {name: ["digest", packed(code)] for name in names}
    assert post(links.learners + "api/lines", message("../careless", line, large=large))[0] == 200
    [folder] = room.glob("careless-*")
    written = [path for path in room.rglob("*") if path.is_file() and path.read_bytes() == code]
    assert (written, list(tmp_path.iterdir())) == ([folder / "conftest.py"], [])


BAD_MESSAGES = {
    "a list": lambda: [],
    "empty": dict,
    "an older release": lambda: {"key": "k", "name": "n", "kata": "maze", "start": 0, "lines": []},
    "blank name": lambda: message(" "),
    "long name": lambda: message("n" * 41),
    "kata": lambda: message("bad kata", kata="../ruzzle"),
    "clock": lambda: message("bad clock", now="noon"),
    "time": lambda: message("bad time", {"time": float("nan")}),
    "green": lambda: message("bad green", {"time": 1, "green": "many"}),
    "task": lambda: message("bad task", {"time": 1, "task": {}}),
    "file": lambda: message("bad file", {"time": 1, "changes": {"a.py": 1}}),
    "content": lambda: message("bad content", {"time": 1, "changes": {"a.py": "plain"}}),
    "size": lambda: message("bad size", {"time": 1, "task": "x" * 31_000_000}),
    "count": lambda: message("bad count", verdict({f"{n}.py": b"" for n in range(501)})),
    "total": lambda: message("bad total", verdict({f"{n}": bytes(200_000) for n in range(101)})),
    "large": lambda: message(
        "bad large", verdict({}), large={"a": ["", packed(bytes(21_000_000))]}
    ),
}


@pytest.mark.parametrize("kind", BAD_MESSAGES)
def test_bad_input_is_refused_and_the_coachs_page_goes_on(links, kind):
    status, text = post(links.learners + "api/lines", BAD_MESSAGES[kind]())
    assert status in (400, 413)
    assert json.loads(text)["error"]
    bad = [card for name, card in cards_at(links).items() if name.startswith("bad")]
    assert not any(card["exercises"][0]["lights"] for card in bad)
