import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing, nullcontext
from importlib.util import find_spec
from unittest.mock import MagicMock

import pytest

if not find_spec("hypothesis"):
    # With the base install the property tests skip, and the other tests in their files still run.
    skip = pytest.mark.skip("could not import 'hypothesis'")
    stub = sys.modules["hypothesis"] = MagicMock(given=lambda *_, **__: skip)
    stub.settings.return_value = stub.example.return_value = lambda test: test

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

# A shell starts background jobs deaf to Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The tests start thousands of Pythons. With no bytecode, each would compile ruzzle and pytest's
# plugins afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# A pytest that a test starts is a learner's own, and none of our workers.
for name in "PYTEST_XDIST_WORKER", "PYTEST_XDIST_WORKER_COUNT", "PYTEST_XDIST_TESTRUNUID":
    os.environ.pop(name, None)

SLOWEST_FIRST = [
    "tests/integration/dojo/",
    "tests/browser/kata/",
    "tests/released/",
    "tests/integration/",
    "tests/browser/",
]


def is_worker(config):
    """Whether this is one of the processes among which pytest-xdist shares out the tests."""
    return hasattr(config, "workerinput")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Workers take the slow files first, so that none is left alone with one at the end."""

    def turn(item):
        for number, folder in enumerate(SLOWEST_FIRST):
            if item.nodeid.startswith(folder):
                return number
        return len(SLOWEST_FIRST)

    if is_worker(config):
        items.sort(key=turn)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return failed_if_a_package_is_missing((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return failed_if_a_package_is_missing((yield))


def failed_if_a_package_is_missing(report):
    """CI sets RUZZLE_REQUIRE_ALL, so that nothing skips for want of a package or a program."""
    wants = report.skipped and re.search(
        "could not import|needs (node|npm|make)", str(report.longrepr)
    )
    if wants and os.environ.get("RUZZLE_REQUIRE_ALL"):
        report.outcome, report.longrepr = "failed", report.longrepr[2]
    return report


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, pytestconfig):
    """Give a folder that `build(folder)` has filled. Workers share it, so none may change it."""
    shared = tmp_path_factory.getbasetemp()
    lock = nullcontext
    if is_worker(pytestconfig):
        from filelock import FileLock

        # Each worker's temporary folder lies in that of the whole run.
        shared = shared.parent
        lock = FileLock

    def folder_of(name, build):
        folder, done = shared / name, shared / f"{name}.done"
        with lock(shared / f"{name}.lock"):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                build(folder)
                done.touch()
        return folder

    return folder_of


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    """Loading a user's file adds its folder, in which a later test could find the wrong file."""
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.fixture(scope="module")
def warm_ruzzle():
    from tests.warm import WarmRuzzle

    with closing(WarmRuzzle()) as warm:
        yield warm


@pytest.fixture
def ruzzle(request, tmp_path):
    """Run the command as a user would, by default in the test's own empty folder.

    In a test that is marked `warm`, it runs as tests/warm.py says.
    """

    def run(*arguments, stdin="", cwd=tmp_path, env=None):
        arguments = list(map(str, arguments))
        env = {"COLUMNS": "80", "PYTHONIOENCODING": "utf-8", **(env or {})}
        if request.node.get_closest_marker("warm"):
            return request.getfixturevalue("warm_ruzzle").run(arguments, stdin, cwd, env)
        return subprocess.run(
            [sys.executable, "-m", "ruzzle", *arguments],
            input=stdin,
            cwd=cwd,
            env={**os.environ, **env},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
            check=False,
        )

    return run
