"""A room's folder: which exercise a message is for, and who each pair are."""

import re
import shutil
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Lock
from time import monotonic, time
from typing import Any

from ruzzle.dojo.built_in import BUILT_IN
from ruzzle.dojo.exercise.folder import MARKER, Exercise, marker_for
from ruzzle.dojo.exercise.review import Review
from ruzzle.dojo.exercise.writing import Files
from ruzzle.dojo.handout import Handout, handout_of
from ruzzle.dojo.room.cards import summary_of, title_of
from ruzzle.dojo.room.clock import AWAY_SECONDS
from ruzzle.dojo.room.messages import LONGEST_NAME, Held, Message, digest_of
from ruzzle.dojo.room.pairs import NAME, PairFolder, Record
from ruzzle.errors import RuzzleError, unknown

MOST_EXERCISES = 200
REQUESTS_A_SECOND = 10
_UNUSED = ".room/unused"
_A_COACHS_LADDER = re.compile(r"[\w-]{1,60}@[0-9a-f]{1,20}")


class Room:
    """The exercises in a room's folder. Any thread may call its methods."""

    def __init__(self, folder: Path, handouts: Sequence[Handout]) -> None:
        self._folder = folder
        self._handouts = {handout.name: handout for handout in handouts}
        self._lock = Lock()
        self._copies: dict[str, PairFolder] = {}
        self._summaries: dict[str, tuple[int, dict[str, Any]]] = {}
        self._requests: dict[str, deque[float]] = {}
        self._look_again()

    def receive(self, message: Message) -> Held:
        """Take a message's lines, if they start where our copy ends. Say what we hold now."""
        name = _plain_name(message.name)
        if message.name and not 0 < len(name) <= LONGEST_NAME:
            raise RuzzleError(f"a name has from 1 to {LONGEST_NAME} characters")
        with self._lock:
            copy = self._copy_for(message, name)
            if copy is None:
                return Held(is_wanted=False, name=self._names()[digest_of(message.pair.encode())])
            self._limit_rate(copy.record.key)
            held = copy.held()
            follows_on = message.start == held.count and message.after == held.last
            if follows_on:
                copy.receive(message)
                self._set_identity(copy, message, name)
            shown_name = self._names()[copy.record.pair]
            held = replace(copy.held(), was_taken=follows_on, name=shown_name)
            return replace(held, is_name_taken=shown_name != copy.name)

    def cards(self, lights_seen: Mapping[str, int]) -> list[dict[str, Any]]:
        """Each pair's card, in the order that they joined, with the lights that a page lacks.

        A card lists the pair's exercises, the one that they worked on last first.
        """
        with self._lock:
            if not all(copy.exists for copy in self._copies.values()):
                self._look_again()
            names = self._names()
            cards = []
            for pair, copies in self._by_pair().items():
                latest_first = sorted(copies, key=lambda copy: -copy.record.clock.heard)
                exercises = [self._described(copy, lights_seen) for copy in latest_first]
                card = {"id": pair, "name": names[pair], "is_hidden": copies[0].record.is_hidden}
                cards.append(card | {"exercises": exercises})
            return cards

    def hide(self, pair: str, is_hidden: bool) -> None:
        """Take a pair's card off the coach's page, or put it back. Their work still arrives."""
        with self._lock:
            for copy in self._by_pair().get(pair, []):
                copy.record.is_hidden = is_hidden
                copy.save_record()

    def review(self, folder: str) -> Review:
        """The files of each verdict of the exercise in a folder of this name."""
        with self._lock:
            copy = self._copies.get(folder)
            entries = copy.read_entries() if copy else []
        return Review(entries)

    def _look_again(self) -> None:
        """Find the pairs' folders: a coach may have renamed or deleted some."""
        known = self._copies
        self._copies = {}
        for path in sorted(self._folder.glob(f"[!.]*/{NAME}")):
            folder = path.parents[1]
            copy = known.get(folder.name)
            # One damaged folder does not close the room. If its pair come back, they get another.
            with suppress(OSError, RuzzleError):
                self._copies[folder.name] = copy if copy and copy.exists else PairFolder(folder)

    def _copy_for(self, message: Message, name: str) -> PairFolder | None:
        """The folder for a message's exercise, made if it is new and worth having."""
        key = digest_of(message.key.encode())
        if not all(copy.exists for copy in self._with_key(key)):
            self._look_again()
        if copies := self._with_key(key):
            # Release 1.2 made a second folder at a change of name, and sent it the whole log.
            return max(copies, key=lambda copy: (len(copy.facts), copy.name == name))
        pair = digest_of(message.pair.encode()) if message.pair else key
        others = self._by_pair().get(pair, [])
        if message.is_untouched and not all(copy.record.is_untouched for copy in others):
            return None
        files = self._first_files(message.kata)
        record = Record(key, pair, named=time(), joined=time())
        if others:
            first = others[0].record
            record = Record(key, pair, first.named, first.joined, first.is_hidden)
        record.is_untouched = bool(message.is_untouched)
        for other in others:
            if other.record.is_untouched:
                self._set_aside(other)
        if len(self._copies) >= MOST_EXERCISES:
            raise RuzzleError(f"the room is full: it holds {MOST_EXERCISES} exercises")
        name = name or _plain_name(message.folder)[:LONGEST_NAME].strip() or "A pair"
        folder = self._unused_folder(f"{_folder_name(name)}-{key}")
        self._copies[folder.name] = PairFolder.create(folder, files, name, record)
        return self._copies[folder.name]

    def _first_files(self, kata: str) -> Files:
        if kata in BUILT_IN and kata not in self._handouts:
            self._handouts[kata] = handout_of(kata)
        for handout in self._handouts.values():
            if handout.is_origin_of(Exercise(self._folder, kata)):
                return handout.files
        if not _A_COACHS_LADDER.fullmatch(kata):
            raise unknown("kata", kata, BUILT_IN)
        # It is some other coach's ladder, whose scenarios will come with the first verdict.
        return {MARKER: marker_for(kata)}

    def _unused_folder(self, name: str) -> Path:
        folder = self._folder / name
        while folder.exists():
            folder = folder.with_name(f"new-{folder.name}")
        return folder

    def _set_aside(self, copy: PairFolder) -> None:
        """Take away an exercise that the pair only looked at, so that it gets no grade."""
        place = self._folder / _UNUSED / copy.record.pair
        shutil.rmtree(place, ignore_errors=True)
        with suppress(OSError):
            place.parent.mkdir(parents=True, exist_ok=True)
            copy.folder.rename(place)
            del self._copies[copy.folder.name]
            self._summaries.pop(copy.folder.name, None)

    def _set_identity(self, copy: PairFolder, message: Message, name: str) -> None:
        """Bring the exercise under its pair's card, and give all of their exercises their name."""
        pair = digest_of(message.pair.encode()) if message.pair else copy.record.pair
        if pair != copy.record.pair:
            for same in self._by_pair()[copy.record.pair]:
                same.record.pair = pair
                same.save_record()
        for same in self._by_pair()[pair]:
            if name and name != same.name:
                same.record.named = time()
                same.save_record()
                same.rename(name)

    def _limit_rate(self, key: str) -> None:
        recent = self._requests.setdefault(key, deque(maxlen=REQUESTS_A_SECOND))
        if len(recent) == REQUESTS_A_SECOND and monotonic() < recent[0] + 1:
            raise RuzzleError(f"that is over {REQUESTS_A_SECOND} requests a second")
        recent.append(monotonic())

    def _with_key(self, key: str) -> list[PairFolder]:
        return [copy for copy in self._copies.values() if copy.record.key == key]

    def _by_pair(self) -> dict[str, list[PairFolder]]:
        pairs = defaultdict(list)
        for copy in sorted(self._copies.values(), key=lambda copy: copy.record.joined):
            pairs[copy.record.pair].append(copy)
        return dict(pairs)

    def _names(self) -> dict[str, str]:
        """The name on each pair's card. One that an earlier pair took gets a number."""
        # A pair who changed their name under release 1.2 have a folder for each name.
        latest = [max(copies, key=_time_of_naming) for copies in self._by_pair().values()]
        uses: Counter[str] = Counter()
        names = {}
        for copy in sorted(latest, key=_time_of_naming):
            name = copy.name
            while uses[name.casefold()]:
                uses[copy.name.casefold()] += 1
                name = f"{copy.name} ({uses[copy.name.casefold()]})"
            uses[name.casefold()] = 1
            names[copy.record.pair] = name
        return names

    def _described(self, copy: PairFolder, lights_seen: Mapping[str, int]) -> dict[str, Any]:
        folder = copy.folder.name
        count, summary = self._summaries.get(folder, (-1, {}))
        if count != len(copy.facts):
            summary = summary_of(copy.facts)
            self._summaries[folder] = len(copy.facts), summary
        seen = lights_seen.get(folder, 0)
        first = seen if 0 <= seen <= len(summary["lights"]) else 0
        clock = copy.record.clock
        return summary | {
            "folder": folder,
            "kata": title_of(copy.kata),
            "first_light": first,
            "lights": summary["lights"][first:],
            "since": clock.since if summary["lights"] else None,
            "is_away": bool(summary["lights"]) and time() > clock.heard + AWAY_SECONDS,
        }


def _time_of_naming(copy: PairFolder) -> float:
    return copy.record.named


def _plain_name(name: str) -> str:
    """A name as it is compared and shown: on one line, with each accent in one form."""
    return " ".join(unicodedata.normalize("NFC", name).encode(errors="replace").decode().split())


def _folder_name(name: str) -> str:
    """The words of a name. A vowel sign is a mark and no letter, but is part of its word."""
    kept = (sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in name)
    return "-".join("".join(kept).split()) or "pair"
