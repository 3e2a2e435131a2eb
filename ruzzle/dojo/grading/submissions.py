"""Find each student's work in what a class has handed in.

There is one rule: look inside folders and zips until an exercise or a solution is found, and name
it by the way there.
"""

import io
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ruzzle.dojo.exercise import archive
from ruzzle.dojo.exercise.archive import File, Tree
from ruzzle.dojo.exercise.folder import MARKER, SOLUTION
from ruzzle.dojo.exercise.history import LOG
from ruzzle.dojo.exercise.solution import names_defined_in
from ruzzle.dojo.exercise.writing import Files, errors_named
from ruzzle.dojo.grading import exports, folders
from ruzzle.dojo.grading.exports import Label, Student, Submitters
from ruzzle.dojo.grading.solution_files import is_code, solutions_among
from ruzzle.errors import RuzzleError

MOST_SUBMISSIONS = 1_000
MOST_GIGABYTES = 3
_MOST_ZIP_MEGABYTES = 500
_MOST_DEPTH = 12

_PAIRS_NAME = ".kata/name"
_NOT_KEPT = ".stages/", ".starter/", ".before-", ".kata/"
_OTHER_ARCHIVES = ".7z", ".rar", ".tar", ".tar.gz", ".tgz"
_NOTHING = f"it has no exercise and no {SOLUTION}"


@dataclass(frozen=True)
class Submission:
    """One exercise or solution, read into memory; or a place where one should have been."""

    source: str
    """The way to it, through folders and zips."""
    files: Files = field(default_factory=dict)
    log: bytes | None = None
    problem: str = ""
    """Why there is nothing to grade, if there is not."""
    is_exercise: bool = False
    students: tuple[Student, ...] = ()
    """Whose it is. Until the search ends, it has none unless an export or a room says."""
    folder_name: str = ""
    """The part of `source` that tells it from its neighbours."""
    is_late: bool = False
    passed_over: tuple["Submission", ...] = ()
    """What lies beside or below its solution.py, and would get a row if this were a class."""


class _PastTheLimitError(Exception):
    """All that was handed in is past a limit. That is no one submission's problem."""


def find_submissions(paths: Sequence[Path], starter: bytes = b"") -> list[Submission]:
    """The submissions in these folders, zips and files, in order.

    A file of any name is a solution if it defines what the kata's starter does, or else `solve`.
    """
    wanted = names_defined_in(starter) or {"solve"}
    try:
        # The first search reads no work, so that a class that is too large is refused at once.
        _Search(wanted, reads=False).in_paths(paths)
        found = _Search(wanted, reads=True).in_paths(paths)
    except _PastTheLimitError as limit:
        raise RuzzleError(f"what was handed in comes to over {limit}; grade it in parts") from None
    if len(found) == 1 and len(works_among(found[0].passed_over)) > 1 and not found[0].students:
        # This is a class after all, with a stray solution.py at its top.
        found = [replace(found[0], passed_over=()), *found[0].passed_over]
    times = Counter(each.folder_name for each in found)
    named = []
    for each in found:
        name = each.folder_name if times[each.folder_name] == 1 else each.source
        named.append(replace(each, students=each.students or (Student(name),)))
    return named


def works_among(submissions: Iterable[Submission]) -> list[Submission]:
    """Those that have something to grade."""
    return [each for each in submissions if not each.problem]


class _Entry(NamedTuple):
    """A file or a folder, with its name and the way to it."""

    name: str
    source: str
    contents: File | Tree


class _Search:
    """One search. It counts what it finds against the limits, and keeps it only if it `reads`."""

    def __init__(self, wanted: set[str], reads: bool) -> None:
        self._wanted = wanted
        self._reads = reads
        self._submissions = 0
        self._bytes = 0
        self._seen: dict[bytes, bytes] = {}

    def in_paths(self, paths: Sequence[Path]) -> list[Submission]:
        """The submissions in what the teacher has named. That may be the files of an export."""
        entries = {}
        found: list[tuple[int, Submission]] = []
        for number, path in enumerate(paths):
            name = os.path.basename(os.path.abspath(path))
            try:
                entries[number] = _Entry(name, str(path), _contents_of(path))
            except RuzzleError as error:
                found.append((number, Submission(str(path), problem=str(error), folder_name=name)))
        labelled, others = _by_student(entries.values())
        numbers = {entry.source: number for number, entry in entries.items()}
        for label, own in labelled:
            found.append((numbers[own[0].source], self._of_student(label, own, 0)))
        for entry in others:
            found += [(numbers[entry.source], each) for each in self._in_named(entry)]
        return [each for _, each in sorted(found, key=lambda pair: pair[0])]

    def _in_named(self, entry: _Entry) -> list[Submission]:
        """What is in a path that the teacher has named. It gets a row even if that is nothing."""
        if isinstance(entry.contents, dict):
            found = self._in_folder(entry.contents, entry.source, 0)
        elif entry.name.lower().endswith(".py"):
            found = [self._keep({SOLUTION: entry.contents}, entry.source)]
        else:
            found = self._in_zip(Path(entry.source), entry.source, 0)
        if len(found) > 1:
            return found
        only = found[0] if found else Submission(entry.source, problem=_NOTHING)
        return [replace(only, folder_name=entry.name)]

    def _in_folder(self, tree: Tree, source: str, depth: int) -> list[Submission]:
        """What is in a folder, or at the top of a zip."""
        if MARKER in tree or folders.UNREADABLE in tree:
            return [self._keep(tree, source)]
        if depth > _MOST_DEPTH:
            return []
        try:
            labelled, others = _by_student(_entries_of(tree, source))
        except RuzzleError as error:
            return [Submission(source, problem=str(error))]
        below = [self._of_student(label, own, depth) for label, own in labelled]
        without_work = []
        for entry in others:
            found = self._in_entry(entry, depth)
            below += found
            if not found and isinstance(entry.contents, dict):
                without_work.append(_without_work(entry, _NOTHING))

        code = [e for e in others if isinstance(e.contents, File) and is_code(e.name)]
        names = solutions_among({entry.name: tree[entry.name] for entry in code}, self._wanted)
        solutions = [entry for entry in code if entry.name in names]
        no_solution = f"it is no .py file that defines {' or '.join(sorted(self._wanted))}"
        without_work += [_without_work(each, no_solution) for each in code if each not in solutions]
        works = works_among(below)
        if SOLUTION in tree and not any(each.is_exercise or each.students for each in works):
            copies = [self._alone(entry) for entry in solutions if entry.name != SOLUTION]
            return [replace(self._keep(tree, source), passed_over=(*below, *copies, *without_work))]
        if len(solutions) == 1 and not works:
            return [self._keep(tree | {SOLUTION: tree[solutions[0].name]}, source)]
        below += map(self._alone, solutions)
        if len(below) > 1:  # This is a class, so what has no solution in it is a student's too.
            below += without_work
        return sorted(below, key=lambda each: each.source)

    def _alone(self, solution: _Entry) -> Submission:
        """The submission that is this one file."""
        assert isinstance(solution.contents, File)
        kept = self._keep({SOLUTION: solution.contents}, solution.source)
        return replace(kept, folder_name=solution.name)

    def _in_entry(self, entry: _Entry, depth: int) -> list[Submission]:
        """What is inside one entry of a folder, named by the way from that folder."""
        if isinstance(entry.contents, dict):
            found = self._in_folder(entry.contents, entry.source, depth + 1)
        elif entry.name.lower().endswith(".zip"):
            found = self._in_zip(entry.contents, entry.source, depth + 1)
            found = found or [Submission(entry.source, problem=_NOTHING)]
        elif entry.name.lower().endswith(_OTHER_ARCHIVES):
            found = [Submission(entry.source, problem=f"{entry.name} is not a zip; unpack it")]
        else:
            return []
        if len(found) == 1:
            return [replace(found[0], folder_name=entry.name)]
        return [replace(each, folder_name=f"{entry.name}/{each.folder_name}") for each in found]

    def _in_zip(self, zip_file: Path | File, source: str, depth: int) -> list[Submission]:
        try:
            readable = zip_file if isinstance(zip_file, Path) else self._inner_zip(zip_file)
            with archive.opened(readable) as tree:
                return self._in_folder(tree, source, depth)
        except RuzzleError as error:
            return [Submission(source, problem=str(error))]

    def _inner_zip(self, file: File) -> io.BytesIO:
        if file.size > _MOST_ZIP_MEGABYTES * 1_000_000:
            raise RuzzleError(f"this zip is over {_MOST_ZIP_MEGABYTES} MB; name it by itself")
        self._count_bytes(file.size - file.stored_size)
        return io.BytesIO(file.read())

    def _of_student(self, label: Label, own: Sequence[_Entry], depth: int) -> Submission:
        """The one submission in all that an export has from a student."""
        source, tree = own[0].source, _as_uploaded(own)
        found = self._in_folder(tree, source, depth + 1)
        python = [name for name in tree if name.lower().endswith(".py")]
        if not found and len(python) == 1:
            found = [self._keep(tree | {SOLUTION: tree[python[0]]}, source)]
        return replace(_the_one(found, source), students=label.students, is_late=label.is_late)

    def _keep(self, tree: Tree, source: str) -> Submission:
        """The submission whose top folder this is."""
        self._submissions += 1
        if self._submissions > MOST_SUBMISSIONS:
            raise _PastTheLimitError(f"{MOST_SUBMISSIONS:,} submissions")
        submission = Submission(source, is_exercise=MARKER in tree)
        work = {name: file for name, file in tree.items() if not name.startswith(_NOT_KEPT)}
        record = {name: tree[name] for name in (LOG, _PAIRS_NAME) if name in tree}
        try:
            for part in work, record:
                archive.check_size(part)
                self._count_bytes(sum(file.size for file in part.values()))
            if not self._reads:
                return submission
            about = archive.read_all(record)
            if name := about.get(_PAIRS_NAME, b"").decode("utf-8", "replace").strip():
                submission = replace(submission, students=(Student(name),))
            return replace(submission, files=self._read(work), log=about.get(LOG))
        except RuzzleError as error:
            return replace(submission, problem=str(error))

    def _read(self, tree: Tree) -> Files:
        """Most of a class's files are the same for everyone, so each is held only once."""
        files = archive.read_all(tree)
        return {name: self._seen.setdefault(data, data) for name, data in files.items()}

    def _count_bytes(self, more: int) -> None:
        self._bytes += more
        if self._bytes > MOST_GIGABYTES * 1_000_000_000:
            raise _PastTheLimitError(f"{MOST_GIGABYTES} GB once it is unpacked")


def _contents_of(path: Path) -> File | Tree:
    with errors_named(path):
        if not path.exists():
            raise RuzzleError("there is no such file or folder")
        return folders.tree_of(path) if path.is_dir() else folders.file_at(path)


def _entries_of(tree: Tree, source: str) -> list[_Entry]:
    """The files and folders at the top of a tree, but for hidden ones."""
    files: dict[str, File] = {}
    subtrees: dict[str, Tree] = {}
    for path, file in tree.items():
        name, _, rest = path.partition("/")
        if rest:
            subtrees.setdefault(name, {})[rest] = file
        else:
            files[name] = file
    contents: dict[str, File | Tree] = {**files, **subtrees}
    names = sorted(name for name in contents if not name.startswith("."))
    return [_Entry(name, f"{source}/{name}", contents[name]) for name in names]


def _by_student(
    entries: Iterable[_Entry],
) -> tuple[list[tuple[Label, list[_Entry]]], list[_Entry]]:
    """The entries that an export has labelled, for each student; and then the others."""
    submitters: Submitters = {}
    listed = []
    rest = []
    for entry in entries:
        if entry.name == exports.GRADESCOPE_METADATA and isinstance(entry.contents, File):
            archive.check_size({entry.name: entry.contents})
            submitters = exports.read_submitters(entry.contents.read())
            # A folder that is empty is not among the entries, but its students still get rows.
            listed = [_Entry(folder, entry.source, {}) for folder in submitters]
        else:
            rest.append(entry)
    names = {entry.name for entry in rest}
    rest += [entry for entry in listed if entry.name not in names]
    labelled: dict[str, tuple[Label, list[_Entry]]] = {}
    others = []
    for entry in rest:
        if label := exports.label_of(entry.name, isinstance(entry.contents, dict), submitters):
            _, own = labelled.setdefault(label.key, (label, []))
            own += [entry._replace(name=name) for name in label.own_names]
        else:
            others.append(entry)
    return list(labelled.values()), others


def _as_uploaded(entries: Iterable[_Entry]) -> Tree:
    """A student's files, under the names that they gave them."""
    tree: Tree = {}
    for entry in entries:
        if isinstance(entry.contents, dict):
            tree |= entry.contents
        else:
            tree[entry.name] = entry.contents
    return tree


def _without_work(entry: _Entry, problem: str) -> Submission:
    return Submission(entry.source, problem=problem, folder_name=entry.name)


def _the_one(found: Sequence[Submission], source: str) -> Submission:
    """One student's submission, among all that was found of theirs."""
    works = works_among(found)
    if not works:
        return found[0] if found else Submission(source, problem=_NOTHING)
    exercises = [each for each in works if each.is_exercise]
    first, *others = *exercises, *(each for each in works if not each.is_exercise)
    if all(other.files.items() <= first.files.items() for other in others):
        return first
    listed = ", ".join(each.folder_name for each in works)
    return Submission(source, problem=f"it holds several solutions: {listed}; grade one by itself")
