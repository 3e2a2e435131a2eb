import os
import sys

import pytest

from ruzzle.user_code.failures import TimeLimitError, UserCodeError
from ruzzle.user_code.runner import Runner

IMPORTS = "import logging, multiprocessing, os, pathlib, shutil, sqlite3, subprocess, sys\n"


@pytest.fixture(scope="module", params=["worker", "in process"])
def shared(request):
    with Runner(in_process=request.param == "in process", keep_output=True) as runner:
        yield runner


@pytest.fixture
def runner(shared, tmp_path, monkeypatch):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/old").write_text("old")
    (tmp_path / "old").write_text("old")
    monkeypatch.chdir(tmp_path)
    run(shared, f"os.chdir({str(tmp_path)!r})")
    shared.forget_writes()
    return shared


def run(runner, code, seconds=30):
    runner.call(exec, IMPORTS + code, {}, seconds=seconds)


def written_in(folder, runner):
    inside = [path for path in runner.written if path.startswith(str(folder.resolve()))]
    return {os.path.relpath(path, folder.resolve()).replace(os.sep, "/") for path in inside}


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("pathlib.Path('old').read_text()", set()),
        ("pathlib.Path('new').write_text('')", {"new"}),
        ("open(b'old', 'a').close()", {"old"}),
        ("pathlib.Path('old').touch()", {"old"}),
        ("logging.FileHandler('log').close()", {"log"}),
        ("os.truncate('old', 0)", {"old"}),
        ("os.remove('old')", {"old"}),
        ("os.replace('old', 'new')", {"old", "new"}),
        ("os.rename('lib', 'new')", {"lib/old", "new/old"}),
        ("shutil.copy2('old', 'new')", {"new"}),
        ("shutil.rmtree('lib')", {"lib/old"}),
        ("sqlite3.connect('db').close()", {"db", "db-journal", "db-wal", "db-shm"}),
        ("sqlite3.connect(':memory:').close()", set()),
        ("sqlite3.connect('file:old?mode=ro', uri=True).close()", set()),
    ],
)
def test_what_the_code_writes_is_seen(runner, tmp_path, code, names):
    run(runner, code)
    assert written_in(tmp_path, runner) == names
    assert not runner.started_a_process


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("pathlib.Path('old').read_text()", {"old"}),
        ("pathlib.Path('old').write_text('')", set()),
        ("sqlite3.connect('file:old?mode=ro', uri=True).close()", {"old"}),
    ],
)
def test_what_the_code_reads_is_seen(runner, tmp_path, code, names):
    run(runner, code)
    assert runner.read == {str((tmp_path / name).resolve()) for name in names}


def test_a_file_that_was_forgotten_is_seen_when_it_is_written_again(runner, tmp_path):
    run(runner, "open('new', 'w').close()")
    runner.forget_writes()
    (tmp_path / "by the caller").touch()
    assert runner.written == set()
    run(runner, "open('new', 'w').close()")
    assert written_in(tmp_path, runner) == {"new"}


@pytest.mark.parametrize(
    "code", ["os.system('exit')", "subprocess.run([sys.executable, '-S', '-c', ''])"]
)
def test_starting_a_process_is_seen(runner, code):
    run(runner, code)
    assert runner.started_a_process


@pytest.mark.parametrize("method", ["spawn"] if sys.platform == "win32" else ["spawn", "fork"])
def test_multiprocessing_is_seen_and_its_processes_can_write(tmp_path, method):
    target = f"pathlib.Path({str(tmp_path / 'new')!r}).touch"
    process = f"multiprocessing.get_context({method!r}).Process(target={target})"
    with Runner() as runner:
        run(runner, f"process = {process}; process.start(); process.join()")
    assert runner.started_a_process
    assert (tmp_path / "new").exists()


def test_what_a_worker_inside_the_worker_writes_is_seen_though_both_are_killed(tmp_path):
    inner = f"open({str(tmp_path / 'new')!r}, 'w').close()"
    nested = (
        f"from ruzzle.user_code.runner import Runner\nRunner().call(exec, {inner!r}, seconds=30)"
    )
    with Runner() as runner, pytest.raises(UserCodeError, match="exit status 3"):
        run(runner, f"{nested}\nos._exit(3)")
    assert written_in(tmp_path, runner) == {"new"}
    assert not runner.started_a_process


def test_writes_outlast_the_time_limit(runner, tmp_path):
    with pytest.raises(TimeLimitError):
        run(runner, "open('new', 'w').close()\nwhile True: pass", seconds=1)
    assert written_in(tmp_path, runner) == {"new"}
