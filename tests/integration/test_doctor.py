"""`ruzzle kata doctor`, on a machine where all is well and on one where something is broken."""

import io
import os
import re
import sys
import sysconfig
import tempfile

import pytest

from ruzzle.dojo import doctor
from ruzzle.dojo.katas import create
from ruzzle.user_code.worker import process
from tests.exercises import write

SCRIPTS = sysconfig.get_path("scripts")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Put a package of one module ahead of those that are really installed."""
    site = tmp_path / "site"
    site.mkdir()
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)

    def write(name, source="", version="1.0", is_plugin=False):
        module = name.replace("-", "_")
        about = site / f"{module}-{version}.dist-info"
        about.mkdir()
        (about / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
        if is_plugin:
            (about / "entry_points.txt").write_text(f"[pytest11]\n{module} = {module}\n")
        (site / f"{module}.py").write_text(source)
        monkeypatch.syspath_prepend(site)

    return write


def needing(monkeypatch, *packages, python=">=3.11"):
    monkeypatch.setattr(doctor, "_requirements", lambda: (python, list(packages)))


def verdicts(report):
    return {subject: mark for mark, subject in re.findall(r"(?m)^(ok|FAIL) +(.+?)  ", report)}


def test_all_is_well_outside_any_exercise(ruzzle, tmp_path):
    run = ruzzle("kata", "doctor", env={"PATH": SCRIPTS + os.pathsep + os.environ["PATH"]})
    assert (run.returncode, run.stderr) == (0, ""), run.stdout
    assert list(verdicts(run.stdout).values()) == ["ok"] * 6
    assert list(tmp_path.iterdir()) == []


def test_it_runs_without_pytest_bdd(ruzzle, install):
    install("pytest-bdd", "raise ImportError('cut short')", "9.0.1")
    run = ruzzle("kata", "doctor")
    assert (run.returncode, run.stderr) == (1, "")
    marks = verdicts(run.stdout)
    assert (marks["Packages"], marks["Worker"]) == ("FAIL", "ok")
    assert "pytest-bdd cannot be imported: ImportError: cut short" in run.stdout
    assert "pytest fails: " in run.stdout
    assert '--force-reinstall "pytest-bdd<10,>=9.0.1"' in run.stdout


def test_a_python_that_is_not_supported(monkeypatch):
    needing(monkeypatch, python=">=4")
    assert "Install a Python >=4" in doctor.check_python().mend


def test_a_pytest_that_is_too_new(install):
    install("pytest", version="99.0")
    found, mend = doctor.check_packages()
    assert "pytest 99.0 is not <" in found
    assert '"pytest<' in mend


def test_a_missing_package_is_named_but_not_a_missing_extra(monkeypatch):
    needing(monkeypatch, "not-here>=2", "nor-this; extra == 'fast'")
    found, mend = doctor.check_packages()
    assert found == "not-here is missing"
    assert mend.endswith(' "not-here>=2"')


def test_a_package_that_ends_the_process(install, monkeypatch):
    needing(monkeypatch, "crasher")
    install("crasher", "import os; os._exit(7)")
    assert doctor.check_packages().found == "crasher cannot be imported: exit status 7"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("import long_gone", "No module named 'long_gone'"),
        ("def pytest_collection_modifyitems(items): items.reverse()", "out of order"),
    ],
)
def test_a_plugin_that_breaks_the_scenarios(install, source, reason):
    install("pytest-harmless", is_plugin=True)
    install("pytest-harmful", source, is_plugin=True)
    found, mend = doctor.check_plugins()
    assert reason in found
    assert re.search("uninstall .*pytest-harmful", mend)


def test_no_pytest_on_the_path(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    found, mend = doctor.check_pytest_command()
    assert found == "there is none on PATH"
    assert SCRIPTS in mend
    assert mend.endswith(" -m pytest")


def test_the_pytest_of_another_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", SCRIPTS, prepend=os.pathsep)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    found, mend = doctor.check_pytest_command()
    assert found.endswith("belongs to another environment")
    assert mend


def test_a_pytest_that_does_not_run(install, monkeypatch):
    monkeypatch.setenv("PATH", SCRIPTS, prepend=os.pathsep)
    install("pluggy", "raise ImportError")
    assert doctor.check_pytest_command().found.endswith("does not run")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_console_without_arrows(monkeypatch, encoding):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    found, mend = doctor.check_encoding()
    assert found.startswith(encoding)
    assert "UTF-8" in mend


@pytest.mark.parametrize("start", ["raise SystemExit(5)", "import time; time.sleep(60)"])
def test_a_worker_that_dies_or_hangs(monkeypatch, start):
    monkeypatch.setattr(process, "_START", start)
    monkeypatch.setattr(doctor, "_LONGEST_WAIT", 0.5)
    found, mend = doctor.check_worker()
    assert found.startswith("no answer")
    assert "--rung-limit=0" in mend


def test_no_temporary_folder_and_no_packaging_stop_only_their_own_checks(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    monkeypatch.setitem(sys.modules, "packaging.requirements", None)
    findings = dict(doctor.examine())
    assert findings["Packages"].mend.endswith(" packaging")
    assert "TMPDIR" in findings["pytest plugins"].mend
    assert not findings["Worker"].mend


SMOKE = "[pytest]\nmarkers = smoke\n"


def test_a_pytest_ini_that_hides_the_course_s_settings_is_named(ruzzle, tmp_path):
    create(tmp_path, "bdd")
    write(tmp_path, {"pytest.ini": SMOKE})
    run = ruzzle("kata", "doctor", cwd=tmp_path / "steps")
    assert (run.returncode, verdicts(run.stdout)["This exercise"]) == (1, "FAIL")
    assert "from pytest.ini, and cannot import solution.py" in run.stdout
    assert "All is well" not in run.stdout


@pytest.mark.parametrize(
    ("kata", "files", "found", "is_well"),
    [
        ("bdd", {"solution.py": "def ("}, "settings from pyproject.toml", True),
        ("bdd", {"pytest.ini": f"{SMOKE}pythonpath = ."}, "settings from pytest.ini", True),
        ("bdd", {"pytest.ini": "markers = smoke"}, "pytest.ini:1: no section header", False),
        ("ruzzle", {"solution.py": "def ("}, "settings from pytest.ini", True),
        ("ruzzle", {"pytest.ini": SMOKE}, "from pytest.ini, and finds no test", False),
    ],
)
def test_an_exercise_s_settings_are_checked_and_not_its_code(
    tmp_path, monkeypatch, kata, files, found, is_well
):
    create(tmp_path, kata)
    write(tmp_path, files)
    monkeypatch.chdir(tmp_path)
    before = set(tmp_path.rglob("*"))
    finding = doctor.check_exercise()
    assert (found in finding.found, not finding.mend) == (True, is_well), finding
    assert set(tmp_path.rglob("*")) == before
