"""What the worker and its parent tell each other."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

END_OF_OUTPUT = b"\0ruzzle: end of output\0"
"""Printed before a reply, so that the parent knows when it has all the output that came first."""
WHICH_LINE = b"?"
"""The parent's request once the time is up. The reply is STUCK."""
NOTED = b"!"
"""The parent's answer to an EFFECT that may change files. The worker waits for it."""
FORGOTTEN = b"0"
"""The parent has forgotten each EFFECT so far. Until then, none is sent twice."""


class Call(NamedTuple):
    """A function to call, with its time limit. A request is a list of these, to make in turn."""

    function: Callable[..., Any]
    arguments: tuple[object, ...]
    seconds: float | None


class Reply(Enum):
    """The kinds of reply. Each comes with one value."""

    CLOCK = auto()  # The time limit starts now: its seconds, or None.
    ITEM = auto()  # Something that the function sent while it ran.
    EFFECT = auto()  # The code is about to use files or start a process: an Effect.
    DONE = auto()  # What the function returned.
    ERROR = auto()  # The explained exception.
    STUCK = auto()  # The time is up: the user's line that is running.
    GONE = auto()  # The process has ended. The parent notes this one itself.


UNMARKED = Reply.CLOCK, Reply.EFFECT
"""The replies with no END_OF_OUTPUT before them, since no caller sees them."""
