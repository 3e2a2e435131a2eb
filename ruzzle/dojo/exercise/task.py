"""What a learner is asked to do next."""

from collections.abc import Sequence
from typing import NamedTuple


class Task(NamedTuple):
    """One thing to do, with its hints from the gentlest on."""

    title: str
    hints: Sequence[str] = ()
    name: str = ""
    """What the log calls it."""
    rung: int | None = None
    advice: str = ""
    """Shown last, unasked."""
    is_done: bool = False
    lesson: str = ""
    """In the course, the lesson's title and what it asks."""
