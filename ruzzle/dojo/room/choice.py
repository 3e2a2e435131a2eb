"""The kata that a coach chose for a room. It outlasts a restart, as the links do."""

import json
from pathlib import Path
from typing import NamedTuple

from ruzzle.dojo.built_in import BUILT_IN
from ruzzle.dojo.exercise.writing import read_files, write_all
from ruzzle.errors import RuzzleError

_CHOICE = ".room/choice.json"


class Choice(NamedTuple):
    """The values of `--kata` and `--no-answers`."""

    kata: str | None = None
    no_answers: bool = False


def last_choice(room: Path) -> Choice:
    """What the room was last opened with."""
    stored = read_files(room, [_CHOICE]).get(_CHOICE, b"{}")
    try:
        return Choice(**json.loads(stored))
    except (TypeError, ValueError):
        raise RuzzleError(f"{room / _CHOICE} is damaged; give --kata") from None


def keep_choice(room: Path, choice: Choice) -> None:
    """Store the choice, with a path that holds from any folder."""
    if choice.kata is not None and choice.kata not in BUILT_IN:
        choice = choice._replace(kata=str(Path(choice.kata).resolve()))
    write_all(room, {_CHOICE: json.dumps(choice._asdict()).encode()})
