"""Single key presses from a terminal, with no Enter."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread


@contextmanager
def reading_keys(on_key: Callable[[str], None]) -> Iterator[bool]:
    """Call `on_key` from a thread for each key. Yields whether there is a terminal to read.

    Click's getchar would do, but it turns off the terminal's handling of output while it waits.
    """
    if not sys.stdin.isatty():
        yield False
    elif sys.platform == "win32":
        import msvcrt

        _keep_reading(msvcrt.getwch, on_key)
        yield True
    else:
        import termios
        import tty

        terminal = sys.stdin.fileno()
        settings = termios.tcgetattr(terminal)
        tty.setcbreak(terminal)
        try:
            _keep_reading(lambda: os.read(terminal, 1).decode("latin-1"), on_key)
            yield True
        finally:
            termios.tcsetattr(terminal, termios.TCSAFLUSH, settings)


def _keep_reading(read: Callable[[], str], on_key: Callable[[str], None]) -> None:
    def pass_on() -> None:
        with suppress(OSError):
            while key := read():
                on_key(key.lower())

    Thread(target=pass_on, daemon=True).start()
