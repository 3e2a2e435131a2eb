"""Interrupt Python code in this process, for when it cannot run in one that may be killed."""

import signal
import sys
import threading
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NoReturn

_LONGEST_ALARM = 1e6


class Alarm(BaseException):
    """The time is up. It is no Exception, so that it gets past a user's `except Exception`."""


@contextmanager
def alarm_after(seconds: float | None) -> Iterator[None]:
    """Raise Alarm in the block after so long. Only the main thread can be interrupted."""

    def ring(*_signal: object) -> NoReturn:
        raise Alarm

    with ExitStack() as undo:
        if seconds is not None and threading.current_thread() is threading.main_thread():
            seconds = min(seconds, _LONGEST_ALARM)
            # From Python 3.12 a second thread garbles a profile, so use one only where we must.
            if sys.platform == "win32":
                undo.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, ring))
                timer = threading.Timer(seconds, interrupt_main, [signal.SIGTERM])
                undo.callback(timer.cancel)
                timer.start()
            else:
                undo.callback(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, ring))
                undo.callback(signal.setitimer, signal.ITIMER_REAL, 0)
                signal.setitimer(signal.ITIMER_REAL, seconds)
        yield
