"""Put the pages together, behind the guards that they all share."""

import mimetypes
from typing import Any

from flask import Flask, Response, render_template, request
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
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def create_app(setup: Setup, sharing: Sharing | None = None) -> Flask:
    """The application that serves every page: to this machine, or to all who have the link."""
    # The Windows registry may call a script plain text, and browsers refuse such a module.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask("ruzzle.web")
    word_lists = WordLists(setup.words, setup.vocabulary, setup.family)
    app.config.update(
        SETUP=setup,
        WORD_LISTS=word_lists,
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        # Another site can point its own name at 127.0.0.1, but the Host header gives it away.
        TRUSTED_HOSTS=[sharing.host] if sharing else ["127.0.0.1", "localhost"],
    )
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
    app.register_error_handler(RuzzleError, _bad_input)
    app.register_error_handler(HTTPException, _refusal)
    app.after_request(_with_headers)
    if sharing:
        app.wsgi_app = sharing.guard(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app


def _bad_input(error: RuzzleError) -> tuple[dict[str, Any], int]:
    field = error.field if isinstance(error, FieldError) else None
    return {"error": str(error), "field": field}, 400


def _refusal(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if isinstance(error, NotFound) and not request.path.startswith("/api/"):
        return render_template("not_found.html"), status
    if isinstance(error, RequestEntityTooLarge):
        return {"error": f"that is over the limit of {LARGEST_REQUEST // 1024} KiB"}, status
    return {"error": error.description}, status


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
