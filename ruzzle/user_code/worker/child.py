"""The worker's side: run each function that is sent, and send back what it yields."""

import os
import pickle
import sys
import threading
import traceback
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any, NoReturn

from ruzzle.deadline import OutOfTime
from ruzzle.user_code.failures import UserCodeError, explained, users_line
from ruzzle.user_code.worker.messages import END_OF_OUTPUT, Reply


class _Parent:
    replies: IO[bytes]
    output: int | None = None
    lock = threading.Lock()
    requests: SimpleQueue[bytes] = SimpleQueue()
    limits: SimpleQueue[float | None] = SimpleQueue()


def serve(output_is_kept: bool) -> None:
    """Answer the parent's requests until it goes away."""
    # The pipes move aside, so that print() and input() in the user's code cannot touch them.
    pipe, _Parent.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if output_is_kept:
        _Parent.output = os.dup(2)
    sys.breakpointhook = _no_debugger
    threading.Thread(target=_listen, args=[pipe], daemon=True).start()
    threading.Thread(target=_keep_time, daemon=True).start()
    while True:
        _reply(*_run(_Parent.requests.get()))


def send(item: object) -> None:
    """Send an item as if it were yielded: for a function that works through callbacks."""
    _reply(Reply.ITEM, item)


def receive() -> Any:
    """Wait for what the parent sends with `Runner.send`."""
    return pickle.loads(_Parent.requests.get())


def restart_clock(seconds: float | None) -> None:
    """Give the running function so many seconds from now; with None, as long as it takes."""
    _Parent.limits.put(seconds)
    _reply(Reply.CLOCK, seconds)


def _run(request: bytes) -> tuple[Reply, object]:
    try:
        # Unpickling imports the function's module, which is not the user's time.
        function, arguments, seconds = pickle.loads(request)
        # Cached bytecode could hide an edit to a module that the user's file imports.
        sys.dont_write_bytecode = True
        restart_clock(seconds)
        for item in function(*arguments):
            send(item)
    except OutOfTime:
        return Reply.STUCK, ""
    except BaseException as error:
        return Reply.ERROR, explained(error)
    finally:
        _Parent.limits.put(None)
    return Reply.DONE, None


def _reply(kind: Reply, value: object) -> None:
    data = pickle.dumps((kind, value))
    with _Parent.lock:
        try:
            if _Parent.output is not None:
                os.write(_Parent.output, END_OF_OUTPUT)
            _Parent.replies.write(data)
            _Parent.replies.flush()
        except OSError:
            _leave()


def _keep_time() -> NoReturn:
    """When a limit passes before the next is set, tell the parent where the code is."""
    limit: float | None = None
    while True:
        try:
            limit = _Parent.limits.get(timeout=limit and min(limit, threading.TIMEOUT_MAX / 2))
        except Empty:
            limit = None
            _outrun_the_main_thread()
            frame = sys._current_frames()[threading.main_thread().ident or 0]
            _reply(Reply.STUCK, users_line(traceback.extract_stack(frame)))


def _listen(pipe: IO[bytes]) -> NoReturn:
    """The pipe closes even if the parent is killed outright."""
    with suppress(Exception):
        while True:
            _Parent.requests.put(pickle.load(pipe))
    _leave()


def _leave() -> NoReturn:
    """The parent has gone, so end the processes that the code started, and then this one."""
    _outrun_the_main_thread()
    import psutil

    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            process.kill()
    os._exit(1)


def _outrun_the_main_thread() -> None:
    """An endless loop there would hold up each of the many reads that this thread needs."""
    sys.setswitchinterval(1e-6)


def _no_debugger() -> NoReturn:
    raise UserCodeError("breakpoint() needs the terminal: run `pytest -x --pdb`.")
