"""The side that does the work."""

import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from time import sleep
from typing import NoReturn

import psutil

from ruzzle.deadline import OutOfTime
from ruzzle.own_code import OwnCodeError, explained, where

_Reply = Callable[[str, object], None]


def serve() -> None:
    """Answer the parent's requests until it goes away."""
    # The pipes move aside, so that print() and input() in the user's code cannot touch them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.breakpointhook = _no_debugger
    _die_with_parent()
    lock = threading.Lock()

    def reply(kind: str, value: object) -> None:
        data = pickle.dumps((kind, value))
        with lock:
            try:
                replies.write(data)
                replies.flush()
            except OSError:
                _leave()

    while True:
        try:
            function, arguments, seconds = pickle.load(requests)
        except EOFError:
            _leave()
        alarm = threading.Timer(min(seconds, threading.TIMEOUT_MAX), _report_place, [reply])
        alarm.daemon = True
        alarm.start()
        try:
            for item in function(*arguments):
                reply("item", item)
            outcome: tuple[str, object] = "done", None
        except OutOfTime:
            outcome = "stuck", ""
        except BaseException as error:
            outcome = "error", explained(error)
        alarm.cancel()
        alarm.join()
        reply(*outcome)


def _report_place(reply: _Reply) -> None:
    frame = sys._current_frames()[threading.main_thread().ident or 0]
    reply("stuck", where(traceback.extract_stack(frame)))


def _no_debugger() -> NoReturn:
    raise OwnCodeError("breakpoint() needs the terminal: run `pytest --rung-limit=0`.")


def _leave() -> NoReturn:
    """The parent has gone, so nobody else will end the processes that the code started."""
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            process.kill()
    os._exit(1)


def _die_with_parent() -> None:
    """Even a parent that is killed outright must leave no endless loop behind."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            sleep(0.2)
        _leave()

    threading.Thread(target=watch, daemon=True).start()
