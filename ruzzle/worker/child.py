"""The side that does the work."""

import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, NoReturn

import psutil

from ruzzle.deadline import OutOfTime
from ruzzle.own_code import OwnCodeError, explained, where

_Reply = Callable[[str, object], None]


def serve() -> None:
    """Answer the parent's requests until it goes away."""
    # The pipes move aside, so that print() and input() in the user's code cannot touch them.
    pipe, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.breakpointhook = _no_debugger
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, requests), daemon=True).start()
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
        function, arguments, seconds = requests.get()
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
    # An endless loop in the main thread would hold up each of the many reads that this takes.
    sys.setswitchinterval(1e-6)
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            process.kill()
    os._exit(1)


def _listen(pipe: IO[bytes], requests: SimpleQueue[Any]) -> None:
    """The pipe closes even if the parent is killed outright, so no endless loop is left behind."""
    try:
        while True:
            requests.put(pickle.load(pipe))
    except EOFError:
        pass
    except Exception:
        traceback.print_exc()
    _leave()
