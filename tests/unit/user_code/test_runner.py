import os
import re
import subprocess
import sys
from operator import call
from time import sleep

import psutil
import pytest

from ruzzle.text.files import MB
from ruzzle.user_code.failures import MemoryLimitError, TimeLimitError, UserCodeError
from ruzzle.user_code.runner import Call, Runner, loading
from tests.exercises import has_ended


def run(runner, code):
    return runner.call(eval, code, {}, seconds=30)


def start_a_child(runner):
    command = [sys.executable, "-c", "import time; time.sleep(60)"]
    return run(runner, f"__import__('subprocess').Popen({command!r}).pid")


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
        assert has_ended(child)


@pytest.mark.parametrize("in_process", [False, True])
def test_a_failure_is_explained_the_same_way_in_either_process(tmp_path, in_process):
    (tmp_path / "mine.py").write_text("def stuck():\n    while True: pass\ndef bad():\n    1 / 0")
    with Runner(in_process=in_process) as runner:
        with pytest.raises(UserCodeError, match=r"line 4, in bad:\n    1 / 0\nZeroDivisionError"):
            runner.ask(f"{tmp_path / 'mine.py'}:bad", call, seconds=30)
        with pytest.raises(TimeLimitError, match=r"Still running after 0\.2 s"):
            runner.ask(f"{tmp_path / 'mine.py'}:stuck", call, seconds=0.2)


@pytest.mark.parametrize("in_process", [False, True])
def test_calls_in_turn_have_a_limit_each_and_end_at_a_failure(tmp_path, in_process):
    (tmp_path / "good.py").write_text("print('loaded')")
    (tmp_path / "stuck.py").write_text("while True: pass")
    good = loading(str(tmp_path / "good.py"), 30)
    stuck = loading(str(tmp_path / "stuck.py"), 30)._replace(seconds=0.2)
    last = Call(print, ("last",), 30)
    with Runner(in_process=in_process, keep_output=True) as runner:
        slow_then_quick = [good, Call(sleep, (0.5,), 30), Call(abs, (-2,), 0.4)]
        assert runner.call_in_turn(slow_then_quick) == 2
        with pytest.raises(UserCodeError, match="ZeroDivisionError") as failed:
            runner.call_in_turn([good, Call(divmod, (1, 0), 30), last])
        assert not failed.value.while_loading
        assert runner.call(abs, -3, seconds=30) == 3
        assert runner.take_output() == "loaded\nloaded\n"
        with pytest.raises(TimeLimitError, match=r"after 0\.2 s") as stopped:
            runner.call_in_turn([stuck, last])
        assert stopped.value.while_loading


def test_each_worker_gets_the_variables_that_were_asked_for():
    with Runner(environment={"FOR_THE_WORKER": "yes"}) as runner:
        for _ in range(2):
            assert runner.call(os.getenv, "FOR_THE_WORKER", seconds=30) == "yes"
            runner.stop()


def test_output_is_kept_call_by_call_and_only_its_ends():
    with Runner(keep_output=True) as runner:
        run(runner, "print('one')")
        assert runner.take_output() == "one\n"
        run(runner, "print('<' + 'x' * 10**7 + '>')")
        kept = runner.take_output()
    assert re.fullmatch(r"<x+\n\.\.\.\nx+>\n", kept)
    assert len(kept) < 20_000


def test_one_long_call_into_c_does_not_outlive_a_parent_that_is_killed():
    script = """
from ruzzle.user_code.runner import Runner
loop = "import os\\nprint(os.getpid())\\nsum(range(10**15))"
Runner().call(exec, loop, {}, seconds=None)
"""
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        looping = psutil.Process(int(parent.stderr.readline()))
        parent.kill()
    assert has_ended(looping)


@pytest.mark.parametrize("in_process", [False, True])
def test_a_loop_that_is_stopped_as_it_jumps_back_has_a_line(tmp_path, in_process):
    code = "def stuck():\n    for n in range(10**12):\n        if n >= 0:\n            n = 0\n"
    (tmp_path / "mine.py").write_text(code)
    with Runner(in_process=in_process) as runner, pytest.raises(TimeLimitError) as stop:
        runner.ask(f"{tmp_path / 'mine.py'}:stuck", call, seconds=0.2)
    assert re.search(r"line [234], in stuck:\n    (for|if|n = 0)", str(stop.value))
