import json
import os
import pstats
import shutil
import signal
import subprocess
import sys
from time import monotonic, sleep
from xml.etree import ElementTree

import psutil
import pytest

from ruzzle.strategies import available
from tools.oracle import ROOT, words_on

BOARD, WORDS = "per/lat", ["pea", "peat", "plate", "pelt", "rat", "tap", "zoo", "a"]
RIGHT = words_on(BOARD.split("/"), [word for word in WORDS if len(word) > 1])
# Each behaves on the warm-up's 2x2 grid, to keep the tests quick.
MISBEHAVING = """\
import os, subprocess, sys

def hangs(grid, words):
    yield "pea"
    while grid.width > 2:
        pass

def raises(grid, words):
    yield "pea"
    yield 1 / (3 - grid.width) and "ab"

def dies(grid, words):
    yield "pea"
    if grid.width > 2:
        os._exit(9)

def eats(grid, words):
    yield "pea"
    hoard = []
    while grid.width > 2:
        hoard.append(b"x" * 2**20)

def wrong(grid, words):
    print("thinking")
    return ["pea", "plate", "[red]\\x1b"]

def breeds(grid, words):
    if grid.width > 2:
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
        with open("pids.part", "w") as file:
            print(os.getpid(), child.pid, file=file)
        os.rename("pids.part", "pids")
    yield from hangs(grid, words)

def chatters(grid, words):
    for line in range(50_000):
        print("path", line, "of", grid.width)
    return []
"""
WITHOUT_OBSERVER = """\
from ruzzle.strategies.word_search import WordSearch

class Plain(WordSearch):
    def search(self, grid):
        return super().search(grid)
"""


@pytest.fixture
def compare(ruzzle, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    (tmp_path / "bad.py").write_text(MISBEHAVING)

    def run(options, **more):
        return ruzzle("compare", BOARD, "--words", "words.txt", *options.split(), **more)

    return run


def test_those_that_hang_crash_or_eat_memory_keep_their_words_and_spare_the_rest(compare):
    bad = " ".join(f"--strategy bad.py:{name}" for name in ("hangs", "raises", "dies", "eats"))
    done = compare(f"{bad} --strategy word-search --time-limit 1 --memory-limit 80 --format json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["agree"]) == (1, False)
    assert [(run["outcome"], run["complete"], run["words"]) for run in result["runs"]] == [
        ("cut-short", False, 1),
        ("crashed", False, 1),
        ("crashed", False, 1),
        ("out-of-memory", False, 1),
        ("finished", True, len(RIGHT)),
    ]
    hangs, raises, dies, eats, good = result["runs"]
    assert "in hangs" in hangs["detail"]
    assert "ZeroDivisionError" in raises["detail"]
    assert "exit status 9" in dies["detail"]
    assert eats["peak_mib"] >= 80 > good["peak_mib"]
    assert hangs["steps"] is None
    assert min(good["steps"], good["prepare_seconds"], good["search_seconds"]) > 0
    assert good["missing"] == good["extra"] == []


@pytest.mark.parametrize("options", ["", "--profile", "--sweep time", "--sweep length"])
@pytest.mark.parametrize(("name", "status"), [("raises", 1), ("hangs", 0)])
def test_a_crash_is_a_failure_and_a_limit_is_none(compare, name, status, options):
    done = compare(f"--strategy bad.py:{name} --strategy word-search --time-limit 0.5 {options}")
    assert done.returncode == status


def test_own_strategies_lead_the_built_in_ones_unless_one_is_named(compare):
    def compared(options):
        lines = compare(f"{options} --runs 1 --format plain").stdout.splitlines()
        return [line.split()[0] for line in lines]

    assert compared("--strategy bad.py:wrong") == ["bad.py:wrong", *available()]
    twice = "--strategy word-search --strategy bad.py:wrong " * 2
    assert compared(twice) == ["bad.py:wrong", "word-search"]


def test_only_both_ends_of_what_a_strategy_prints_are_shown(compare):
    lines = compare(
        "--strategy bad.py:chatters --strategy word-search --runs 1 --time-limit 60"
    ).stderr.splitlines()
    assert lines == [
        "bad.py:chatters printed, which slows it:",
        *(f"  path {line} of 3" for line in range(10)),
        "  ...",
        *(f"  path {line} of 3" for line in range(49_990, 50_000)),
    ]


def test_a_clone_runs_its_own_new_strategy_which_needs_no_observer(compare, tmp_path):
    shutil.copytree(ROOT / "ruzzle", tmp_path / "ruzzle")
    shutil.copytree(ROOT / "features", tmp_path / "features")
    (tmp_path / "ruzzle/strategies/plain.py").write_text(WITHOUT_OBSERVER)
    with open(tmp_path / "ruzzle/strategies/__init__.py", "a") as file:
        file.write('BUILT_IN["plain"] = "plain:Plain"\n')
    done = compare("--strategy plain --runs 1 --format plain")
    assert done.stdout.split()[:4] == ["plain", "finished", str(len(RIGHT)), "-"], done.stderr


def test_a_wrong_answer_is_named_on_any_console(compare):
    names = "--strategy bad.py:wrong --strategy word-search --strategy path-generation"
    done = compare(names, env={"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 1
    missed = [word for word in RIGHT if word not in ("pea", "plate")]
    assert f"It missed {len(missed)} words: {', '.join(missed)}\n" in done.stdout
    assert r"It gave 1 extra word: '[red]\x1b'" in done.stdout
    assert "1.0x" in done.stdout
    assert "#" in done.stdout
    assert "thinking" not in done.stdout
    assert done.stdout.count("\\") == 1


def test_a_sweep_as_json_and_as_a_plot(compare, tmp_path):
    pytest.importorskip("matplotlib")
    done = compare("--sweep length --strategy word-search --format json --plot length.svg")
    points = json.loads(done.stdout)["points"]
    assert [(point["value"], point["runs"][0]["words"]) for point in points] == [
        (length, sum(len(word) <= length for word in RIGHT)) for length in (3, 4, 5)
    ]
    assert all(0 < point["paths"] < point["estimated_paths"] for point in points)
    assert ElementTree.parse(tmp_path / "length.svg").getroot().tag.endswith("svg")


def test_a_sweep_as_tables(compare):
    done = compare("--sweep size --up-to 2 --strategy path-generation --strategy word-search")
    assert done.returncode == 0
    assert "Against word-search, in search time, path-generation:" in done.stdout
    steps = done.stdout.split("Steps:")[1].strip().splitlines()
    assert [line.split()[:2] for line in steps[1:3]] == [["1x1", "1"], ["2x2", "124"]]


def test_words_against_time(compare, tmp_path):
    pytest.importorskip("matplotlib")
    done = compare("--sweep time --strategy prefix-pruning --format plain --plot time.PNG")
    _, moments, counts = zip(*(line.split("\t") for line in done.stdout.splitlines()), strict=True)
    assert list(map(int, counts)) == list(range(1, len(RIGHT) + 1))
    assert sorted(moments, key=float) == list(moments)
    assert (tmp_path / "time.PNG").read_bytes().startswith(b"\x89PNG")


def test_a_strategy_that_never_ends_still_has_a_profile(compare, tmp_path):
    done = compare("--strategy bad.py:hangs --time-limit 0.2 --pstats hangs.pstats")
    assert "hangs" in done.stdout.splitlines()[3]
    assert "cut short" in done.stdout
    assert "hangs" in pstats.Stats(str(tmp_path / "hangs.pstats")).get_stats_profile().func_profiles


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--strategy bad.py --plot new.svg", "bad.py has no function called solve"),
        ("--strategy bad.py:hangs --time-limit 900 --plot mine.svg", "mine.svg already exists"),
        ("--strategy bad.py:hangs --time-limit 900 --pstats mine.svg", "mine.svg already exists"),
        ("--strategy quickest", "unknown strategy"),
        ("--plot new.gif", "must end in .png or .svg"),
        ("--up-to 3", "--up-to goes with"),
        ("--profile --sweep size", "leave out --sweep"),
    ],
)
def test_refusals_come_first_and_touch_no_file(compare, tmp_path, options, message):
    if ".svg" in options:
        pytest.importorskip("matplotlib")
    (tmp_path / "mine.svg").write_text("mine")
    done = compare(options)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert (tmp_path / "mine.svg").read_text() == "mine"
    assert not list(tmp_path.glob("new.*"))


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize(("stop", "status"), [("SIGINT", 130), ("SIGTERM", -15)])
def test_no_process_outlives_the_command(compare, tmp_path, stop, status):
    options = f"compare {BOARD} --words words.txt --strategy bad.py:breeds --time-limit 60"
    command = [sys.executable, "-m", "ruzzle", *options.split()]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not (tmp_path / "pids").exists() and process.poll() is None:
            sleep(0.02)
        family = [psutil.Process(int(pid)) for pid in (tmp_path / "pids").read_text().split()]
        process.send_signal(getattr(signal, stop))
        assert process.wait(10) == status
    give_up = monotonic() + 10
    while any(map(alive, family)) and monotonic() < give_up:
        sleep(0.02)
    assert [alive(member) for member in family] == [False, False]
