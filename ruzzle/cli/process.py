"""How the command's process treats its standard streams, and SIGTERM."""

import atexit
import errno
import io
import os
import signal
import sys
from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

# `timeout` sends SIGTERM twice, and the second must not interrupt the cleaning up.
_SECONDS_TO_CLEAN_UP = 1.0


def set_up_streams() -> None:
    """Make sure that all three streams exist, can take any text, and that stderr never fails."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    if (stderr := sys.__stderr__) and stderr is sys.stderr and not stderr.isatty():
        file = io.BufferedWriter(_FileThatIgnoresErrors(stderr.fileno(), "w", closefd=False))
        sys.stderr = io.TextIOWrapper(file, stderr.encoding, line_buffering=True)
    stdout = sys.__stdout__
    if sys.platform == "win32" and stdout and stdout is sys.stdout and not stdout.isatty():
        output = io.BufferedWriter(_WindowsOutput(stdout.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(output, stdout.encoding, line_buffering=stdout.write_through)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in a code page that may lack the words' letters.
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="backslashreplace")


def finish_output() -> None:
    """Write what is left of the results if that can be done, so that Python has no more to try."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def clean_up_on_sigterm() -> None:
    """Have SIGTERM unwind the command as Ctrl-C does, and then end the process as it would have."""
    last_time: float | None = None

    def interrupt(*_signal: object) -> None:
        nonlocal last_time
        if last_time is None or monotonic() > last_time + _SECONDS_TO_CLEAN_UP:
            last_time = monotonic()
            raise KeyboardInterrupt

    def end_by_the_signal() -> None:
        if last_time is not None:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTERM)

    if signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
        signal.signal(signal.SIGTERM, interrupt)
        atexit.register(end_by_the_signal)


class _FileThatIgnoresErrors(io.FileIO):
    """A note that cannot be written must not cost the results, or change the exit status."""

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            written = super().write(data)
        except OSError:
            written = 0
        return written or memoryview(data).nbytes


class _WindowsOutput(io.FileIO):
    """Windows calls a closed pipe an invalid argument, as it does many an error in reading."""

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
            raise
