"""Keep what a pair send of one exercise as an ordinary exercise folder. None of it is ever run.

The lines that they sent are in `.kata/received.jsonl`, and the folder's log is a copy of that. So a
coach may run commands in the folder: what those log or change is put right at the next verdict.
"""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from time import time

from ruzzle.dojo.exercise import cycle, history
from ruzzle.dojo.exercise.contents import LARGEST_FILE
from ruzzle.dojo.exercise.entry import VERDICT, Entry
from ruzzle.dojo.exercise.folder import Exercise, read_marker
from ruzzle.dojo.exercise.writing import Files, errors_named, read_files, write_all
from ruzzle.dojo.room.clock import Clock
from ruzzle.dojo.room.messages import LINES_AT_ONCE, Held, Message, digest_of, packed, unpacked
from ruzzle.dojo.room.privacy import MOST_BYTES, MOST_FILES, facts_of, is_own, may_travel
from ruzzle.errors import RuzzleError

NAME = ".kata/name"
MOST_LOG_BYTES = 50_000_000
_RECEIVED = ".kata/received.jsonl"
_RECORD = ".kata/pair.json"
_TOO_LARGE = f"an exercise may have {MOST_FILES} files and {MOST_BYTES // 1_000_000} MB"


@dataclass
class Record:
    """What the room knows of an exercise, besides its name, its files and its log."""

    key: str
    """The digest of the exercise's key."""
    pair: str
    """The digest of the pair's secret. Exercises that share it share a card."""
    named: float
    """When the pair took their name. Of two pairs with one name, the first keeps it."""
    joined: float
    is_hidden: bool = False
    is_untouched: bool = False
    large: dict[str, str] = field(default_factory=dict)
    clock: Clock = field(default_factory=Clock)


class PairFolder:
    """The room's copy of one exercise."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.kata = read_marker(folder)[0]
        self.name = (folder / NAME).read_text("utf-8", "replace")
        if not (folder / _RECEIVED).exists():
            write_all(folder, {_RECEIVED: _lines_sent_to_an_older_room(folder)})
        entries = self.read_entries()
        self.facts = [facts_of(entry) for entry in entries]
        """The log's entries, without their files."""
        self._files: Files = {}
        """The files of the last verdict, which may have come without any."""
        self._written: Files = {}
        """The last files that came."""
        for _, files in history.with_files(entries):
            self._files = files
            self._written = files or self._written
        self.record = self._read_record() or self._record_from_the_log()

    @classmethod
    def create(cls, folder: Path, files: Files, name: str, record: Record) -> "PairFolder":
        """Write a new folder, with the files that the exercise was handed out with."""
        about = {NAME: name.encode(), _RECORD: _as_json(record), _RECEIVED: b""}
        write_all(folder, files | about)
        return cls(folder)

    @property
    def exists(self) -> bool:
        """Whether the folder is still where it was."""
        return (self.folder / _RECEIVED).exists()

    def held(self) -> Held:
        """What the pair need to know to send the rest."""
        digests = {name: digest_of(data) for name, data in self._written.items()}
        last = self.facts[-1].time if self.facts else None
        return Held(len(self.facts), last, digests, bool(self._files), dict(self.record.large))

    def read_entries(self) -> list[Entry]:
        """All that the pair sent, with the files."""
        return history.parse_log(self._read_received())

    def rename(self, name: str) -> None:
        """Change the pair's name. The folder keeps its own: the coach may be working in it."""
        write_all(self.folder, {NAME: name.encode()})
        self.name = name

    def save_record(self) -> None:
        """Store `record`."""
        write_all(self.folder, {_RECORD: _as_json(self.record)})

    def receive(self, message: Message) -> None:
        """Take the lines that follow ours. The log is written last, so a crash loses none."""
        files = self._files
        arrived: Files = {}
        entries = []
        for line in message.lines[:LINES_AT_ONCE]:
            entry = _cleaned(Entry(**line))
            files = _files_after(entry, files)
            if entry.event == VERDICT and files:
                arrived = files
            entries.append(entry)
        self._take_large_files(message, MOST_BYTES - sum(map(len, files.values())))
        if arrived:
            self._put_in_place(arrived)
        facts = [*self.facts, *map(facts_of, entries)]
        self._set_clock(facts, len(self.facts), clock_error=message.now - time())
        self.record.clock.hear(time())
        self.record.is_untouched = bool(message.is_untouched)
        stored = {_RECORD: _as_json(self.record)}
        if entries:
            log = self._log_with(entries, files)
            stored |= {history.LOG: log, _RECEIVED: log}
        write_all(self.folder, stored)
        self.facts = facts
        self._files = files

    def _take_large_files(self, message: Message, bytes_left: int) -> None:
        for name, sent in message.large.items():
            if sent is None:
                if self.record.large.pop(name, None) is not None:
                    self._delete(name)
            elif may_travel(name):
                digest, content = sent
                others = [self.folder / other for other in self.record.large if other != name]
                used = sum(path.stat().st_size for path in others if path.is_file())
                if len(others) >= MOST_FILES:
                    raise RuzzleError(_TOO_LARGE)
                # The other large files may be about to shrink, so the limit has room to spare.
                self._write(name, unpacked(content, min(bytes_left, 2 * MOST_BYTES - used)))
                self.record.large[name] = str(digest)[:100]

    def _put_in_place(self, files: Files) -> None:
        """Make the folder's files the pair's. Any other file, such as a coach's notes, stays."""
        theirs = set(self._written)
        if not theirs:
            theirs = set(filter(is_own, Exercise(self.folder, self.kata).files()))
        for name in theirs - files.keys() - self.record.large.keys():
            self._delete(name)
        for name, data in files.items():
            self._write(name, data)
        self._written = files

    def _write(self, name: str, data: bytes) -> None:
        """A name that this system refuses does not keep the pair's other files from the coach."""
        with suppress(OSError):
            if (self.folder / name).read_bytes() == data:
                return
        with suppress(RuzzleError):
            write_all(self.folder, {name: data})

    def _delete(self, name: str) -> None:
        """Delete a file, and each folder that this leaves empty: a file may take its name."""
        with suppress(OSError):
            (self.folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                (self.folder / parent).rmdir()

    def _set_clock(self, facts: list[Entry], first_new: int, clock_error: float) -> None:
        starts = list(cycle.fresh_starts(facts))
        for entry, starts_afresh in zip(facts[first_new:], starts[first_new:], strict=True):
            self.record.clock.hear(min(entry.time - clock_error, time()), starts_afresh)

    def _log_with(self, entries: list[Entry], files: Files) -> bytes:
        """The log with more entries, which leave the pair's files as given."""
        log = _ended(self._read_received()) + b"".join(entry.as_line() for entry in entries)
        if len(log) > MOST_LOG_BYTES:
            return _with_the_latest_files_only([*self.facts, *entries], files)
        return log

    def _read_received(self) -> bytes:
        with errors_named(self.folder / _RECEIVED):
            return (self.folder / _RECEIVED).read_bytes()

    def _read_record(self) -> Record | None:
        with suppress(OSError, ValueError, TypeError, KeyError):
            stored = json.loads((self.folder / _RECORD).read_bytes())
            return Record(**stored | {"clock": Clock(**stored["clock"])})
        return None

    def _record_from_the_log(self) -> Record:
        """Release 1.2 kept no record. The key's digest ended the folder's name, as it does now."""
        key = self.folder.name.rpartition("-")[2]
        joined = (self.folder / NAME).stat().st_mtime
        self.record = Record(key, pair=key, named=joined, joined=joined)
        if self.facts and (self.folder / history.LOG).exists():
            arrived = (self.folder / history.LOG).stat().st_mtime
            self._set_clock(self.facts, 0, clock_error=self.facts[-1].time - arrived)
        self.save_record()
        return self.record


def _as_json(record: Record) -> bytes:
    return json.dumps(asdict(record)).encode()


def _ended(lines: bytes) -> bytes:
    """The lines, with the last one ended. A killed server of release 1.2 left half a line."""
    return lines + b"\n" if lines and not lines.endswith(b"\n") else lines


def _cleaned(entry: Entry) -> Entry:
    """Only what a pair are meant to send, whatever this line has."""
    if entry.event != VERDICT:
        return facts_of(entry)
    changes = {name: data for name, data in entry.changes.items() if may_travel(name)}
    return replace(facts_of(entry), changes=changes, is_whole=bool(entry.is_whole))


def _files_after(entry: Entry, before: Files) -> Files:
    kept = {} if entry.is_whole else before
    files = {name: data for name, data in kept.items() if name not in entry.changes}
    size = sum(map(len, files.values()))
    for name, content in entry.changes.items():
        if content:
            files[name] = unpacked(content, LARGEST_FILE)
            size += len(files[name])
            if len(files) > MOST_FILES or size > MOST_BYTES:
                raise RuzzleError(_TOO_LARGE)
    return files


def _with_the_latest_files_only(entries: list[Entry], files: Files) -> bytes:
    """A log that has grown too large, with every light but the files of the last verdict alone."""
    lines = [facts_of(entry) for entry in entries]
    verdicts = [index for index, entry in enumerate(lines) if entry.event == VERDICT]
    if verdicts:
        changes = {name: packed(data) for name, data in files.items()}
        lines[verdicts[-1]] = replace(lines[verdicts[-1]], changes=changes, is_whole=True)
    log = b"".join(entry.as_line() for entry in lines)
    if len(log) > MOST_LOG_BYTES:
        raise RuzzleError("the history has more verdicts than a room can hold")
    return log


def _lines_sent_to_an_older_room(folder: Path) -> bytes:
    """The log, up to any verdict that the coach ran in the folder.

    Such a verdict holds the README, which release 1.2 never sent.
    """
    sent = []
    log = read_files(folder, [history.LOG]).get(history.LOG, b"")
    for line in log.splitlines(keepends=True):
        if any("README.md" in entry.changes for entry in history.parse_log(line)):
            break
        sent.append(line)
    return b"".join(sent)
