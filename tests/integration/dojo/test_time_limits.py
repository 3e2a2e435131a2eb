"""Time limits measure the code, and not the machine."""

import subprocess
import sys
import threading
from itertools import count
from time import sleep

import psutil
import pytest

from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.judge import judge
from ruzzle.user_code.failures import TimeLimitError
from ruzzle.user_code.runner import Runner
from ruzzle.user_code.worker.process import Process
from tests.exercises import right_solution, run_pytest, write

linux_only = pytest.mark.skipif(not psutil.LINUX, reason="pins processes to one core")
WORK = """
import time
start = time.process_time()
while time.process_time() < start + {}: pass
"""


@pytest.fixture
def runner():
    with Runner(is_fair=True) as runner:
        yield runner


def worker_of(runner):
    return psutil.Process(runner.call(eval, "__import__('os').getpid()", {}, seconds=60))


@linux_only
def test_waiting_for_a_busy_processor_is_not_counted(runner):
    core = psutil.Process().cpu_affinity()[:1]
    worker_of(runner).cpu_affinity(core)
    loop = [sys.executable, "-S", "-c", "while True: pass"]
    rivals = [subprocess.Popen(loop) for _ in range(10)]
    try:
        for rival in rivals:
            psutil.Process(rival.pid).cpu_affinity(core)
        assert runner.call(exec, WORK.format(0.3), {}, seconds=1) is None
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()


def test_a_suspended_process_is_not_blamed(runner):
    worker = worker_of(runner)
    pause = threading.Thread(
        target=lambda: (sleep(0.1), worker.suspend(), sleep(3), worker.resume())
    )
    pause.start()
    assert runner.call(exec, WORK.format(0.4), {}, seconds=1) is None
    pause.join()


@pytest.mark.parametrize(
    "code",
    [
        "import time; time.sleep(600)",
        "import time\nwhile True: time.sleep(0.001)",
        "import threading; threading.Event().wait()",
        f"import subprocess; subprocess.run([{sys.executable!r}, '-c', 'while True: pass'])",
    ],
)
def test_code_that_sleeps_waits_or_has_another_process_work_is_stopped(runner, code):
    with pytest.raises(TimeLimitError):
        runner.call(exec, code, {}, seconds=0.3)


def test_a_sleeping_loop_is_stopped_by_a_clock_like_that_of_macos(runner, monkeypatch):
    """That never says that a process sleeps, and its processor time moves at each look."""
    ticks = count(step=1e-5)
    monkeypatch.setattr(Process, "is_asleep", lambda _: False)
    monkeypatch.setattr(Process, "processor_seconds", lambda _: next(ticks))
    with pytest.raises(TimeLimitError):
        runner.call(exec, "import time\nfor _ in range(60): time.sleep(0.5)", {}, seconds=0.3)


@pytest.mark.parametrize("in_process", [False, True])
def test_a_time_out_gives_the_seconds_that_were_really_allowed(monkeypatch, in_process):
    for module in "runner", "worker.stopwatch":
        monkeypatch.setattr(f"ruzzle.user_code.{module}.slowness", lambda: 2.5)
    message = r"Still running after 0\.25 s \(the limit of 0\.1 s, stretched"
    with Runner(in_process=in_process, is_fair=True) as runner:  # noqa: SIM117
        with pytest.raises(TimeLimitError, match=message):
            runner.call(exec, "while True: pass", {}, seconds=0.1)


def test_a_slower_processor_is_allowed_longer(runner, monkeypatch):
    monkeypatch.setattr("ruzzle.user_code.worker.stopwatch.slowness", lambda: 10)
    assert runner.call(exec, WORK.format(0.5), {}, seconds=0.2) is None


def test_a_word_search_that_is_only_slow_hears_nothing_of_paths(dojo):
    slow = right_solution("ruzzle").replace("in words if", "in words if sum(range(9999)) and")
    write(dojo, {"solution.py": slow})
    out = run_pytest(dojo, "-kdictionary", "--rung-limit=0.5").stdout
    assert "only slow" in out
    assert "--rung-limit=60" in out
    assert "12,029,640" not in out


def test_a_file_that_never_finishes_loading_is_waited_for_once(dojo):
    stuck = (
        "print('begun')\nprint('load', file=open('loads.txt', 'a'), flush=True)\nwhile True: pass"
    )
    write(dojo, {"solution.py": stuck})
    news = []
    with new_runner() as runner:
        [red] = judge(Exercise(dojo, "ruzzle"), runner, on_progress=news.append).reds
    assert (dojo / "loads.txt").read_text() == "load\n"
    assert (news[0].running.name, news[0].seconds) == ("Loading the tests", 10)
    assert red.title.startswith("Rung 1 is red")
    assert red.failure.does_not_load
    assert "solution.py, line 3" in red.failure.message
    assert "What is at its top level?" in red.failure.message
    assert red.printed == "begun\n"
