"""Put the pages together, behind the guards that they all share."""

import mimetypes
from typing import Any

from flask import Flask, Response, current_app, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from ruzzle.errors import RuzzleError
from ruzzle.game.rules import RULES
from ruzzle.web.form import FieldError
from ruzzle.web.game_form import SIZES, Setup
from ruzzle.web.pages import maze, play, race, solve, sudoku
from ruzzle.web.sharing import Sharing
from ruzzle.web.word_lists import WordLists

LARGEST_REQUEST = 64 * 1024
_PAGES = solve.page, play.page, race.page, maze.page, sudoku.page
_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def create_app(setup: Setup, sharing: Sharing | None = None) -> Flask:
    """The application that serves every page: to this machine, or to all who have the link."""
    app = guarded_app([sharing.host] if sharing else ["127.0.0.1", "localhost"])
    word_lists = WordLists(setup.words, setup.vocabulary, setup.family)
    app.config.update(SETUP=setup, WORD_LISTS=word_lists)
    app.jinja_env.globals.update(
        pages=_PAGES,
        setup=setup,
        word_lists=word_lists,
        rule_names=list(RULES),
        sizes=SIZES,
        shared=bool(sharing),
    )
    for page in _PAGES:
        app.register_blueprint(page)
    if sharing:
        app.wsgi_app = sharing.guard(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app


def guarded_app(hosts: list[str], largest: int = LARGEST_REQUEST, policy: str = _POLICY) -> Flask:
    """An application with the guards, and no pages yet."""
    # The Windows registry may give these files other types, and browsers would then refuse them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    app = Flask("ruzzle.web")
    # Another site can point its own name at 127.0.0.1, but the Host header gives it away.
    app.config.update(MAX_CONTENT_LENGTH=largest, TRUSTED_HOSTS=hosts, POLICY=policy)
    app.register_error_handler(RuzzleError, _bad_input)
    app.register_error_handler(HTTPException, _refusal)
    app.after_request(_with_headers)
    return app


def _bad_input(error: RuzzleError) -> tuple[dict[str, Any], int]:
    field = error.field if isinstance(error, FieldError) else None
    return {"error": str(error), "field": field}, 400


def _refusal(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    is_page = bool(current_app.blueprints) and not request.path.startswith("/api/")
    if isinstance(error, NotFound) and is_page:
        return render_template("not_found.html"), status
    if isinstance(error, RequestEntityTooLarge):
        limit = current_app.config["MAX_CONTENT_LENGTH"] // 1024
        return {"error": f"that is over the limit of {limit} KiB"}, status
    return {"error": error.description}, status


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS | {"Content-Security-Policy": current_app.config["POLICY"]})
    return response
