import json
import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.exercises import climb, right_solution

FORK = "S..\n.#.\n.#.\nG##\n"
SOLUTION = right_solution("maze")


@pytest.fixture
def maze(ruzzle):
    return lambda text, *arguments, **more: ruzzle(
        "maze", *arguments, "--file", "-", stdin=text, **more
    )


def test_the_path_is_drawn_even_without_unicode(maze):
    done = maze(FORK, "solve", "--animate", env={"PYTHONIOENCODING": "ascii"})
    assert done.stdout == (
        "S..\nv#.\nv#.\nG##\nA path of 3 steps.\n"
        "The first dead end is at 2,2 (row,column from 0).\n"
    )
    assert "no terminal to animate on" in done.stderr


def test_options_replace_the_start_and_the_goal(maze):
    ends = "--start", "0,1", "--goal", "[1, 1]"
    done = maze("S.\nG.", "solve", "--strategy", "shortest", *ends, "--format", "plain")
    assert (done.returncode, done.stdout) == (0, "0,1\n1,1\n")


@pytest.mark.parametrize(("command", "data"), [("solve", {"path": None}), ("trace", {"steps": []})])
def test_no_path_is_a_negative_answer(maze, command, data):
    done = maze("S#G\n###", command, "--format", "json")
    assert (done.returncode, json.loads(done.stdout)) == (1, data)


def test_the_trace_shows_forks_and_steps_back(maze):
    assert maze("S.\nG#", "trace").stdout.splitlines() == [
        "Step  From  To    Move",
        "   1  0,0   0,1   right (or down)",
        "   2  0,1   0,0   back",
        "   3  0,0   1,0   down",
        "The goal.",
    ]


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--start=1,1", "the start 1,1 is on a wall"), ("--goal=3", "'3' is not ROW,COLUMN")],
)
def test_bad_input(maze, option, cause):
    done = maze(FORK, "solve", option)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_generated_maze_can_be_solved(ruzzle, maze):
    text = ruzzle("maze", "generate", "--size", "9x7", "--seed", "1").stdout
    path = json.loads(maze(text, "solve", "--format", "json").stdout)["path"]
    assert (path[0], path[-1]) == ([1, 1], [5, 7])


def test_painting(maze):
    assert maze("aab\nbab", "fill", "--at", "0,0", "--colour", "[").stdout == "[[b\nb[b\n"
    clicks = json.loads(maze("aab\nbab", "clicks", "--format", "json").stdout)
    assert clicks == {"clicks": [[0, 0], [0, 2], [1, 0]]}


def test_own_code_solves_or_is_stopped(maze, tmp_path):
    (tmp_path / "mine.py").write_text(SOLUTION + "def spin(maze):\n    while True: pass\n")
    assert "A path of 3 steps" in maze(FORK, "solve", "--strategy", "mine.py").stdout
    done = maze(FORK, "solve", "--strategy", "mine.py:spin", "--time-limit", "0.2")
    assert done.returncode == 2
    assert "Still running after 0.2 s" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("arguments", "frame"),
    [
        (["solve"], "Sx\n@#\nG#\nStep 3, at 1,0."),
        (["solve", "--strategy=shortest"], "So\no#\nG#\nStep 2, at 1,0."),
        (["fill", "--at=2,1", "--colour=o"], "S.\n.#\nGo\nStep 1, at 2,1."),
    ],
)
def test_on_a_terminal_the_search_is_animated(arguments, frame):
    screen, terminal = os.openpty()
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": "1", "COLUMNS": "50", "LINES": "4"}
    command = [sys.executable, "-m", "ruzzle", "maze", *arguments, "--file=-", "--animate"]
    shown = b""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=terminal, env=env) as process:
        os.close(terminal)
        process.stdin.write(b"S.\n.#\nG#")
        process.stdin.close()
        # Linux reports the end of a pseudo-terminal as an error.
        with open(screen, "rb", buffering=0) as output, suppress(OSError):
            while more := output.read(4096):
                shown += more
    assert frame in re.sub(r"\x1b\[H| *\r", "", shown.decode())


def test_the_stub_passes_no_rung(tmp_path):
    assert re.match(r"\d+ failed in", climb(tmp_path, "maze").splitlines()[-1])


def test_a_right_solution_reaches_the_top(tmp_path):
    assert re.match(r"\d+ passed in", climb(tmp_path, "maze", SOLUTION).splitlines()[-1])


def test_wrong_answers_are_explained_in_the_learners_terms(tmp_path):
    report = climb(
        tmp_path, "maze", f"{SOLUTION}\nshortest = solve\nfill = clicks = lambda *_: None"
    )
    assert "expected:   3 steps\nfound:      7 steps" in report
    assert "\n\nfill returned None. Is a `return` missing? Return a list of strings" in report
    assert "\n\nclicks returned None. Is a `return` missing? Return a whole number" in report


@pytest.mark.parametrize("slip", ["shortest = solve", "def shortest(maze): pass"])
def test_a_red_rung_draws_its_maze_once(ruzzle, tmp_path, slip):
    report = climb(tmp_path, "maze", f"{SOLUTION}\n{slip}")
    for shown in report, ruzzle("kata", "next").stdout:
        assert shown.count("    S...\n    .##.\n    .G..\n") == 1
