"""What the judge says of code that is spread over files, or does things as it is imported."""

import pytest

from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.judge import judge
from ruzzle.dojo.katas import create
from tests.exercises import right_solution, write

REWRAPPING = "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')\n"


@pytest.fixture(params=["worker", "in process"])
def runner(request, no_steps_loaded):
    with new_runner(in_process=request.param == "in process") as runner:
        yield runner


@pytest.mark.parametrize("importer", ["tests/test_x.py", "steps/mine.py"])
def test_a_solution_may_rewrap_the_output_whoever_imports_it(solved, runner, importer):
    solution = REWRAPPING + "print('loaded')\n" + right_solution("ruzzle")
    write(solved, {"solution.py": solution, importer: "import solution"})
    for _ in range(2):
        verdict = judge(Exercise.around(solved), runner)
        assert (verdict.green, verdict.reds) == (3, [])


def test_utf16_is_named_by_the_rung_and_by_a_test_that_imports_it(solved, runner):
    write(solved, {"tests/test_x.py": "import solution"})
    (solved / "solution.py").write_text(right_solution("ruzzle"), "utf-16")
    rung, test = judge(Exercise.around(solved), runner).reds
    for red in rung, test:
        assert "solution.py, which is not saved as UTF-8" in red.failure.message
        assert red.failure.does_not_load


def test_the_judge_s_runner_sees_what_the_solution_reads_and_writes(solved, runner):
    solution = "def solve(grid, words):\n    open('out', 'w').close()\n    open('in').close()"
    write(solved, {"solution.py": solution, "in": ""})
    [red] = judge(Exercise.around(solved), runner).reds
    assert not red.failure.does_not_load
    assert str(solved.resolve() / "out") in runner.written
    assert {str(solved.resolve() / name) for name in ("in", "solution.py")} <= runner.read


@pytest.mark.parametrize(
    ("top", "file"), [("log = open('debug.txt', 'w')", "log"), ("", "open('debug.txt', 'w')")]
)
def test_a_debug_file_ends_with_the_red_rung(tmp_path, runner, top, file):
    exercise = create(tmp_path)
    exercise.solution.write_text(
        f"{top}\ndef solve(grid, words):\n    print(*words, file={file})\n    return []"
    )
    assert judge(exercise, runner).task.rung == 2
    assert (tmp_path / "debug.txt").read_text() == "a\n"


def test_a_file_that_is_left_open_is_written_on_a_plain_ladder_too(ruzzle, tmp_path):
    code = "log = open('debug.txt', 'w')\ndef greet(name):\n    log.write(name)"
    create(tmp_path, "blank").solution.write_text(code)
    ruzzle("kata", "next")
    assert (tmp_path / "debug.txt").read_text() == "world"
