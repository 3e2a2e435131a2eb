"""Carry an exercise's log to a coach's room, as it grows. kata/joining.js does so in a browser."""

import json
import re
import secrets
from contextlib import closing
from dataclasses import asdict
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from threading import Event, Thread
from time import sleep, time
from typing import Self

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.writing import read_files, write_all
from ruzzle.dojo.room.messages import Held, Message
from ruzzle.dojo.room.outbox import Outbox, Outgoing
from ruzzle.errors import RuzzleError

_NO_ANSWER = "The coach's server does not answer. Work on: the coach will see your files later."
_LINK = re.compile(r"http://([\d.]+:\d{1,5})/([a-z\d]+)/?(\?.*)?", re.ASCII)
_KEY = ".kata/room.key"
# A room takes ten requests a second from one exercise.
_PAUSE_SECONDS = 0.12
_RETRY_SECONDS = 1.0
_NETWORK_SECONDS = 5
_SLOWEST_BYTES_A_SECOND = 100_000
_SENDS_ON_LEAVING = 10


class Sender:
    """Sends in a thread while its `with` lasts. With no name, a pair keep the one that they had."""

    def __init__(self, exercise: Exercise, link: str, name: str | None = None) -> None:
        parts = _LINK.fullmatch(link.strip())
        if not parts:
            raise RuzzleError("--join needs the learners' link that `ruzzle web --dojo` printed")
        self._host = parts[1]
        self._secret = parts[2]
        self._exercise = exercise
        self._name = name or ""
        self._key = read_files(exercise.folder, [_KEY]).get(_KEY) or self._new_key()
        self._outbox = Outbox(exercise, self._secret)
        self._outbox.join()
        self._held: Held | None = None
        self._trouble = ""
        self._plan()
        self._leaving = Event()
        self._thread = Thread(target=self._keep_sending, daemon=True)

    @property
    def status(self) -> str:
        """What the learner should know: who they are to the coach, and what is not being sent."""
        lines = [self._trouble or self._introduction()]
        if kept_back := self._outgoing.kept_back:
            reasons = ", ".join(f"{name} ({why})" for name, why in kept_back.items())
            lines.append(f"Not sent, though your tests need them: {reasons}.")
        return "\n".join(lines)

    @property
    def files(self) -> list[str]:
        """The names of the files that the coach gets."""
        return self._outgoing.files

    def send(self) -> None:
        """Send the next message, if one is due. A refusal is raised."""
        if history.log_size(self._exercise) != self._log_size:
            self._plan()
        if not self._outgoing.is_due:
            return
        message = Message(
            key=self._key.hex(),
            now=time(),
            name=self._name,
            folder=self._exercise.folder.name,
            **self._outgoing.fields,
        )
        try:
            self._held = self._post(message)
        except (OSError, HTTPException, OverflowError, UnicodeError, json.JSONDecodeError):
            self._trouble = _NO_ANSWER
            return
        self._trouble = ""
        self._plan()

    def leave(self) -> bool:
        """Send what is left, if that is quick, and stop. Return whether the room has it all."""
        self._leaving.set()
        self._thread.join()
        # A save that has no verdict yet is not in the log, and so has not been sent.
        is_judged = not history.has_changed(self._exercise, history.read_log(self._exercise))
        return is_judged and not self._outgoing.is_due

    def __enter__(self) -> Self:
        self.send()
        self._thread.start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self.leave()

    def _introduction(self) -> str:
        if self._held is None:
            return "Joining the room..."
        if self._held.is_name_taken:
            return (
                f"Another pair has that name, so you are {self._held.name}. "
                "Join with another --name to change it."
            )
        return f"The coach sees you as {self._held.name}."

    def _plan(self) -> None:
        self._log_size = history.log_size(self._exercise)
        self._outgoing: Outgoing = self._outbox.outgoing(self._held)
        if self._outgoing.needs_new_key:
            # The log was deleted, or a copy of this folder has joined. Neither history is lost.
            self._key = self._new_key()
            self._held = None

    def _keep_sending(self) -> None:
        while not self._leaving.wait(_RETRY_SECONDS if self._trouble else _PAUSE_SECONDS):
            self._send_or_note_refusal()
        for _ in range(_SENDS_ON_LEAVING):
            sleep(_PAUSE_SECONDS)
            self._send_or_note_refusal()
            if self._trouble or not self._outgoing.is_due:
                break

    def _send_or_note_refusal(self) -> None:
        try:
            self.send()
        except RuzzleError as error:
            self._trouble = f"Your work is not being sent; {error}"

    def _post(self, message: Message) -> Held:
        body = json.dumps(asdict(message))
        seconds = _NETWORK_SECONDS + len(body) / _SLOWEST_BYTES_A_SECOND
        with closing(HTTPConnection(self._host, timeout=seconds)) as server:
            headers = {"Content-Type": "application/json"}
            server.request("POST", f"/{self._secret}/api/lines", body, headers)
            response = server.getresponse()
            if response.status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
                raise RuzzleError("the coach's server refuses: that is not the learners' link")
            reply = json.load(response)
        if "error" in reply:
            raise RuzzleError(f"the coach's server refuses: {reply['error']}")
        if "files" not in reply:
            raise RuzzleError("the coach's server is of an older ruzzle; ask them to upgrade")
        return Held(**reply)

    def _new_key(self) -> bytes:
        key = secrets.token_bytes()
        write_all(self._exercise.folder, {_KEY: key})
        return key
