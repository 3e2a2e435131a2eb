"""What tests/conftest.py does for `make test`, whose workers run tests side by side."""

import shutil

import pytest

from tests.exercises import run_pytest, write
from tools.oracle import ROOT

USES_THE_FOLDER = """
    import os, time
    from pathlib import Path

    def build(folder):
        with open("builders.txt", "a") as builders:
            print(os.getpid(), file=builders)
        time.sleep(0.5)
        (folder / "page").write_text("whole")

    def test_it(built_once):
        assert (built_once("site", build) / "page").read_text() == "whole"
        Path(f"user-{os.getpid()}").touch()
"""


@pytest.fixture
def suite(tmp_path):
    pytest.importorskip("xdist")
    write(tmp_path, {"pytest.ini": "[pytest]\naddopts = --dist=loadfile --no-loadscope-reorder"})
    (tmp_path / "tests").mkdir()
    shutil.copy(ROOT / "tests/conftest.py", tmp_path / "tests")
    return tmp_path


def test_two_workers_share_a_folder_that_is_built_once(suite):
    write(suite, {"tests/test_a.py": USES_THE_FOLDER, "tests/test_b.py": USES_THE_FOLDER})
    run = run_pytest(suite, "-n2", f"--basetemp={suite / 'temporary'}")
    assert run.returncode == 0, run.stdout
    assert len(list(suite.glob("user-*"))) == 2
    assert len((suite / "builders.txt").read_text().split()) == 1


def test_a_worker_takes_the_slow_folders_first(suite):
    slowest_first = ["tests/integration/dojo/test_c.py", "tests/browser/test_b.py", "a/test_a.py"]
    write(suite, dict.fromkeys(slowest_first, "def test_it(): pass"))
    lines = run_pytest(suite, "-n1", "-v").stdout.splitlines()
    passed = [line.split()[-1] for line in lines if "PASSED" in line]
    assert passed == [f"{file}::test_it" for file in slowest_first]
