"""A save while the tests run is no output of theirs, and gets a verdict of its own."""

import pytest

from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise import history
from ruzzle.dojo.logged_run import judge_and_log
from tests.exercises import write
from tests.integration.dojo.counting import WRITES_IT_ONCE, counting_ladder

WRITES_A_NEW_FILE = "import time\ndef reach(): open(f'trace-{time.time_ns()}', 'w'); return 3"


def verdict_with_one_save_at_its_end(exercise, files):
    """The verdict, and how many times the tests were run for it."""
    ends = []

    def save_once(progress):
        if not progress.running:
            ends.append(progress)
            if len(ends) == 1:
                write(exercise.folder, files)

    with new_runner() as runner:
        return judge_and_log(exercise, runner, on_progress=save_once), len(ends)


@pytest.mark.parametrize(
    ("solution", "saved"), [(WRITES_IT_ONCE, "reach.txt"), (WRITES_A_NEW_FILE, "test_new.py")]
)
def test_a_save_during_a_run_is_not_taken_for_its_output(tmp_path, solution, saved):
    exercise = counting_ladder(tmp_path)
    write(tmp_path, {"solution.py": solution})

    with new_runner() as runner:
        judge_and_log(exercise, runner)
    _, runs = verdict_with_one_save_at_its_end(exercise, {saved: "0"})
    assert runs == 2
    assert history.contents_at(history.read_log(exercise)).files[saved] == b"0"


def test_a_save_during_a_run_gets_the_verdict_and_the_line_in_the_log(tmp_path):
    exercise = counting_ladder(tmp_path)
    write(tmp_path, {"solution.py": "reach = lambda: 3"})
    verdict, _ = verdict_with_one_save_at_its_end(exercise, {"solution.py": "reach = lambda: 1"})
    assert (verdict.green, verdict.notes) == (1, [])
    [(entry, files)] = history.with_files(history.read_log(exercise))
    assert (entry.green, files["solution.py"]) == (1, b"reach = lambda: 1")


def test_a_save_counts_though_the_run_never_opens_that_file(tmp_path):
    exercise = counting_ladder(tmp_path)
    by_size = "import os\nreach = lambda: os.path.getsize('size.txt')"
    write(tmp_path, {"solution.py": by_size, "size.txt": "xxx"})
    verdict, _ = verdict_with_one_save_at_its_end(exercise, {"size.txt": "x"})
    [(entry, files)] = history.with_files(history.read_log(exercise))
    assert (verdict.green, entry.green, files["size.txt"]) == (1, 1, b"x")


def test_a_verdict_on_files_that_never_hold_still_is_not_logged(tmp_path):
    exercise = counting_ladder(tmp_path)
    with new_runner() as runner:
        verdict = judge_and_log(
            exercise, runner, on_progress=lambda _: write(tmp_path, {"solution.py": "newer"})
        )
    assert verdict.notes == ["solution.py changed meanwhile, so this verdict is not logged"]
    assert history.read_log(exercise) == []
