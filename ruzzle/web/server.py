"""Serve the pages: to this machine alone, unless a host is given."""

import errno
import logging
import socket
import sys
from wsgiref.types import WSGIApplication

from waitress.server import create_server

from ruzzle.errors import RuzzleError
from ruzzle.web.app import LARGEST_REQUEST, create_app
from ruzzle.web.game_form import Setup
from ruzzle.web.sharing import Sharing, bad_host

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 7899
# A browser opens six connections at most, so one busy page cannot take every thread.
_THREADS = 8
# Each of 200 browsers may hold six connections, and there are the coach's and the terminals'.
_CONNECTIONS = 1400
# Windows waits for connections with `select`, which takes 512 at most.
_CONNECTIONS_ON_WINDOWS = 500
_OTHER_OPEN_FILES = 100
# A connection that stays idle for this long is closed, which makes room for another.
_IDLE_SECONDS = 20 if sys.platform == "win32" else 120
# Waitress counts these against its limit too: the listener, and the pipe that wakes its loop.
_OWN_CONNECTIONS = 2


class Server:
    """Answers on a socket from `listen`, once it is run."""

    def __init__(
        self,
        app: WSGIApplication,
        listener: socket.socket,
        sharing: Sharing | None,
        largest_body: int = 100 * LARGEST_REQUEST,
    ) -> None:
        host, port = listener.getsockname()
        self.address = f"http://{host}:{port}/{f'{sharing.secret}/' if sharing else ''}"
        # Waitress warns whenever a request has to wait for a thread, which is no news here.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress = create_server(
            app,
            sockets=[listener],
            threads=_THREADS,
            connection_limit=_allow_connections() + _OWN_CONNECTIONS,
            asyncore_use_poll=True,
            channel_timeout=_IDLE_SECONDS,
            cleanup_interval=1,
            # Below this the application can explain its own limit; above it waitress hangs up.
            max_request_body_size=largest_body,
        )

    def run(self) -> None:
        """Answer requests until Ctrl-C."""
        self._waitress.run()


def _allow_connections() -> int:
    """Raise this process's limit on open files, and return how many connections fit in it."""
    if sys.platform == "win32":
        return _CONNECTIONS_ON_WINDOWS
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _CONNECTIONS + _OTHER_OPEN_FILES
    if ceiling != resource.RLIM_INFINITY:
        wanted = min(wanted, ceiling)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
    return wanted - _OTHER_OPEN_FILES


def pages_server(setup: Setup, port: int, host: str | None = None) -> Server:
    """The server of the pages."""
    sharing = None if host is None else Sharing(host)
    listener = listen(sharing.host if sharing else LOOPBACK, port)
    return Server(create_app(setup, sharing), listener, sharing)


def listen(host: str, port: int) -> socket.socket:
    """A socket that is listening. Port 0 is any free port."""
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise bad_host(f"cannot serve at {host}") from None
        trouble = "is in use" if error.errno == errno.EADDRINUSE else "is not allowed here"
        raise RuzzleError(
            f"port {port} {trouble}; choose another with --port, or any free one with --port 0"
        ) from None
