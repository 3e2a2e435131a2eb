import os
import sys
import threading
from time import sleep

import psutil
import pytest

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.folder import Exercise
from tests.exercises import has_ended, write
from tests.watching import Watch

NOTHING = "def solve(grid, words): return []"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a pty or POSIX signals")


@pytest.fixture
def watch(dojo):
    started = []
    yield lambda **how: started.append(Watch(dojo, **how)) or started[0]
    started[0].end()


def test_each_save_gets_a_verdict_with_the_code_and_the_steps_loaded_afresh(dojo, watch):
    watching = watch()
    assert "Rung 1 is red" in watching.screen()
    write(dojo, {"solution.py": NOTHING})
    assert "Rung 2 is red" in watching.screen()
    steps = dojo / "steps/ladder.py"
    steps.write_text(steps.read_text("utf-8").replace(") == []", ") == ['x']"), "utf-8")
    assert "expected:   'x'" in watching.screen()


def test_a_save_cancels_the_climb_under_way(dojo, watch):
    write(dojo, {"solution.py": "def solve(grid, words):\n    while True: pass"})
    watching = watch()
    watching.until("Climbing")
    write(dojo, {"solution.py": NOTHING})
    assert "Rung 2 is red" in watching.screen()


def test_a_solution_that_writes_a_file_climbs_once(dojo, watch):
    write(dojo, {"solution.py": "def solve(g, w): open('debug.txt', 'a').write('x'); return []"})
    watching = watch()
    watching.screen()
    written = (dojo / "debug.txt").read_text()
    sleep(3)
    assert watching.lines.empty()
    assert (dojo / "debug.txt").read_text() == written


@posix_only
def test_the_keys(dojo, watch):
    keyboard, terminal = os.openpty()
    watching = watch(stdin=terminal)
    watching.screen()
    for key, answer in ("h", "simplest list"), ("h", "    return []"), ("l", "->   1 An empty"):
        os.write(keyboard, key.encode())
        watching.until(answer)
    os.write(keyboard, b"r")
    watching.until("Rung 1 is red")
    os.write(keyboard, b"q")
    assert watching.process.wait(30) == 0


@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_no_process_outlives_it(dojo, watch, how):
    stuck = "def solve(grid, words):\n    open('begun', 'w').close()\n    sum(range(10**15))"
    write(dojo, {"solution.py": stuck})
    watching = watch()
    for _ in range(600):
        sleep(0 if (dojo / "begun").exists() else 0.1)
    family = psutil.Process(watching.process.pid).children(recursive=True)
    assert len(family) >= 2
    getattr(watching.process, how)()
    assert all(map(has_ended, family))


@posix_only
def test_a_save_is_noticed_in_any_file_and_odd_names_do_not_stop_it(dojo, watch, tmp_path_factory):
    (dojo / "_lib").symlink_to(tmp_path_factory.mktemp("elsewhere"))
    reading = "def solve(grid, words): return open('_lib/answer.js').read().split()"
    write(dojo, {"solution.py": reading, "_lib/answer.js": ""})
    watching = watch()
    assert "Rung 2 is red" in watching.screen()
    if sys.platform == "linux":
        (dojo / os.fsdecode(b"\xff.py")).touch()
        assert "Rung 2 is red" in watching.screen()
    write(dojo, {"_lib/answer.js": "a"})
    assert "Rung 1 is red" in watching.screen()


def test_saves_that_come_faster_than_verdicts_still_get_one(dojo, watch):
    watching, stop = watch(), threading.Event()
    watching.screen()

    def autosave():
        while not stop.wait(0.3):
            write(dojo, {"new.tmp": f"import time\ntime.sleep(0.4)\n{NOTHING}"})
            os.replace(dojo / "new.tmp", dojo / "solution.py")

    threading.Thread(target=autosave, daemon=True).start()
    try:
        assert "Rung 2 is red" in watching.until("You have saved since")
    finally:
        stop.set()


def test_a_data_file_that_is_saved_during_a_climb_is_judged(dojo, watch):
    waits_for_the_save = """
        import time
        from pathlib import Path

        def solve(grid, words):
            found = Path("found.txt").read_text().split()
            while not Path("found.txt").read_text():
                time.sleep(0.05)
            return found
    """
    write(dojo, {"solution.py": waits_for_the_save, "found.txt": ""})
    watching = watch()
    watching.until("Rung 1: ")
    write(dojo, {"found.txt": "z"})
    assert "Rung 1 is red" in watching.screen()


def test_a_change_of_settings_holds_at_once(dojo, watch):
    write(dojo, {"solution.py": NOTHING, "check_it.py": "def test_it(): assert False"})
    watching = watch()
    assert "test_it in check_it.py is not run" in watching.screen()
    sleep(2)
    with open(dojo / "pytest.ini", "a") as settings:
        settings.write("python_files = check_*.py\n")
    assert "A test is red: test_it" in watching.screen()


def stays_quiet(watching, log):
    """Whether nothing more is shown or logged, once a verdict is on the screen."""
    size = log.stat().st_size
    sleep(3)
    return watching.lines.empty() and log.stat().st_size == size


WRITES_BY_ANOTHER_PROGRAM = """
    import subprocess, sys

    def solve(grid, words):
        subprocess.run([sys.executable, "-S", "-c", {!r}], check=True)
        return []
"""


@pytest.mark.parametrize(
    "writing",
    [
        "open('trace.jsonl', 'a').write('x')",
        "open('older.jsonl', 'a').write('x')",
        "import time; open(f'trace-{time.time_ns()}', 'w')",
        "open(r'FOLDER/trace.jsonl', 'a').write('x')",
    ],
)
def test_what_another_program_writes_does_not_make_it_loop(dojo, watch, writing):
    solution = WRITES_BY_ANOTHER_PROGRAM.format(writing.replace("FOLDER", dojo.as_posix()))
    write(dojo, {"solution.py": solution, "older.jsonl": "from an earlier run"})
    watching = watch()
    assert "Rung 2 is red" in watching.screen()
    assert stays_quiet(watching, dojo / history.LOG)
    [(_, files)] = history.with_files(history.read_log(Exercise(dojo, "ruzzle")))
    assert [name for name in files if name.startswith("trace")] == []


@pytest.mark.parametrize("first", ["", "import subprocess; subprocess.run(['sleep', '0.1'])"])
@posix_only
def test_it_ends_on_the_verdict_of_the_last_of_several_quick_saves(solved, watch, first):
    right = (solved / "solution.py").read_text()
    reading = f"{first}\nassert open('reach.txt').read() != 'broken'\n"
    write(solved, {"solution.py": reading + right, "reach.txt": "1"})
    watching = watch()
    assert "3 of 3 green" in watching.screen()
    for value in "2", "3", "4", "broken":
        write(solved, {"reach.txt": value})
        sleep(0.15)
    watching.until("+ broken")
    watching.screen()
    assert stays_quiet(watching, solved / history.LOG)


@posix_only
def test_with_a_keyboard_it_rests_on_green_until_n_is_pressed(dojo, watch, ruzzle):
    keyboard, terminal = os.openpty()
    watching = watch(stdin=terminal)
    watching.screen()
    write(dojo, {"solution.py": NOTHING})
    screen = watching.screen()
    assert "Rung 1 is green" in screen
    assert "press n" in screen
    assert "Rung 2" not in screen
    write(dojo, {"solution.py": NOTHING.replace("[]", "list()")})
    assert "~ refactored" in watching.screen()
    os.write(keyboard, b"n")
    assert "Rung 2 is red" in watching.screen()
    assert "\nRG~R\n" in ruzzle("kata", "log").stdout


def test_a_slow_rung_is_named_with_its_limit(dojo, watch):
    write(dojo, {"solution.py": "def solve(grid, words):\n    while True: pass"})
    assert "Watching" not in watch().until("Rung 1: An empty word set finds nothing (time limit ")
