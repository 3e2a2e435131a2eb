import os
import subprocess
import sys
from time import monotonic, sleep

import psutil
import pytest

from ruzzle.text.files import MB
from ruzzle.user_code.failures import MemoryLimitError, UserCodeError
from ruzzle.user_code.runner import Runner


def run(runner, code):
    return runner.call(eval, code, {}, seconds=30)


def start_a_child(runner):
    command = [sys.executable, "-c", "import time; time.sleep(60)"]
    return run(runner, f"__import__('subprocess').Popen({command!r}).pid")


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
    with Runner() as runner:
        run(runner, "len(b'x' * (100 << 20))")
        assert 100 * MB < runner.peak_memory < 170 * MB
        runner.stop()
        run(runner, "0")
        assert 0 < runner.peak_memory < 70 * MB


def test_the_memory_of_a_child_process_counts():
    code = "held = b'x' * (100 << 20); import time; time.sleep(60)"
    with Runner(100 * MB) as runner, pytest.raises(MemoryLimitError):
        runner.call(subprocess.call, [sys.executable, "-c", code], seconds=30)


def test_a_child_process_does_not_outlive_a_crash():
    with Runner() as runner:
        child = psutil.Process(start_a_child(runner))
        runner.call(sleep, 0.4, seconds=30)
        with pytest.raises(UserCodeError, match="exit status 3"):
            runner.call(os._exit, 3, seconds=30)
        assert ends(child)


def test_an_endless_loop_does_not_outlive_a_parent_that_is_killed():
    script = """
from ruzzle.user_code.runner import Runner
loop = "import os\\nprint(os.getpid())\\nwhile True: pass"
Runner().call(exec, loop, {}, seconds=None)
"""
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        looping = psutil.Process(int(parent.stderr.readline()))
        parent.kill()
    assert ends(looping)
