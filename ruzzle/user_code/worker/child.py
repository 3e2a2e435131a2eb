"""The worker's side: run each function that is sent, and send back its items and its result."""

import os
import pickle
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, ClassVar, NoReturn

from ruzzle.deadline import OutOfTime
from ruzzle.user_code.failures import UserCodeError, explained, users_line
from ruzzle.user_code.own_work import unobserved
from ruzzle.user_code.worker.messages import (
    END_OF_OUTPUT,
    FORGOTTEN,
    NOTED,
    UNMARKED,
    WHICH_LINE,
    Reply,
)
from ruzzle.user_code.writes import Effect, observed_by


class _Parent:
    """The worker's links to its parent process."""

    replies: IO[bytes]
    output: int | None = None
    """The file descriptor of what is printed, if the parent keeps that."""
    lock = threading.RLock()
    requests: SimpleQueue[bytes] = SimpleQueue()


class _Reports:
    """The effects that the parent has been told of, and has not forgotten since."""

    process_id = os.getpid()
    lock = threading.Lock()
    sent: ClassVar[set[Effect]] = set()
    noted = threading.Semaphore(0)


def serve(output_is_kept: bool) -> None:
    """Answer the parent's requests until it goes away."""
    # The pipes move aside, so that print() and input() in the user's code cannot touch them.
    pipe = os.fdopen(os.dup(0), "rb")
    _Parent.replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if output_is_kept:
        _Parent.output = os.dup(2)
    sys.breakpointhook = _no_debugger
    threading.Thread(target=_listen, args=[pipe], daemon=True).start()
    with observed_by(_report):
        while True:
            _answer(_Parent.requests.get())


def send(item: object) -> None:
    """Send the parent an item now, ahead of the running function's result."""
    _reply(Reply.ITEM, item)


def restart_clock(seconds: float | None) -> None:
    """Give the running function so many seconds from now; with None, as long as it takes."""
    _reply(Reply.CLOCK, seconds)


def _report(effect: Effect) -> None:
    """Tell the parent of an effect, and change no file until it has taken note."""
    is_a_fork = os.getpid() != _Reports.process_id
    if is_a_fork:
        return
    with _Reports.lock:
        if effect not in _Reports.sent:
            _Reports.sent.add(effect)
            _reply(Reply.EFFECT, effect)
            if effect.may_change_files:
                _Reports.noted.acquire()


def _answer(request: bytes) -> None:
    """Make the calls of a request, up to any that fails. Each gets the reply that ends it."""
    try:
        # Unpickling imports the functions' modules, which is not the user's time.
        for function, arguments, seconds in pickle.loads(request):
            restart_clock(seconds)
            _reply(Reply.DONE, function(*arguments))
    except OutOfTime:
        _reply(Reply.STUCK, "")
    except BaseException as error:
        _reply(Reply.ERROR, explained(error))


def _reply(kind: Reply, value: object) -> None:
    data = pickle.dumps((kind, value))
    with _Parent.lock:
        try:
            if _Parent.output is not None and kind not in UNMARKED:
                os.write(_Parent.output, END_OF_OUTPUT)
            _Parent.replies.write(data)
            _Parent.replies.flush()
        except OSError:
            _leave()


def _listen(pipe: IO[bytes]) -> NoReturn:
    """Take the parent's requests. The pipe closes even if the parent is killed outright."""
    with unobserved():
        with suppress(Exception):
            while True:
                _take(pickle.load(pipe))
        _leave()


def _take(request: bytes) -> None:
    if request == NOTED:
        _Reports.noted.release()
    elif request == FORGOTTEN:
        _Reports.sent.clear()
    elif request == WHICH_LINE:
        _hurry_this_thread()
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        innermost_first = list(traceback.walk_stack(frame))
        _reply(Reply.STUCK, users_line(reversed(innermost_first)))
    else:
        _Parent.requests.put(request)


def _leave() -> NoReturn:
    """The parent has gone, so end the processes that the code started, and then this one."""
    _hurry_this_thread()
    import psutil

    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            process.kill()
    os._exit(1)


def _hurry_this_thread() -> None:
    """Switch threads often, or an endless loop in the main one would hold up each file read."""
    sys.setswitchinterval(1e-6)


def _no_debugger() -> NoReturn:
    raise UserCodeError("breakpoint() needs the terminal: run `pytest -x --pdb`.")
