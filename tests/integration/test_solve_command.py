import json
import signal
import subprocess
import sys
import time

import pytest

from tools.oracle import ROOT

BOARD = "pers/latg/sine/ters"
ANSWERS = (ROOT / "features/ladder/answers/4x4.txt").read_text().split()


@pytest.fixture(autouse=True)
def small_list(tmp_path):
    (tmp_path / "w.txt").write_text("at\ncat\ncats\ndog\n")


def test_plain_is_every_word_and_nothing_else(ruzzle):
    run = ruzzle("solve", BOARD, "--format", "plain", "--sort", "alpha")
    assert (run.returncode, run.stdout.splitlines(), run.stderr) == (0, ANSWERS, "")


def test_the_table_fits_a_screen_and_says_how_to_see_the_rest(ruzzle):
    lines = ruzzle("solve", BOARD, env={"LINES": "24"}).stdout.splitlines()
    assert len(lines) < 24
    assert lines[0] == "P E R S"
    assert lines[-1].startswith(f"{len(ANSWERS):,} words")
    assert "--all" in lines[-1]
    assert len(ruzzle("solve", BOARD, "--all").stdout.splitlines()) > len(ANSWERS)


def test_json_s_total_covers_every_word_even_with_top(ruzzle):
    run = ruzzle("solve", "c:DLa/ts", "--words", "w.txt", "--format", "json", "--top", "1")
    assert json.loads(run.stdout) == {
        "board": [["c", "a"], ["t", "s"]],
        "bonuses": [{"cell": [0, 0], "bonus": "DL"}],
        "complete": True,
        "count": 3,
        "total": 11 + 10 + 2,
        "words": [{"word": "cats", "score": 11, "path": [[0, 0], [0, 1], [1, 0], [1, 1]]}],
    }
    again = ruzzle(
        "solve", "-", "--words", "w.txt", "--format", "json", "--top=1", stdin=run.stdout
    )
    assert again.stdout == run.stdout


def test_exclude_leaves_the_words_that_a_player_missed(ruzzle):
    options = ["--words", "w.txt", "--exclude", "-", "--format", "plain"]
    assert ruzzle("solve", "ca", "ts", *options, stdin="CAT\n").stdout.split() == ["cats", "at"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["abc/de"], "row 2"),
        ([""], "empty"),
        ([], "give one board"),
        (["board.txt"], "--file board.txt"),
        (["--file", "absent"], "absent: no such file"),
        (["--file", "-", "--words", "-"], "only one file"),
        (["abcd", "--words", "absent"], "absent: no such file"),
        (["abcd", "--strategy", "magic"], "unknown strategy"),
        (["abcd", "--strategy", "no.such:thing"], "no module called no.such"),
        (["abcd", "--language", "xx"], "'xx'"),
        (["abcd", "--language", "uk"], "--words"),
        (["abcd", "--time-limit", "nan"], "more than 0"),
        (["abcd", "--encoding", "runic"], "unknown encoding"),
    ],
)
def test_bad_input_gets_its_cause_and_status_2(ruzzle, arguments, cause):
    run = ruzzle("solve", *arguments)
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr
    assert "Traceback" not in run.stderr


def test_a_search_cut_short_says_so(ruzzle):
    run = ruzzle("solve", BOARD, "--strategy=path-generation", "--time-limit=1", "--format=json")
    result = json.loads(run.stdout)
    assert (run.returncode, result["complete"]) == (0, False)
    assert set() < {found["word"] for found in result["words"]} < set(ANSWERS)
    assert "Incomplete" in run.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_shows_the_words_so_far(tmp_path):
    (tmp_path / "slow.py").write_text(
        "def solve(grid, words):\n    yield 'cat'\n    print('stuck')\n    while True: pass\n"
    )
    command = [sys.executable, "-m", "ruzzle", "solve", "ca/ts", "--strategy=slow.py"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "cwd": tmp_path}
    with subprocess.Popen([*command, "--format=plain"], **pipes) as process:
        assert process.stderr.readline() == "stuck\n"
        time.sleep(1)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=30)
    assert (process.returncode, out) == (0, "cat\n")
    assert "Incomplete" in err


@pytest.mark.parametrize("output_format", ["plain", "table", "json"])
def test_a_closed_pipe_is_quiet(output_format):
    command = [sys.executable, "-m", "ruzzle", "solve", BOARD, "--format", output_format]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("output_format", ["plain", "table", "json"])
def test_output_survives_an_ascii_console(ruzzle, tmp_path, output_format):
    (tmp_path / "ru.txt").write_text("мой\n", encoding="utf-8")
    options = ["--language=ru", "--words=ru.txt", f"--format={output_format}"]
    run = ruzzle("solve", "мо/йи", *options, env={"PYTHONIOENCODING": "ascii"})
    assert run.returncode == 0
    assert r"\u043c\u043e\u0439" in run.stdout


def test_no_color_is_honoured(ruzzle):
    assert "\x1b[" in ruzzle("solve", "abcd", env={"FORCE_COLOR": "1", "TERM": "xterm"}).stdout
    assert "\x1b" not in ruzzle("solve", "abcd", env={"FORCE_COLOR": "1", "NO_COLOR": "1"}).stdout


def test_solving_one_board_imports_nothing_heavy(ruzzle):
    run = ruzzle("solve", "abcd", "--format=plain", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "click" in imported
    assert imported.isdisjoint({"rich", "numpy", "numba", "flask", "pytest", "psutil"})


def test_a_player_who_found_nothing_missed_everything(ruzzle):
    run = ruzzle("solve", "ca/ts", "--words=w.txt", "--exclude=-", "--format=plain", stdin="")
    assert (run.returncode, run.stdout.split()) == (0, ["cats", "cat", "at"])


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_an_error_and_no_traceback():
    command = [sys.executable, "-m", "ruzzle", "solve", "abcd"]
    with open("/dev/full", "w") as full:
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (run.returncode, run.stderr) == (2, "Error: cannot write: no space left on device\n")
