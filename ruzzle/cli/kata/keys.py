"""Single key presses from a terminal, with no Enter."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

_POLL_SECONDS = 0.03
_FIRST_OF_TWO = "\x00", "\xe0"


@contextmanager
def reading_keys(on_key: Callable[[str], None]) -> Iterator[bool]:
    """Call `on_key` from a thread for each key. Yields whether there is a terminal to read.

    Click's getchar would do, but it turns off the terminal's handling of output while it waits.
    """
    if not _has_keyboard():
        yield False
    elif sys.platform == "win32":
        import msvcrt

        stop = Event()
        try:
            _keep_reading(lambda: next_console_key(msvcrt.kbhit, msvcrt.getch, stop), on_key)
            yield True
        finally:
            stop.set()
    else:
        import termios
        import tty

        terminal = sys.stdin.fileno()
        settings = termios.tcgetattr(terminal)
        tty.setcbreak(terminal)
        # After Ctrl-Z, the shell hands the terminal back in its usual mode.
        signal.signal(signal.SIGCONT, lambda *_: tty.setcbreak(terminal))
        try:
            _keep_reading(lambda: os.read(terminal, 1).decode("latin-1"), on_key)
            yield True
        finally:
            termios.tcsetattr(terminal, termios.TCSAFLUSH, settings)


def next_console_key(
    is_waiting: Callable[[], object], read: Callable[[], bytes], stop: Event
) -> str:
    """The next character from a Windows console, or nothing once `stop` is set.

    A read that waits would leave the console raw at exit. Arrows and the like come as two
    characters, and are passed over: Page Down's second is a Q. Alone, the first is a letter.
    """
    while not stop.wait(_POLL_SECONDS):
        if is_waiting():
            if (key := read().decode("latin-1")) not in _FIRST_OF_TWO or not is_waiting():
                return key
            read()
    return ""


def _has_keyboard() -> bool:
    """Whether standard input is a terminal. On Windows, `isatty` says that of NUL too."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        mode = ctypes.c_uint32()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return sys.stdin.isatty()


def _keep_reading(read: Callable[[], str], on_key: Callable[[str], None]) -> None:
    def pass_on() -> None:
        with suppress(OSError):
            while key := read():
                on_key(key.lower())

    Thread(target=pass_on, daemon=True).start()
