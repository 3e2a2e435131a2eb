"""The command when its streams fail or it is told to stop, and `make` with an old Python."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

RUZZLE = [sys.executable, "-m", "ruzzle"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


@pytest.fixture(params=["closed pipe", "full disk"])
def broken_stream(request):
    if request.param == "closed pipe":
        reader, writer = os.pipe()
        os.close(reader)
    elif sys.platform == "linux":
        writer = os.open("/dev/full", os.O_WRONLY)
    else:
        pytest.skip("needs /dev/full")
    yield writer
    os.close(writer)


@pytest.mark.parametrize(
    ("arguments", "status", "output"),
    [
        (["score", "--file=-"], 2, "cats\t1\t6\ntacs\t1\t6\n"),
        (["solve", "cα/at", "--format=plain"], 0, "cat\n"),
        (["solve", "--no-such-option"], 2, ""),
    ],
)
def test_a_broken_stderr_changes_no_result(tmp_path, broken_stream, arguments, status, output):
    (tmp_path / "w.txt").write_text("cat\nx-ray\n")
    run = subprocess.run(
        [*RUZZLE, *arguments, "--words=w.txt"],
        input="cats\nab/c\ntacs\n",
        stdout=subprocess.PIPE,
        stderr=broken_stream,
        cwd=tmp_path,
        text=True,
    )
    assert (run.returncode, run.stdout) == (status, output)


@pytest.mark.parametrize("arguments", [["--help"], ["score", "--file=-"]])
def test_a_closed_pipe_is_quiet(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    command, boards = [*RUZZLE, *arguments], b"cats\n" * 5000
    run = subprocess.run(command, input=boards, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (0, b"")


@posix_only
def test_sigterm_stops_the_worker_too(tmp_path):
    (tmp_path / "slow.py").write_text(
        "import os\ndef solve(grid, words):\n    print(os.getpid(), flush=True)\n    9**9**9\n"
    )
    command = [*RUZZLE, "solve", "ca/ts", "--strategy=slow.py"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        worker = psutil.Process(int(process.stderr.readline()))
        process.send_signal(signal.SIGTERM)
        process.wait(30)
        _, left = psutil.wait_procs([worker], timeout=5)
        for survivor in left:
            survivor.kill()
        assert (process.returncode, left) == (-signal.SIGTERM, [])
        assert "Traceback" not in process.stderr.read()


@posix_only
@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_refuses_an_old_python_and_leaves_nothing_behind(tmp_path):
    for name in "Makefile", "pyproject.toml":
        shutil.copy(Path(__file__).parents[2] / name, tmp_path)
    (tmp_path / "old.py").write_text("import sys; sys.version_info = (3, 9); exec(sys.argv[2])")
    command = ["make", "run", f'PYTHON="{sys.executable}" old.py']
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode != 0
    assert "needs Python 3.11" in run.stderr
    assert not (tmp_path / ".venv").exists()
