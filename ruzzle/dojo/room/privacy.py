"""What a coach gets of an exercise. The terminal and the browser both send by this one rule."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.contents import Contents
from ruzzle.dojo.exercise.entry import VERDICT, Entry
from ruzzle.dojo.exercise.folder import MARKER, SOLUTION
from ruzzle.dojo.exercise.listing import is_hidden
from ruzzle.dojo.exercise.writing import Files
from ruzzle.dojo.room.messages import digest_of

TOLD = (
    "From joining on, the coach sees your verdicts and hints, your solution, features, steps "
    "and tests, and any other file of this exercise that the tests read."
)
MOST_FILES = 500
MOST_BYTES = 20_000_000
BEHIND_A_LINK = "behind a link"
OVER_THE_LIMIT = "over the room's limit"
_LONGEST_TEXT = 1000
_HELD_BACK = "The failure is held back, since it might quote a file that is not sent."
_PRIVATE_TASK = "A task of their own"

_OWN_FILES = SOLUTION, "conftest.py", "pytest.ini", "pyproject.toml"
_OWN_FOLDERS = "features/", "steps/", "tests/"
# A part of a path that is empty, or that would mean something else on the coach's system.
_UNSAFE_PART = re.compile(r"^$|[\\:\x00-\x1f\ud800-\udfff]|[. ]$|~\d")


class Shared(NamedTuple):
    """A line of a log as the coach may see it, and the files that go with it."""

    entry: Entry
    files: Files
    """Empty for a hint or another event, and for a verdict from before joining."""
    large: dict[str, str]
    """The digest of each file that goes too, but is too large for the log to hold."""
    kept_back: dict[str, str]
    """Each file that the tests need and that does not go, with the reason. It is never sent."""


def is_own(name: str) -> bool:
    """Whether a file is part of every exercise, and so goes whether or not the tests read it."""
    return name in _OWN_FILES or name.startswith(_OWN_FOLDERS)


def may_travel(name: str) -> bool:
    """Whether a file of this name may be sent, and written into a pair's folder."""
    is_unsafe = any(_UNSAFE_PART.search(part) for part in name.split("/"))
    return not (is_unsafe or is_hidden(name) or name.casefold() == MARKER)


def shared_log(
    entries: Sequence[Entry], joined: Container[int], held: Mapping[str, str]
) -> Iterator[Shared]:
    """Each entry as it is shared. `joined` has the index of each that was logged in the room.

    `held` has the digest of each file that the coach has. They keep it while it is unchanged, even
    if it would not be sent today: release 1.2 sent every Python file.
    """
    linked: set[str] = set()
    last_read: Sequence[str] = ()
    read: set[str] = set()
    ran_a_program = False
    for index, (entry, contents) in enumerate(history.with_contents(entries)):
        linked = linked.difference(entry.changes).union(entry.linked)
        last_read = entry.read or last_read
        if index not in joined or entry.event != VERDICT:
            yield Shared(_without_words(facts_of(entry)), {}, {}, {})
            continue
        # A run that fails early does little, so what any run in the room has done goes on counting.
        read.update(last_read)
        ran_a_program = ran_a_program or entry.ran_a_program
        work = [*contents.files, *contents.unkept]
        wanted = {name for name in work if name in read or (is_own(name) and not is_hidden(name))}
        for name in contents.files.keys() - wanted:
            if name in held and held[name] == digest_of(contents.files[name]):
                wanted.add(name)
        if ran_a_program:
            wanted = _with_named_files(wanted, contents, linked)
        facts = facts_of(entry)
        if any(is_hidden(name) or name in linked for name in wanted & read):
            facts = _without_words(facts, _HELD_BACK if facts.why else "")
        yield _sorted_out(facts, wanted, contents, linked)


def facts_of(entry: Entry) -> Entry:
    """An entry with nothing that names or holds a file. A field goes only if it is listed here."""
    return Entry(
        time=entry.time,
        event=entry.event[:_LONGEST_TEXT],
        green=entry.green,
        total=entry.total,
        task=entry.task[:_LONGEST_TEXT],
        rung=entry.rung,
        light=entry.light[:_LONGEST_TEXT],
        why=entry.why[:_LONGEST_TEXT],
        reached=entry.reached,
        goal=entry.goal,
        lesson=entry.lesson,
        shown=entry.shown,
        is_resting=entry.is_resting,
        got_further=entry.got_further,
    )


def _sorted_out(facts: Entry, wanted: set[str], contents: Contents, linked: set[str]) -> Shared:
    """Decide for each file that the coach should have whether it can go."""
    files = contents.files

    def priority(name: str) -> tuple[bool, int, str]:
        """If there are too many files, the solution and the smallest are the ones that go."""
        return name != SOLUTION, len(files.get(name, b"")), name

    shared = Shared(facts, {}, {}, {})
    size = 0
    for name in sorted(wanted, key=priority):
        if is_hidden(name):
            shared.kept_back[name] = "hidden"
        elif name in linked:
            shared.kept_back[name] = BEHIND_A_LINK
        elif not may_travel(name):
            shared.kept_back[name] = "a name that some systems do not allow"
        elif name not in files:
            shared.large[name] = contents.unkept[name]
        elif size + len(files[name]) > MOST_BYTES or len(shared.files) >= MOST_FILES:
            shared.kept_back[name] = OVER_THE_LIMIT
        else:
            shared.files[name] = files[name]
            size += len(files[name])
    return shared


def _with_named_files(wanted: set[str], contents: Contents, linked: set[str]) -> set[str]:
    """Nothing shows what another program reads, so add each file that a wanted file names."""
    wanted = set(wanted)
    to_search = list(wanted)
    while to_search:
        searched = to_search.pop()
        text = b"" if searched in linked else contents.files.get(searched, b"")
        words = set(re.findall(r"[\w.-]+", text.decode(errors="replace")))
        work = [*contents.files, *contents.unkept]
        named = {name for name in work if name.rpartition("/")[2] in words} - wanted
        wanted |= named
        to_search += named
    return wanted


def _without_words(entry: Entry, why: str = "") -> Entry:
    """An entry with no failure and no test's name, since either may quote a file that stays."""
    is_ours = entry.rung is not None or not entry.task
    return replace(entry, why=why, task=entry.task if is_ours else _PRIVATE_TASK)
