"""The ways in which users' code fails, and how each is put to a beginner."""

import gc
import linecache
import os
import sysconfig
import traceback
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from reprlib import repr as short_repr
from types import FrameType

from ruzzle.errors import RuzzleError
from ruzzle.user_code.own_work import unobserved

_NOT_THE_USERS = (
    f"{Path(__file__).parents[1]}{os.sep}",
    # In a browser the standard library is a zip, and sysconfig's paths start with two slashes.
    f"{Path(traceback.__file__).parent}{os.sep}",
    *{sysconfig.get_path(n).replace("//", "/") + os.sep for n in ("stdlib", "purelib", "platlib")},
    "<",
)
_LONGEST_MESSAGE = 2000
_ADVICE: dict[type[BaseException], str] = {
    RecursionError: "RecursionError: a function called itself about a thousand times over. "
    "What should make it stop, and does every call get closer to that?",
    NotImplementedError: "This is not written yet. Put the simplest code that passes in its place.",
    SystemExit: "This ends the program. Return the answer instead.",
    EOFError: "There is no keyboard to read from here: all the input comes as arguments.",
}


class UserCodeError(RuzzleError):
    """The user's code failed."""

    raised = ""
    """The name of the exception that it raised, if it raised one."""
    while_loading = False
    """Whether it failed while `Runner.load` was importing it."""


class StoppedError(UserCodeError):
    """The user's code reached a limit on time or memory, and was stopped."""


class TimeLimitError(StoppedError):
    """The code ran out of time.

    `seconds` is the limit, and `stretch` the factor by which a slow processor lengthened it.
    `place` is the line that the code had got to, if that is known.
    """

    def __init__(self, seconds: float, place: str = "", stretch: float = 1.0) -> None:
        super().__init__(seconds, place, stretch)
        self.seconds = seconds
        self.place = place
        self.stretch = stretch

    def __str__(self) -> str:
        allowed = f"{self.seconds * self.stretch:g} s"
        if self.stretch > 1:
            allowed += f" (the limit of {self.seconds:g} s, stretched because Python is slow here)"
        message = f"Still running after {allowed}, so it was stopped."
        return f"{message} It had got to\n{self.place}" if self.place else message


class MemoryLimitError(StoppedError):
    """The code went over the memory limit, or took all the memory that there was."""


def wrong_return(function: str, value: object, wanted: str) -> UserCodeError:
    """The error for a function that returned the wrong kind of thing."""
    if value is None:
        return UserCodeError(f"{function} returned None. Is a `return` missing? Return {wanted}.")
    return UserCodeError(f"{function} returned {short_repr(value)}. Return {wanted}.")


def explained(error: BaseException) -> RuzzleError:
    """Turn an exception from the user's code into an error that shows their own line."""
    if isinstance(error, MemoryError):
        # The traceback holds on to whatever filled the memory, and explaining needs some.
        traceback.clear_frames(error.__traceback__)
        gc.collect()
    place = users_line(traceback.walk_tb(error.__traceback__))
    if isinstance(error, UserCodeError) or (isinstance(error, RuzzleError) and not place):
        return error
    if isinstance(error, MemoryError):
        message = "It kept taking memory, until there was no more."
        return MemoryLimitError(f"{message} It had got to\n{place}" if place else message)
    if file := _file_that_is_not_utf8(error):
        what = not_utf8(file)
    elif isinstance(error, SyntaxError) and error.filename:
        place = _unreadable_line(error, error.filename)
        what = f"Python cannot read this line. {type(error).__name__}: {error.msg}"
    else:
        what = _ADVICE.get(type(error)) or traceback.format_exception_only(error)[-1].strip()
    failure = UserCodeError(f"{place}\n{what[:_LONGEST_MESSAGE]}".strip())
    failure.raised = type(error).__name__
    return failure


def not_utf8(file: str | Path) -> str:
    """The message for a source file that Python cannot read because of its encoding."""
    return (
        f"Python cannot read {short_path(file)}, which is not saved as UTF-8. "
        "Save it again, and choose UTF-8 as the encoding."
    )


@cache
def is_users_file(filename: str) -> bool:
    """Whether code from this file is the user's, and not Python's, a library's or ours."""
    return not filename.startswith(_NOT_THE_USERS)


def users_line(frames: Iterable[tuple[FrameType, int | None]]) -> str:
    """The innermost line of the user's own among the frames, or nothing if there is none."""
    users = [(frame, line) for frame, line in frames if is_users_file(frame.f_code.co_filename)]
    if not users:
        return ""
    frame, line = users[-1]
    code = frame.f_code
    file = code.co_filename
    # The jump back to the top of a loop belongs to no line, so take the one before it.
    if not line:
        before = [n for start, _, n in code.co_lines() if n and start <= frame.f_lasti]
        line = before[-1] if before else code.co_firstlineno
    linecache.checkcache(file)
    source = linecache.getline(file, line).strip()
    return f"{short_path(file)}, line {line}, in {code.co_name}:\n    {source}"


def short_path(filename: str | Path) -> str:
    """A file's path from the current folder, if it lies under it, with forward slashes."""
    return _path_from(os.getcwd(), str(filename))


@lru_cache(maxsize=256)
def _path_from(folder: str, filename: str) -> str:
    path = Path(filename)
    with suppress(ValueError):
        path = path.relative_to(folder)
    return path.as_posix()


def _file_that_is_not_utf8(error: BaseException) -> str | Path | None:
    """The source file whose encoding caused this error, if that was the cause."""
    if isinstance(error, SyntaxError) and "'utf-8' codec can't decode" in str(error.msg):
        return error.filename
    if isinstance(error, SyntaxError | ValueError) and "cannot contain null bytes" in str(error):
        # UTF-16 is full of null bytes. Python does not say which file it was importing.
        for path in chain(Path().glob("*.py"), Path().glob("[!.]*/*.py")):
            with suppress(OSError), unobserved():
                if b"\0" in path.read_bytes():
                    return path
    return None


def _unreadable_line(error: SyntaxError, filename: str) -> str:
    line = (error.text or "").rstrip()
    indent = len(line) - len(line.lstrip())
    caret = " " * max(0, (error.offset or 1) - 1 - indent) + "^"
    return f"{short_path(filename)}, line {error.lineno}:\n    {line.strip()}\n    {caret}"
