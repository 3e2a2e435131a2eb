"""Errors for input that is refused, and notes on input that had to be interpreted."""

import warnings
from collections.abc import Callable, Iterable

OnNote = Callable[[str], None]


class RuzzleError(ValueError):
    """Input that cannot be used. The message names the cause and is fit to show as it is."""


class RuzzleWarning(UserWarning):
    """Input that was read with something skipped or assumed."""


def warn(note: str) -> None:
    """Issue a note as a Python warning. This is the default `on_note`."""
    warnings.warn(note, RuzzleWarning, stacklevel=2)


def unknown(kind: str, name: object, choices: Iterable[str]) -> RuzzleError:
    """The error for a name that is not among the choices."""
    return RuzzleError(f"unknown {kind} {name!r}; choose from {', '.join(choices)}")


def excerpt(text: str, length: int = 40) -> str:
    """Quote the start of a user's text in a message, with control characters escaped."""
    return repr(text if len(text) <= length else text[:length] + "...")


def counted(count: int, noun: str, plural: str = "") -> str:
    """A count with its noun: `1 word`, `1,070 words`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
