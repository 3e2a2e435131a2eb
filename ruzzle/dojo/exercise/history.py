"""An exercise's log: each verdict with the files that it judged, and each hint, jump and undo.

`.kata/log.jsonl` has an Entry on each line, and only grows. An entry lists the files that differ
from what the lines before it add up to. So a line that could not be written misleads no later one.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from ruzzle.dojo.exercise.contents import LARGEST_FILE, Contents, contents_of, is_plain_path
from ruzzle.dojo.exercise.entry import VERDICT
from ruzzle.dojo.exercise.entry import Entry as Entry
from ruzzle.dojo.exercise.folder import MARKER, Exercise
from ruzzle.dojo.exercise.writing import Files

LOG = ".kata/log.jsonl"


def read_log(exercise: Exercise) -> list[Entry]:
    """Every entry. A line that is damaged is passed over."""
    try:
        return parse_log((exercise.folder / LOG).read_bytes())
    except OSError:
        return []


def parse_log(log: bytes) -> list[Entry]:
    """The entries in the contents of a log, but for damaged lines."""
    return list(filter(None, map(_parsed, log.splitlines())))


def verdicts_in(entries: Iterable[Entry]) -> list[Entry]:
    """The entries that are verdicts."""
    return [entry for entry in entries if entry.event == VERDICT]


def up_to(entry: Entry, entries: Sequence[Entry]) -> Sequence[Entry]:
    """The entries from the first up to this one, which is known by its time and its files."""
    known_by = [(each.time, each.event, each.changes) for each in entries]
    last = known_by.index((entry.time, entry.event, entry.changes))
    return entries[: last + 1]


def files_read(entries: Sequence[Entry]) -> set[str]:
    """The files that the tests read in the last verdict of these entries."""
    return next((set(entry.read) for entry in reversed(entries) if entry.read), set())


def contents_at(entries: Iterable[Entry]) -> Contents:
    """The files as the last of these entries has them."""
    replay = _Replay()
    for entry in entries:
        replay.take(entry)
    return replay.contents()


def with_contents(entries: Iterable[Entry]) -> Iterator[tuple[Entry, Contents]]:
    """Each entry, with the files as it and those before it have them."""
    replay = _Replay()
    for entry in entries:
        replay.take(entry)
        yield entry, replay.contents()


def with_files(entries: Iterable[Entry]) -> Iterator[tuple[Entry, Files]]:
    """Each verdict with the files that it judged. Those logged by release 1.1 have none."""
    for entry, contents in with_contents(entries):
        if entry.event == VERDICT:
            yield entry, contents.files


def contents_now(exercise: Exercise, entries: Iterable[Entry]) -> Contents:
    """The files as they are on the disk, with those that the log knows for output set apart."""
    return contents_of(exercise, contents_at(entries).output)


def has_changed(exercise: Exercise, entries: Sequence[Entry]) -> bool:
    """Whether a file of the last verdict has changed since; or any file, if it lists them all."""
    verdicts = verdicts_in(entries)
    if not verdicts:
        return False
    now = contents_now(exercise, entries)
    if verdicts[-1].digest:
        return verdicts[-1].digest != now.digest
    then = contents_at(up_to(verdicts[-1], entries))
    return any(now.files.get(name) != data for name, data in then.files.items())


def record(exercise: Exercise, entry: Entry, contents: Contents) -> Entry:
    """Log an entry together with these files. Return it as it was logged."""
    before = contents_at(read_log(exercise))
    names_before = {*before.files, *before.unkept, *before.output}
    gone = names_before - {*contents.files, *contents.unkept, *contents.output}
    changes: dict[str, str | None] = dict.fromkeys(sorted(gone))
    for name, data in contents.files.items():
        if data != before.files.get(name):
            changes[name] = b64encode(zlib.compress(data, 9)).decode()
    entry = replace(
        entry,
        changes=changes,
        is_whole=not names_before,
        linked=[name for name in changes if not exercise.holds(name)],
        unkept=_differing(contents.unkept, before.unkept),
        output=_differing(contents.output, before.output),
        digest=contents.digest,
    )
    append(exercise, entry)
    return entry


def append(exercise: Exercise, entry: Entry) -> bool:
    """Add a line, and return whether that worked: a read-only folder still gets its verdict."""
    path = exercise.folder / LOG
    try:
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            path.with_name(".gitignore").write_bytes(b"*\n")
        with open(path, "a+b") as log:
            log.seek(max(0, log.tell() - 1))
            was_cut_short = log.read(1) not in (b"", b"\n")
            log.write(b"\n" + entry.as_line() if was_cut_short else entry.as_line())
    except OSError:
        return False
    return True


def log_size(exercise: Exercise) -> int:
    """The log's size in bytes."""
    with suppress(OSError):
        return (exercise.folder / LOG).stat().st_size
    return 0


class _Replay:
    """The files that a log's entries add up to, as they are taken one after another."""

    def __init__(self) -> None:
        self._packed: dict[str, str] = {}
        self._unkept: dict[str, str] = {}
        self._output: dict[str, str] = {}

    def take(self, entry: Entry) -> None:
        for held in self._packed, self._unkept, self._output:
            if entry.is_whole:
                held.clear()
            for name in *entry.changes, *entry.unkept, *entry.output:
                held.pop(name, None)
        self._packed.update({name: data for name, data in entry.changes.items() if data})
        self._unkept.update(entry.unkept)
        self._output.update(entry.output)

    def contents(self) -> Contents:
        files = {}
        for name, packed in self._packed.items():
            # A log may come from someone else, so it can name no file outside its folder.
            if is_plain_path(name) and name != MARKER:
                with suppress(ValueError, zlib.error):
                    files[name] = _unpacked(packed)
        return Contents(files, dict(self._unkept), dict(self._output))


@lru_cache(maxsize=10_000)  # `watch` reads the whole log at each save.
def _parsed(line: bytes) -> Entry | None:
    try:
        return Entry(**json.loads(line))
    except (ValueError, TypeError):
        return None


@lru_cache(maxsize=256)  # Most files are the same from one verdict to the next.
def _unpacked(packed: str) -> bytes:
    return zlib.decompressobj().decompress(b64decode(packed), LARGEST_FILE)


def _differing(now: Mapping[str, str], before: Mapping[str, str]) -> dict[str, str]:
    return {name: digest for name, digest in now.items() if digest != before.get(name)}
