"""The time limit for code that runs in this process, and so cannot be killed."""

import signal
import sys
import threading
from _thread import interrupt_main
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from math import inf
from time import monotonic
from types import FrameType
from typing import Any, NoReturn

from ruzzle.user_code.failures import is_users_file

_LONGEST_ALARM = 1e6

host_timer: Callable[[float | None], None] | None = None
"""The browser kata's stand-in for setitimer: it sends SIGALRM after so many seconds, or never."""


class Alarm(BaseException):
    """The time is up. It is no Exception, so that it gets past a user's `except Exception`."""


class _Clock:
    """When the alarm that is set will ring, and what must be undone to cancel it."""

    end = inf
    undo = ExitStack()


def set_alarm(seconds: float | None) -> None:
    """Raise Alarm in the main thread after so long, in place of any earlier alarm."""
    if threading.current_thread() is not threading.main_thread():
        return
    undo = _Clock.undo
    undo.close()
    _Clock.end = inf if seconds is None else monotonic() + seconds
    if seconds is None:
        return
    seconds = min(max(seconds, 1e-3), _LONGEST_ALARM)
    # From Python 3.12 a second thread garbles a profile, so use one only where we must.
    if sys.platform == "win32":
        earlier_handler = signal.signal(signal.SIGTERM, _ring)
        undo.callback(signal.signal, signal.SIGTERM, earlier_handler)
        timer = threading.Timer(seconds, interrupt_main, [signal.SIGTERM])
        undo.callback(timer.cancel)
        timer.start()
    elif host_timer:
        signal.signal(signal.SIGALRM, _ring)
        undo.callback(host_timer, None)
        host_timer(seconds)
    elif hasattr(signal, "setitimer"):
        earlier_handler = signal.signal(signal.SIGALRM, _ring)
        undo.callback(signal.signal, signal.SIGALRM, earlier_handler)
        undo.callback(signal.setitimer, signal.ITIMER_REAL, 0)
        signal.setitimer(signal.ITIMER_REAL, seconds)
    else:
        undo.callback(sys.settrace, sys.gettrace())
        sys.settrace(_trace)


@contextmanager
def alarm_after(seconds: float | None) -> Iterator[None]:
    """Raise Alarm if the block takes too long. Any earlier alarm holds again afterwards."""
    earlier = _Clock.end
    try:
        set_alarm(seconds)
        yield
    finally:
        set_alarm(None if earlier == inf else earlier - monotonic())


def _ring(*_signal: object) -> NoReturn:
    raise Alarm


def _trace(frame: FrameType, *_event: object) -> Any:
    """With no timer at all, look at the clock from the user's own code. That runs far slower."""
    if not is_users_file(frame.f_code.co_filename):
        return None
    frame.f_trace_opcodes = True  # A loop on one line gives no other event.
    if monotonic() > _Clock.end:
        raise Alarm
    return _trace
