"""Check that this machine can run the kata, and say how to mend what cannot.

What is checked may be broken, so it is imported late, or in another process.
"""

import json
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer
from typing import TYPE_CHECKING, Any, NamedTuple

from ruzzle.dojo.built_in import SHIPPED
from ruzzle.dojo.exercise.folder import MARKER, Exercise
from ruzzle.errors import RuzzleError
from ruzzle.text.shell import install_command, shell_path
from ruzzle.user_code.runner import Runner

if TYPE_CHECKING:
    from packaging.requirements import Requirement

_LONGEST_WAIT = 60.0
# The packages that are imported under another name than their own.
_MODULES = {"gherkin-official": "gherkin", "pyyaml": "yaml"}
_SCENARIOS_IN_ORDER = {
    "order.feature": "Feature: Order\n"
    + "".join(f"  Scenario: {n}\n    Then {n} have run\n" for n in range(10)),
    "test_order.py": """\
from pytest_bdd import parsers, scenarios, then
scenarios("order.feature")
run = []
@then(parsers.parse("{count:d} have run"))
def in_order(count):
    assert len(run) == count, "the scenarios ran out of order"
    run.append(count)
""",
}
_WRITE_PREFIX = "import sys, pathlib; pathlib.Path('prefix').write_text(sys.prefix, 'utf-8')"


class Finding(NamedTuple):
    """What one check found. `mend` says what to do about it, and is empty if all is well."""

    found: str
    mend: str = ""


def examine() -> Iterator[tuple[str, Finding]]:
    """The subject and the finding of each check, as it ends."""
    checks: dict[str, Callable[[], Finding]] = {
        "Python": check_python,
        "Packages": check_packages,
        "pytest plugins": check_plugins,
        "pytest command": check_pytest_command,
        "Console": check_encoding,
        "Worker": check_worker,
    }
    here = Path.cwd()
    if any((folder / MARKER).is_file() for folder in (here, *here.parents)):
        checks["This exercise"] = check_exercise
    for subject, check in checks.items():
        try:
            finding = check()
        except metadata.PackageNotFoundError as error:
            finding = Finding(str(error), "Install ruzzle again.")
        except ImportError as error:  # The checks themselves import only this package late.
            finding = Finding(str(error), install_command("packaging", force=True))
        except OSError as error:
            finding = Finding(str(error), "Free some disk, or set TMPDIR to a folder of your own.")
        yield subject, finding


def check_python() -> Finding:
    """Whether this Python is one that ruzzle supports."""
    from packaging.specifiers import SpecifierSet

    wanted, _ = _requirements()
    version = ".".join(map(str, sys.version_info[:3]))
    found = f"{version} on {platform.system()}, at {sys.executable}"
    if version in SpecifierSet(wanted):
        return Finding(found)
    return Finding(found, f"Install a Python {wanted}, and install ruzzle again with that one.")


def check_packages() -> Finding:
    """Whether each package that ruzzle needs is there, in a supported release, and imports."""
    from packaging.requirements import Requirement

    listed = map(Requirement, _requirements()[1])
    needed = [each for each in listed if not each.marker or each.marker.evaluate({"extra": ""})]
    with ThreadPoolExecutor() as pool:
        faults = [fault for fault in pool.map(_fault_of, needed) if fault]
    if faults:
        found = "\n".join(fault.found for fault in faults)
        mend = "\n".join(fault.mend for fault in faults)
        return Finding(found, mend)
    versions = (f"{name} {metadata.version(name)}" for name in ("pytest", "pytest-bdd"))
    return Finding(f"{', '.join(versions)} and {len(needed) - 2} more")


def check_plugins() -> Finding:
    """Whether scenarios run, and in order, beside the other pytest plugins that are installed."""
    points = metadata.entry_points(group="pytest11")
    others = ", ".join(sorted({point.dist.name for point in points if point.dist} - {"pytest-bdd"}))
    with _scratch(_SCENARIOS_IN_ORDER) as folder:
        failure = _failure_of(
            [sys.executable, "-m", "pytest", "-qx", "--tb=line", "--color=no"], folder
        )
    if not failure:
        return Finding(f"scenarios run beside {others}" if others else "none that could interfere")
    mend = "Mend the packages, and unset any variable whose name starts with PYTEST_."
    if others:
        mend += (
            f"\nIf that is not it, uninstall {others}, or give ruzzle an environment of its own."
        )
    return Finding(f"pytest fails: {failure}", mend)


def check_pytest_command() -> Finding:
    """Whether typing `pytest` runs it in this environment, where it can import ruzzle."""
    if command := shutil.which("pytest"):
        with _scratch({"conftest.py": _WRITE_PREFIX}) as folder:
            _failure_of([os.path.abspath(command)], folder, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
            if not (folder / "prefix").exists():
                return Finding(f"{command} does not run", _how_to_reach_pytest())
            if Path((folder / "prefix").read_text("utf-8")).samefile(sys.prefix):
                return Finding(command)
    found = f"{command} belongs to another environment" if command else "there is none on PATH"
    return Finding(found, _how_to_reach_pytest())


def check_encoding() -> Finding:
    """Whether standard output can show the arrows, bars and letters that ruzzle prints."""
    encoding = sys.stdout.encoding
    try:
        "↗█èї".encode(encoding)
    except UnicodeEncodeError:
        mend = "Set the terminal to UTF-8, and the variable PYTHONIOENCODING to utf-8."
        return Finding(f"{encoding} lacks the arrows and some letters", mend)
    return Finding(encoding)


def check_worker() -> Finding:
    """Whether the process that runs a learner's code starts and answers."""
    with Runner() as runner:
        give_up = Timer(_LONGEST_WAIT, runner.cancel)
        give_up.start()
        try:
            runner.call(os.getpid, seconds=None)
        except (OSError, RuzzleError) as error:
            mend = (
                f"Let {sys.executable} start other processes: security software may forbid it.\n"
                "Until then, `pytest --rung-limit=0` runs the ladder without one."
            )
            return Finding(f"no answer: {error}", mend)
        finally:
            give_up.cancel()
    return Finding("a process for your code starts and answers")


def check_exercise() -> Finding:
    """Whether plain `pytest` finds the tests and the solution, with the settings that it reads.

    Whether the learner's code is right, or even loads, is for the judge to say.
    """
    try:
        exercise = Exercise.around(Path.cwd())
        assert exercise
        exercise.check_solution_is_there()
    except RuzzleError as error:
        return Finding(str(error), "Mend that file.")
    with _scratch({}) as scratch:
        report = scratch / "report.json"
        # -P keeps the folder off the import path, as the `pytest` command does.
        probe = [sys.executable, "-P", "-B", "-m", "ruzzle.dojo.doctor_probe", str(report)]
        failure = _failure_of(probe, exercise.folder)
        seen = json.loads(report.read_bytes()) if report.exists() else {}
    if "settings" not in seen:
        mend = "Mend any fault above, and then the file that this names."
        return Finding(f"pytest stops here: {failure}", mend)
    return _finding_on_settings(exercise.folder, seen)


def _finding_on_settings(folder: Path, seen: dict[str, Any]) -> Finding:
    """What to make of the probe's report. A fact that pytest never reached is no fault."""
    settings = os.path.relpath(seen["settings"], folder) if seen["settings"] else "no file"
    found = f"pytest takes its settings from {settings}"
    mend = (
        "pytest reads only one file of settings.\n"
        "If you added that file, move what it says into the\n"
        "exercise's pytest.ini or pyproject.toml, and delete it.\n"
        "If not, copy it from a new exercise (`ruzzle kata init`)."
    )
    if seen.get("finds_tests") is False:
        return Finding(f"{found}, and finds no test", mend)
    if seen.get("finds_solution") is False:
        return Finding(f"{found}, and cannot import solution.py", mend)
    return Finding(found)


def _requirements() -> tuple[str, list[str]]:
    """The versions of Python that ruzzle supports, and the packages that it needs.

    A checkout's own list is read, since it may have changed after ruzzle was installed.
    """
    if (settings := SHIPPED / "pyproject.toml").exists():
        project = tomllib.loads(settings.read_text("utf-8"))["project"]
        return project["requires-python"], project["dependencies"]
    installed = metadata.distribution("ruzzle-kata")
    return installed.metadata["Requires-Python"], installed.requires or []


def _fault_of(package: "Requirement") -> Finding | None:
    """What is wrong with one package that ruzzle needs, or None if nothing is."""
    try:
        version = metadata.version(package.name)
    except metadata.PackageNotFoundError:
        return Finding(f"{package.name} is missing", install_command(str(package)))
    if not package.specifier.contains(version, prereleases=True):
        found = f"{package.name} {version} is not {package.specifier}"
        return Finding(found, install_command(str(package), force=True))
    module = _MODULES.get(package.name, package.name.replace("-", "_"))
    if failure := _failure_of([sys.executable, "-P", "-c", f"import {module}"]):
        found = f"{package.name} cannot be imported: {failure}"
        return Finding(found, install_command(str(package), force=True))
    return None


def _how_to_reach_pytest() -> str:
    scripts = sysconfig.get_path("scripts")
    python = shell_path(Path(sys.executable))
    return (
        f"Activate this environment, or put {scripts} first on PATH.\n"
        f"Or, in place of `pytest`, type: {python} -m pytest"
    )


def _failure_of(command: list[str], folder: Path | None = None, **variables: str) -> str:
    """The line that best says why a command failed, or nothing if it did not."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_LONGEST_WAIT,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    if done.returncode == 0:
        return ""
    lines = (done.stdout + done.stderr).decode("utf-8", "replace").splitlines()
    errors = [line for line in lines if "error: " in line.lower()]
    return errors[-1].strip() if errors else f"exit status {done.returncode}"


@contextmanager
def _scratch(files: dict[str, str]) -> Iterator[Path]:
    """A folder with these files, in which pytest reads no settings from further up."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        for file, text in (files | {"pytest.ini": ""}).items():
            Path(name, file).write_text(text, "utf-8")
        yield Path(name)
