"""One line of an exercise's log."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ruzzle.errors import RuzzleError

VERDICT, OUTPUT = "verdict", "output"
# What `log --format json` gives of an entry, besides the names of the files that changed.
_PUBLIC = "time", "green", "total", "task", "rung", "event", "light", "why", "reached", "goal"


@dataclass(frozen=True)
class Entry:
    """A verdict, or an event: `hint`, `jump`, `reset`, `undo`, or `output` for files a run wrote.

    Logs from before release 1.3 have only the fields up to `linked`.
    """

    time: float
    green: int = 0
    total: int = 0
    task: str = ""
    """What the learner was to do next. It is empty at the top."""
    rung: int | None = None
    event: str = VERDICT
    changes: Mapping[str, str | None] = field(default_factory=dict)
    """Each file that differs from the entry before: deflated, in base 64, or None if deleted.

    A verdict has the files that it judged. A jump, a reset or an undo has those that it replaced.
    """
    is_whole: bool = False
    """Whether the entry lists every file, and so owes nothing to those before it."""
    linked: Sequence[str] = ()
    """Those of `changes` that lay behind a link to elsewhere. They are never sent to a coach."""

    unkept: Mapping[str, str] = field(default_factory=dict)
    """A digest of each hidden or large file that differs from the entry before."""
    output: Mapping[str, str] = field(default_factory=dict)
    """A digest of each file that the run wrote."""
    digest: str = ""
    """The digest of all the learner's work. Without one, the log may lack some of the files."""

    read: Sequence[str] = ()
    """The files that the run read. It is empty if the run before it read the same files."""
    ran_a_program: bool = False
    """Whether the run started another program, whose reading cannot be seen."""

    light: str = ""
    why: str = ""
    """The failure that made the verdict red."""
    reds: Sequence[str] = ()
    """The key of the first red test of each group."""
    newly_green: Sequence[str] = ()
    """The keys of the tests that were green for the first time since the last jump or reset."""
    reached: int = 0
    """How many rungs were green below the first that was not; or how many lessons were done."""
    goal: int = 0
    lesson: int | None = None
    shown: int = 0
    """The highest rung that the learner had been shown."""
    is_resting: bool = False
    got_further: bool = False

    hints: str = ""
    """For a hint, a digest of the task's hints, which tells them from others under its name."""
    leaves: str = ""
    """For a jump, a reset or an undo, the digest of the work as it left it."""
    restarts: bool = False
    """Whether an undo took back a jump or a reset, and so returns to how things stood before it."""

    def __post_init__(self) -> None:
        """Refuse values of the wrong kind: a log may be damaged, or come from someone else."""
        numbers = [self.time, self.green, self.total, self.reached, self.goal, self.shown]
        numbers += [self.rung or 0, self.lesson or 0]
        texts = [self.task, self.event, self.digest, self.light, self.why, self.leaves]
        texts += [*self.linked, *self.read, *self.reds, *self.newly_green]
        for by_name in self.changes, self.unkept, self.output:
            if not isinstance(by_name, dict):
                raise RuzzleError("a line of the log is damaged")
            texts += [value or "" for value in by_name.values()]
        if not all(0 <= n < 1e12 for n in numbers) or not all(isinstance(t, str) for t in texts):
            raise RuzzleError("a line of the log is damaged")

    def as_line(self) -> bytes:
        """The entry as the log has it. Fields that are empty are left out."""
        fields = {name: value for name, value in vars(self).items() if value}
        return json.dumps({"time": self.time, "event": self.event} | fields).encode() + b"\n"

    def summary(self) -> dict[str, object]:
        """The entry for JSON, with the names of the changed files in place of their contents."""
        return {name: getattr(self, name) for name in _PUBLIC} | {"changes": sorted(self.changes)}
