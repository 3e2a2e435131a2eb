"""Serve the pages to this machine alone."""

import errno
import logging
import socket

from waitress.server import create_server

from ruzzle.errors import RuzzleError
from ruzzle.web.app import LARGEST_REQUEST, create_app
from ruzzle.web.game import Setup

_LOOPBACK = "127.0.0.1"
# A browser opens six connections at most, so one busy page cannot take every thread.
_THREADS = 8


class Server:
    """Listens from the moment it is made, and answers once it is run. Port 0 is any free port."""

    def __init__(self, setup: Setup, port: int) -> None:
        listener = _listen(port)
        self.address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
        # Waitress warns whenever a request has to wait for a thread, which is no news here.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress = create_server(
            create_app(setup),
            sockets=[listener],
            threads=_THREADS,
            # Below this the application can explain its own limit; above it waitress hangs up.
            max_request_body_size=100 * LARGEST_REQUEST,
        )

    def run(self) -> None:
        """Answer requests until Ctrl-C."""
        self._waitress.run()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        trouble = "is in use" if error.errno == errno.EADDRINUSE else "is not allowed here"
        raise RuzzleError(
            f"port {port} {trouble}; choose another with --port, or any free one with --port 0"
        ) from None
