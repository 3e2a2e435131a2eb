import os
import subprocess
import sys
from time import monotonic, sleep

import psutil
import pytest

from ruzzle.deadline import Deadline
from ruzzle.files import MB
from ruzzle.own_code import OwnCodeError
from ruzzle.worker import OutOfMemory, Worker


def run(worker, code):
    return worker.call(eval, code, {}, deadline=Deadline(30))


def start_a_child(worker):
    command = [sys.executable, "-c", "import time; time.sleep(60)"]
    return run(worker, f"__import__('subprocess').Popen({command!r}).pid")


def ends(process):
    give_up = monotonic() + 10
    while monotonic() < give_up:
        try:
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        sleep(0.01)
    return False


@pytest.mark.skipif(not psutil.LINUX, reason="elsewhere a brief peak may fall between two looks")
def test_peak_memory_remembers_what_was_freed_and_starts_again_with_the_process():
    with Worker() as worker:
        run(worker, "len(b'x' * (100 << 20))")
        assert 100 * MB < worker.peak_memory < 170 * MB
        worker.stop()
        worker.start()
        assert 0 < worker.peak_memory < 70 * MB


def test_the_memory_of_a_child_process_counts():
    code = "held = b'x' * (100 << 20); import time; time.sleep(60)"
    with Worker(100 * MB) as worker, pytest.raises(OutOfMemory):
        worker.call(subprocess.call, [sys.executable, "-c", code], deadline=Deadline(30))


def test_a_child_process_does_not_outlive_a_crash():
    with Worker() as worker:
        child = psutil.Process(start_a_child(worker))
        worker.call(sleep, 0.4, deadline=Deadline(30))
        with pytest.raises(OwnCodeError, match="exit status 3"):
            worker.call(os._exit, 3, deadline=Deadline(30))
        assert ends(child)


def test_an_endless_loop_does_not_outlive_a_parent_that_is_killed():
    script = """
from ruzzle.deadline import Deadline
from ruzzle.worker import Worker
loop = "import os\\nprint(os.getpid())\\nwhile True: pass"
Worker().call(exec, loop, {}, deadline=Deadline(None))
"""
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        looping = psutil.Process(int(parent.stderr.readline()))
        parent.kill()
    assert ends(looping)
