"""Run pytest on an exercise, wherever a Runner runs code, and leave nothing of it behind there."""

import gc
import linecache
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ruzzle.dojo.exercise.folder import MARKER, SOLUTION, Exercise
from ruzzle.user_code.imports import forget_listings
from ruzzle.user_code.runner import MEMORY_LIMIT, Runner, Sink

if TYPE_CHECKING:
    from ruzzle.dojo.bdd.session import TestRun


class Job(NamedTuple):
    """What to do once pytest has collected the tests. `work` sends its results through the run."""

    work: Callable[["TestRun"], None]
    rung_limit: float | None = None
    arguments: tuple[str, ...] = ()


def new_runner(in_process: bool = False, environment: dict[str, str] | None = None) -> Runner:
    """A runner for pytest. The learner's code has one of its own, which meets its limit first."""
    return Runner(
        MEMORY_LIMIT * 5 // 4, in_process, keep_output=True, is_fair=True, environment=environment
    )


def drive(exercise: Exercise, runner: Runner, job: Job, on_item: Callable[[Any], None]) -> None:
    """Have a runner do a job on an exercise, and pass on each thing that the job sends."""
    _delete_bytecode(exercise)
    runner.run(_run_pytest, exercise, job, on_item=on_item)


def warm_up(exercise: Exercise, runner: Runner) -> None:
    """Have a runner do now all that needs none of the learner's code."""
    runner.call(_warm_up, exercise, runner.in_process, seconds=None)


def _run_pytest(sink: Sink, exercise: Exercise, job: Job) -> None:
    with _restored_afterwards(exercise.folder.absolute()):
        from ruzzle.dojo.bdd.session import TestRun

        TestRun(sink, job.work, job.rung_limit).main(job.arguments)


def _warm_up(exercise: Exercise, in_process: bool) -> None:
    with _restored_afterwards(exercise.folder.absolute()):
        from ruzzle.dojo.bdd.warming import warm_up

        warm_up(in_process)
        import_module("ruzzle.dojo.judge")  # It has the job that is to come.
        gc.freeze()


def _delete_bytecode(exercise: Exercise) -> None:
    """Delete cached bytecode: Python trusts it by size and whole seconds, and can miss an edit."""
    files = exercise.files() if (exercise.folder / MARKER).exists() else {}
    for folder in {(exercise.folder / name).parent for name in files if name.endswith(".py")}:
        for file in folder.glob("__pycache__/*.pyc"):
            with suppress(OSError):
                file.unlink()


@contextmanager
def _restored_afterwards(folder: Path) -> Iterator[None]:
    """Work in an exercise's folder. Afterwards, forget the modules that were imported from it."""
    path = list(sys.path)
    modules = set(sys.modules)
    bytecode = sys.dont_write_bytecode
    # `python -m ruzzle` puts its own folder on the path, and that may be another exercise.
    sys.path[:] = [entry for entry in path if not _is_another_exercise(Path(entry), folder)]
    os.environ.pop("PYTEST_ADDOPTS", None)
    # pytest and its plugins load far sooner from cached bytecode.
    sys.dont_write_bytecode = bool(sys.flags.dont_write_bytecode)
    try:
        with chdir(folder):
            yield
    finally:
        for name in set(sys.modules) - modules:
            if _is_from(folder, name):
                del sys.modules[name]
        sys.path[:] = path
        sys.dont_write_bytecode = bytecode
        linecache.clearcache()
        forget_listings(str(folder.resolve()))


def _is_another_exercise(entry: Path, folder: Path) -> bool:
    """Whether a folder on the import path has a solution that would be taken for this one's."""
    has_solution = os.path.isfile(entry / SOLUTION) and not os.path.isdir(entry / "ruzzle/dojo")
    return has_solution and entry.resolve() != folder.resolve()


def _is_from(folder: Path, module: str) -> bool:
    """Whether a loaded module is the learner's, and not a library in an environment there."""
    file = vars(sys.modules[module]).get("__file__")
    top = module.partition(".")[0]
    if not file:
        return (folder / top).is_dir()
    in_folder = Path(file).is_relative_to(folder) or Path(file).is_relative_to(folder.resolve())
    return in_folder and top != "ruzzle" and "-packages" not in file
