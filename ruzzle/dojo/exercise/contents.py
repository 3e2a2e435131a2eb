"""What is in an exercise at one moment, as far as its history can keep it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from hashlib import file_digest, sha256
from pathlib import Path

from ruzzle.dojo.exercise.folder import MARKER, Exercise
from ruzzle.dojo.exercise.listing import is_hidden
from ruzzle.dojo.exercise.writing import Files

LARGEST_FILE = 200_000
"""The most bytes that the history keeps of one file."""
# Reading a larger file would hold up every verdict, so its size and time stand for its contents.
_LARGEST_TO_READ = 20_000_000


@dataclass(frozen=True)
class Contents:
    """An exercise's files. `files` and `unkept` together are the learner's work."""

    files: Files = field(default_factory=dict)
    unkept: Mapping[str, str] = field(default_factory=dict)
    """A digest of each file that is too large to keep, or hidden, since that may be a secret."""
    output: Mapping[str, str] = field(default_factory=dict)
    """A digest of each file that a run of the tests wrote."""

    @property
    def digest(self) -> str:
        """A few letters that differ whenever the learner's work does."""
        kept = {name: sha256(data).hexdigest() for name, data in self.files.items()}
        return sha256(ascii(sorted({**kept, **self.unkept}.items())).encode()).hexdigest()[:16]

    def with_output(self, exercise: Exercise, names: Collection[str]) -> "Contents":
        """The same, but for some files that a run has just written or deleted."""
        output = {name: digest for name, digest in self.output.items() if name not in names}
        for name in names:
            if digest := _digest_of(exercise.folder / name):
                output[name] = digest
        files = {name: data for name, data in self.files.items() if name not in names}
        unkept = {name: digest for name, digest in self.unkept.items() if name not in names}
        return Contents(files, unkept, output)


def contents_of(exercise: Exercise, earlier_output: Mapping[str, str]) -> Contents:
    """The files as they are now. What a run wrote is still output, until someone changes it."""
    files, unkept, output = {}, {}, {}
    for name, (*_, size) in exercise.files().items():
        path = exercise.folder / name
        if name == MARKER:
            continue
        if name in earlier_output and _digest_of(path) == earlier_output[name]:
            output[name] = earlier_output[name]
        elif size <= LARGEST_FILE and is_plain_path(name) and (data := _read(path)) is not None:
            files[name] = data
        else:
            unkept[name] = _digest_of(path)
    return Contents(files, unkept, output)


def is_plain_path(name: str) -> bool:
    """Whether a name leads into the exercise on every system, and not to a hidden file."""
    return not (is_hidden(name) or name.startswith("/") or "\\" in name or ":" in name)


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def _digest_of(path: Path) -> str:
    """A few letters that stand for a file's contents; none if it cannot be read."""
    try:
        stat = path.stat()
        if stat.st_size > _LARGEST_TO_READ:
            return f"{stat.st_size}@{stat.st_mtime_ns}"
        with open(path, "rb") as file:
            return file_digest(file, "sha256").hexdigest()[:16]
    except OSError:
        return ""
