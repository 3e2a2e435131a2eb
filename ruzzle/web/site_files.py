"""Send the browser kata's files from memory: compressed, and with the right types anywhere."""

import gzip
from html import escape
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from flask import Response, abort, request
from werkzeug.wsgi import wrap_file

from ruzzle.dojo.exercise.writing import files_under

# Python's `mimetypes` obeys Windows' registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
_PAGE = "index.html"
_FOR_GOOD = "public, max-age=31536000, immutable"


class _Content(NamedTuple):
    plain: bytes
    gzipped: bytes


class SiteFiles:
    """A site's files. Its page gets `data-room`, which makes it join, with what to tell a pair."""

    def __init__(self, site: Path, told: str) -> None:
        self._contents = {}
        for name, data in files_under(site).items():
            if name == _PAGE:
                data = data.replace(b"<body", f'<body data-room="{escape(told)}"'.encode())
            self._contents[name] = _Content(data, gzip.compress(data, compresslevel=6))

    def response(self, name: str = _PAGE) -> Response:
        """The answer to the present request for a file. All but the page have versioned names."""
        content = self._contents.get(name) or abort(404)
        headers = {
            "Cache-Control": "no-cache" if name == _PAGE else _FOR_GOOD,
            "Vary": "Accept-Encoding",
        }
        data = content.plain
        if request.accept_encodings["gzip"] and len(content.gzipped) < len(content.plain):
            data = content.gzipped
            headers["Content-Encoding"] = "gzip"
        headers["Content-Length"] = str(len(data))
        mimetype = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        # Waitress sends a wrapped file with no thread, and with no copy for each slow browser.
        body = wrap_file(request.environ, BytesIO(data))
        return Response(body, headers=headers, mimetype=mimetype, direct_passthrough=True)
