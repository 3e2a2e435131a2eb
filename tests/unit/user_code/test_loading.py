"""A user's files load as Python would load them, and each load owes nothing to the one before."""

import os
import subprocess
import sys
from operator import call

import pytest

from ruzzle.user_code.failures import UserCodeError
from ruzzle.user_code.runner import Runner
from tests.exercises import write

COUNTER = "calls = []\ndef solve():\n    calls.append(1)\n    return len(calls)\n"
CELL = """
    from dataclasses import dataclass
    @dataclass(frozen=True)
    class Cell:
        row: int
"""
PROGRAMS = {
    "one class in two importers": {
        "solution.py": "import cell, lib.geo\ndef solve(): return cell.Cell(1) == lib.geo.Cell(1)",
        "lib/geo.py": "from cell import Cell",
        "cell.py": CELL,
    },
    "state in a module": {"solution.py": "from core import solve", "core.py": COUNTER},
    "state in a folder": {"solution.py": "from lib.core import solve", "lib/core.py": COUNTER},
    "a relative import": {
        "solution.py": "from lib import solve",
        "lib/__init__.py": "from .core import solve",
        "lib/core.py": COUNTER,
    },
    "a folder put on the path": {
        "solution.py": "import os, sys\nsys.path.insert(0, os.path.dirname(__file__) + '/lib')\n"
        "from core import solve",
        "lib/core.py": COUNTER,
    },
    "an import inside a function": {
        "solution.py": "def solve():\n    import core\n    return core.solve()",
        "core.py": COUNTER,
    },
    "import_module": {
        "solution.py": "import core, importlib\n"
        "def solve(): return core.solve(), importlib.import_module('core').solve()",
        "core.py": COUNTER,
    },
    "a helper that imports the solution": {
        "solution.py": "mine = []\nimport core\ndef solve(): return mine, __name__",
        "core.py": "import solution\nsolution.mine.append(1)",
    },
    "pickle": {
        "solution.py": "import pickle, cell\n"
        "def solve(): return pickle.loads(pickle.dumps(cell.Cell(1))) == cell.Cell(1)",
        "cell.py": CELL,
    },
    "a module with a name of Python's": {
        "solution.py": "import queue, lib.geo\ndef solve(): return queue.solve(), lib.geo.solve()",
        "lib/geo.py": "from queue import solve",
        "queue.py": COUNTER,
    },
    "a package with a name of Python's": {
        "solution.py": "import code.core\ndef solve(): return code.solve(), code.core.solve()",
        "code/__init__.py": "from .core import solve",
        "code/core.py": COUNTER,
    },
    "a data folder with a name of Python's": {
        "solution.py": "import json\ndef solve(): return json.dumps([])",
        "json/words.txt": "",
    },
}


@pytest.fixture(scope="module", params=["worker", "in process"])
def runner(request):
    with Runner(in_process=request.param == "in process", keep_output=True) as runner:
        yield runner


def answers(runner, file, times=1):
    runner.load(str(file), 30)
    return [runner.ask(str(file), call, seconds=30) for _ in range(times)]


@pytest.mark.parametrize("program", PROGRAMS)
def test_each_load_does_what_a_new_python_does(runner, tmp_path, program):
    write(tmp_path, PROGRAMS[program])
    command = [sys.executable, "-S", "-c", "from solution import solve; print([solve(), solve()])"]
    expected = subprocess.check_output(command, cwd=tmp_path, text=True).strip()
    for _ in range(2):
        assert str(answers(runner, tmp_path / "solution.py", times=2)) == expected


def test_a_user_s_module_hides_nothing_from_a_library(runner, tmp_path):
    solution = "import queue, logging.handlers as h\ndef solve(): return h.queue.Queue.__name__"
    write(tmp_path, {"solution.py": solution, "queue.py": ""})
    assert answers(runner, tmp_path / "solution.py") == ["Queue"]


def test_the_caller_keeps_its_own_copy_of_a_module(tmp_path, monkeypatch):
    write(tmp_path, {"solution.py": "from counted import solve", "counted.py": COUNTER})
    monkeypatch.syspath_prepend(tmp_path)
    path = list(sys.path)
    own = __import__("counted")
    own.solve()
    assert answers(Runner(in_process=True), tmp_path / "solution.py") == [1]
    assert sys.modules.pop("counted") is own
    assert own.calls == [1]
    assert sys.path == path


def test_an_edit_that_keeps_the_size_and_time_is_not_missed(runner, tmp_path):
    write(tmp_path, {"solution.py": "from lib.a import solve", "lib/a.py": "def solve(): return 1"})
    subprocess.run([sys.executable, "-m", "compileall", "-q", tmp_path], check=True)
    assert answers(runner, tmp_path / "solution.py") == [1]
    saved = (tmp_path / "lib/a.py").stat()
    write(tmp_path, {"lib/a.py": "def solve(): return 2"})
    os.utime(tmp_path / "lib/a.py", ns=(saved.st_atime_ns, saved.st_mtime_ns))
    assert answers(runner, tmp_path / "solution.py") == [2]


@pytest.mark.parametrize(
    "line",
    [
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
        "sys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())",
        "sys.stdout.reconfigure(encoding='utf-8', line_buffering=True)",
        "sys.stdout.close()",
    ],
)
def test_what_an_import_does_to_the_streams_spoils_no_later_load(runner, tmp_path, line):
    solution = f"import codecs, gc, io, sys\n{line}\ndef solve(): gc.collect(); print('é')"
    write(tmp_path, {"solution.py": solution})
    runner.take_output()
    for _ in range(3):
        answers(runner, tmp_path / "solution.py")
        assert runner.take_output() == "é\n"


def test_a_stream_opened_on_the_real_output_does_not_close_it(tmp_path):
    solution = """
        import gc, sys
        sys.stdout = open(sys.stdout.fileno(), "w", encoding="utf-8")
        def solve(): gc.collect(); print("one")
    """
    write(tmp_path, {"solution.py": solution})
    with Runner(keep_output=True) as runner:
        for _ in range(3):
            answers(runner, tmp_path / "solution.py")
            assert runner.take_output() == "one\n"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize("file", ["solution.py", "core.py"])
def test_a_file_that_is_not_utf8_is_named(runner, tmp_path, encoding, file):
    write(tmp_path, {"solution.py": "import core"})
    (tmp_path / file).write_text("name = 'é'\n", encoding)
    with pytest.raises(UserCodeError, match=f"{file}, which is not saved as UTF-8") as raised:
        answers(runner, tmp_path / "solution.py")
    assert raised.value.while_loading


@pytest.mark.parametrize("start", [b"\xef\xbb\xbf", b"# coding: latin-1\r\n# \xe9\r\n"])
def test_the_encodings_that_python_reads_are_read(runner, tmp_path, start):
    (tmp_path / "solution.py").write_bytes(start + b"def solve():\r\n    return 1")
    assert answers(runner, tmp_path / "solution.py") == [1]


@pytest.mark.parametrize("code", ["def solve(): 1 / 0", "def other(): pass"])
def test_code_that_imports_well_is_not_said_to_fail_while_loading(runner, tmp_path, code):
    write(tmp_path, {"solution.py": code})
    with pytest.raises(UserCodeError) as raised:
        answers(runner, tmp_path / "solution.py")
    assert not raised.value.while_loading
