"""What a pair's machine and a room say to each other, as plain data."""

import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from ruzzle.errors import RuzzleError

LINES_AT_ONCE = 20
LONGEST_NAME = 40
DAMAGED = "the request is damaged"


@dataclass(frozen=True)
class Held:
    """The room's answer: what it holds of an exercise, and so what is still to send."""

    count: int = 0
    """How many lines of the log it has."""
    last: float | None = None
    """The time of the last of them."""
    files: dict[str, str] = field(default_factory=dict)
    """The digest of each file of the last verdict that came with files."""
    ends_with_files: bool = False
    """Whether that is the last verdict, so that the next need only say what has changed."""
    large: dict[str, str] = field(default_factory=dict)
    """The digest of each file that came beside the log, being too large for it."""
    was_taken: bool = False
    """Whether the message followed on from the room's copy. Only then does any of it count."""
    name: str = ""
    """The name on the pair's card."""
    is_name_taken: bool = False
    is_wanted: bool = True
    """False for an exercise that the pair has only looked at, while they work on another."""


@dataclass(frozen=True)
class Message:
    """Who is sending, and the next lines of their log. With no `start`, it only asks for Held."""

    key: str
    """The exercise's secret. Only its digest is stored."""
    kata: str
    now: float
    """The time by the sender's clock, which may be wrong."""
    name: str = ""
    """What the pair want to be called. Empty if they have not said."""
    folder: str = ""
    """What to call a new pair who have not said."""
    pair: str = ""
    """A secret that all of a browser's exercises share. In a terminal, the key stands for it."""
    is_untouched: bool = False
    start: int | None = None
    after: float | None = None
    """The time of the line before `start`."""
    lines: list[dict[str, Any]] = field(default_factory=list)
    large: dict[str, list[str] | None] = field(default_factory=dict)
    """The digest and packed content of each large file that has changed. None if it has gone."""

    def __post_init__(self) -> None:
        texts = self.key, self.kata, self.name, self.folder, self.pair
        if not all(isinstance(text, str) for text in texts) or not 0 <= self.now < 1e12:
            raise RuzzleError(DAMAGED)


def digest_of(data: bytes) -> str:
    """A few characters that stand for some content."""
    return sha256(data).hexdigest()[:12]


def packed(data: bytes) -> str:
    """A file's content in the form that a log has."""
    return b64encode(zlib.compress(data)).decode()


def unpacked(text: str, most_bytes: int) -> bytes:
    """The reverse of `packed`. Content that is damaged or too large is refused."""
    reader = zlib.decompressobj()
    try:
        data = reader.decompress(b64decode(text), max(most_bytes, 0) + 1)
    except (ValueError, zlib.error):
        raise RuzzleError(DAMAGED) from None
    if len(data) > most_bytes:
        raise RuzzleError("the files are over the room's limit")
    return data
