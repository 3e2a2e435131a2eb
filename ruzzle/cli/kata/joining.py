"""What `ruzzle kata watch --join` tells the learner about the room."""

from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import fill

from ruzzle.cli.output import note
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.room.joining import Sender
from ruzzle.dojo.room.privacy import TOLD

_WIDTH = 96


class RoomNotes:
    """Says how the sending goes, and lists the files that are sent whenever that list changes."""

    def __init__(self, sender: Sender) -> None:
        self._sender = sender
        self._status = ""
        self._files: list[str] = []

    def update(self, is_new_screen: bool, has_keys: bool) -> None:
        """Say what has changed. A screen that has just been cleared gets the status again."""
        status = self._sender.status
        if is_new_screen or status != self._status:
            self._status = status
            note(f"{status} Press f for the files that are sent." if has_keys else status)
        if self._sender.files != self._files:
            self.list_files()

    def list_files(self) -> None:
        """Say what the coach sees, and name each file."""
        self._files = self._sender.files
        names = ", ".join(self._files) or "none, until the next verdict"
        note(fill(f"{TOLD} The files: {names}.", _WIDTH, break_on_hyphens=False))


@contextmanager
def joined(exercise: Exercise, link: str, name: str | None) -> Iterator[RoomNotes]:
    """Send the exercise's work during the block. Afterwards, say if any of it is unsent."""
    sender = Sender(exercise, link, name)
    notes = RoomNotes(sender)
    with sender:
        notes.list_files()
        try:
            yield notes
        finally:
            if not sender.leave():
                note("Your latest work has not been sent to the coach. Join again to send it.")
