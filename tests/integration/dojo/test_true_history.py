"""The history holds what was really judged, whatever else is in the folder or goes wrong."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

import pytest

from ruzzle import RuzzleError
from ruzzle.dojo import actions
from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.writing import write_all
from ruzzle.dojo.judge import judge
from ruzzle.dojo.katas import create
from ruzzle.dojo.logged_run import judge_and_log
from tests.exercises import run_pytest, write

pytest.importorskip("hypothesis.stateful")
from hypothesis import settings, stateful
from hypothesis import strategies as st

RUNGS = 3
FEATURE = "Feature: Counting\n" + "".join(
    f"  Scenario: Rung {n}\n    Then it reaches {n}\n" for n in range(1, RUNGS + 1)
)
STEPS = """
    from pytest_bdd import parsers, scenarios, then
    import solution

    scenarios("../features")

    @then(parsers.parse("it reaches {number:d}"))
    def _(number):
        assert solution.reach() >= number
"""
SOLUTIONS = [
    "def reach(): return 2",
    "def reach(): return int(open('reach.txt').read())",
    "from lib.helper import REACH\ndef reach(): return REACH",
    "def reach():\n    with open('trace.jsonl', 'a') as trace: trace.write('x')\n    return 1",
    "def reach(): return (",
]


def counting_ladder(folder):
    """A ladder whose verdict is quick, and is the number that `reach` returns."""
    exercise = create(folder, "blank")
    numbers = range(1, RUNGS + 1)
    stages = "".join(f'"Rung {n}" = "{n}.py"\n' for n in numbers)
    files = {
        "features/ladder/ladder.feature": FEATURE,
        "features/ladder/hints.toml": "".join(f'["Rung {n}"]\n' for n in numbers),
        "features/ladder/ladder.toml": f"[stages]\n{stages}",
        "steps/test_ladder.py": STEPS,
        **{f".stages/{n}.py": f"def reach(): return {n}  # worked" for n in numbers},
        **dict.fromkeys(["solution.py", ".starter/solution.py"], "def reach(): return 0"),
    }
    write(folder, files)
    return exercise


class Working(stateful.RuleBasedStateMachine):
    """A learner who saves, runs, jumps and undoes, on a disk that is sometimes full."""

    runner = None

    def __init__(self):
        super().__init__()
        self.scratch = Path(mkdtemp())
        self.exercise = counting_ladder(self.scratch / "kata")
        self.folder = self.exercise.folder
        self.saves = 0
        self.must_survive = set()

    def work(self):
        files = (path for path in self.folder.rglob("*") if path.is_file())
        own = (path for path in files if "/." not in path.relative_to(self.scratch).as_posix())
        return {path.read_bytes() for path in own if path.name != "trace.jsonl"}

    def save(self, name, text):
        self.saves += 1
        write(self.folder, {name: text + "\n" * self.saves})

    @stateful.rule(code=st.sampled_from(SOLUTIONS), then_run=st.booleans())
    def save_the_solution(self, code, then_run):
        self.save("solution.py", code)
        if then_run:
            self.run()

    @stateful.rule(reach=st.integers(0, RUNGS))
    def save_the_data_and_the_helper(self, reach):
        self.save("reach.txt", str(reach))
        self.save("lib/helper.py", f"REACH = {RUNGS - reach}")

    @stateful.rule(name=st.sampled_from(["reach.txt", "lib/helper.py", "trace.jsonl"]))
    def delete(self, name):
        (self.folder / name).unlink(missing_ok=True)

    @stateful.rule()
    def run(self):
        verdict = judge_and_log(self.exercise, self.runner)
        self.must_survive |= self.work() - {(self.folder / "kata.json").read_bytes()}
        last = history.verdicts_in(history.read_log(self.exercise))[-1]
        assert (last.green, last.total) == (verdict.green, verdict.total)
        assert bool(last.why) == bool(verdict.reds)

    @stateful.rule(bytes_written=st.sampled_from([0, 40]))
    def run_on_a_full_disk(self, bytes_written):
        def cut_short(exercise, entry):
            (exercise.folder / ".kata").mkdir(exist_ok=True)
            with open(exercise.folder / history.LOG, "ab") as log:
                log.write((b"\n" + entry.as_line())[:bytes_written])
            return False

        with patch.object(history, "append", cut_short):
            judge_and_log(self.exercise, self.runner)

    @stateful.rule(rung=st.integers(0, RUNGS + 1))
    def jump_or_reset(self, rung):
        self.must_survive.add(self.exercise.solution.read_bytes())
        if rung:
            actions.jump(self.exercise, rung, self.runner)
            assert judge(self.exercise, self.runner).green == rung - 1
        else:
            actions.reset(self.exercise)

    @stateful.rule()
    def undo(self):
        self.must_survive |= self.work()
        try:
            said = actions.undo(self.exercise)
        except RuzzleError as error:
            said = str(error)
        if " were green" in said:
            verdict = judge(self.exercise, self.runner)
            assert f"when {verdict.green} of {verdict.total} were green" in said
        else:
            assert "before the" in said or "no verdict to go back to" in said

    def teardown(self):
        log = history.read_log(self.exercise)
        logged = [history.contents_at(log[: n + 1]).files for n in range(len(log))]
        on_disk = {path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}
        assert self.must_survive <= on_disk.union(*(files.values() for files in logged))
        for number, (entry, files) in enumerate(history.with_files(log)):
            assert "trace.jsonl" not in files
            again = Exercise(self.scratch / str(number), "blank")
            write_all(again.folder, files | {"kata.json": b'{"format": 3, "kata": "blank"}'})
            verdict = judge(again, self.runner)
            assert (verdict.green, verdict.task.name) == (entry.green, entry.task)
        shutil.rmtree(self.scratch)


def test_each_logged_verdict_can_be_had_again_and_no_version_is_lost():
    with new_runner() as Working.runner:
        stateful.run_state_machine_as_test(
            Working, settings=settings(max_examples=15, stateful_step_count=14)
        )


@pytest.fixture
def counting(tmp_path):
    exercise = counting_ladder(tmp_path)
    with new_runner() as runner:

        def save(files):
            write(tmp_path, files)
            return judge_and_log(exercise, runner)

        save.exercise = exercise
        yield save


@pytest.mark.parametrize(
    ("edit", "kept"), [({"reach.txt": "2"}, b"2"), ({"solution.py": SOLUTIONS[1]}, b"1")]
)
def test_a_file_is_output_until_the_learner_saves_it_or_a_run_only_reads_it(counting, edit, kept):
    counting({"solution.py": "def reach():\n    open('reach.txt', 'w').write('1')\n    return 1"})
    counting({"solution.py": SOLUTIONS[0]})
    counting(edit)
    judged = history.with_files(history.read_log(counting.exercise))
    assert [files.get("reach.txt") for _, files in judged] == [None, None, kept]


WRITES_IT_ONCE = """
    import os

    def reach():
        if not os.path.exists('reach.txt'):
            with open('reach.txt', 'w') as file: file.write('3')
        return int(open('reach.txt').read())
"""
WRITES_A_NEW_FILE = "import time\ndef reach(): open(f'trace-{time.time_ns()}', 'w'); return 3"


@pytest.mark.parametrize(
    ("solution", "saved"), [(WRITES_IT_ONCE, "reach.txt"), (WRITES_A_NEW_FILE, "test_new.py")]
)
def test_a_save_during_a_run_is_not_taken_for_its_output(tmp_path, solution, saved):
    exercise = counting_ladder(tmp_path)
    write(tmp_path, {"solution.py": solution})

    def save_at_the_end(progress):
        if not progress.running:
            write(tmp_path, {saved: "0"})

    with new_runner() as runner:
        judge_and_log(exercise, runner)
        verdict = judge_and_log(exercise, runner, on_progress=save_at_the_end)
    assert verdict.notes == [f"{saved} changed meanwhile, so this verdict is not logged"]


def test_undo_names_a_file_of_output_that_has_been_edited(counting):
    counting({"solution.py": WRITES_IT_ONCE})
    counting({"reach.txt": "0"})
    assert "Could not restore reach.txt" in actions.undo(counting.exercise)


def test_undo_mends_the_last_break_first_and_only_then_brings_deleted_tests_back(counting):
    test = counting.exercise.folder / "tests/test_x.py"
    counting({"solution.py": "reach = lambda: 1", "tests/test_x.py": "def test_x(): assert True"})
    test.unlink()
    counting({"solution.py": "reach = lambda: 1  # tidy"})
    counting({"solution.py": "reach = lambda: 0"})
    actions.undo(counting.exercise)
    assert ("tidy" in counting.exercise.solution.read_text(), test.exists()) == (True, False)
    counting({"solution.py": "reach = lambda: 1  # tidier"})
    actions.undo(counting.exercise)
    assert test.exists()


def test_a_higher_rung_is_green_after_an_older_log_that_counted_more_tests(counting):
    old = '{"time": 1, "green": 7, "total": 9, "task": "Rung 2", "rung": 2}\n'
    write(counting.exercise.folder, {history.LOG: old})
    assert counting({"solution.py": "reach = lambda: 2"}).light == "green"


def test_a_broken_data_file_is_restored(counting):
    counting({"solution.py": SOLUTIONS[1], "reach.txt": "2"})
    counting({"reach.txt": "oops"})
    assert "when 2 of 3 were green" in actions.undo(counting.exercise)
    assert counting({}).green == 2


def test_deleted_unit_tests_do_not_outweigh_higher_rungs(counting):
    tests = "".join(f"def test_{n}(): assert True\n" for n in range(5))
    assert counting({"solution.py": "reach = lambda: 1", "tests/test_x.py": tests}).green == 6
    (counting.exercise.folder / "tests/test_x.py").unlink()
    counting({"solution.py": "reach = lambda: 2"})
    assert "already as they were when 2 of 3" in actions.undo(counting.exercise)


def test_undo_takes_back_a_jump(counting):
    counting({"solution.py": "reach = lambda: 1"})
    actions.jump(counting.exercise, 3)
    counting({})
    assert "before the jump" in actions.undo(counting.exercise)
    assert counting.exercise.solution.read_text() == "reach = lambda: 1"
    assert counting({}).light == "red"


def test_a_verdict_on_files_that_were_saved_meanwhile_is_not_logged(tmp_path):
    exercise = counting_ladder(tmp_path)
    with new_runner() as runner:
        verdict = judge_and_log(
            exercise, runner, on_progress=lambda _: write(tmp_path, {"solution.py": "newer"})
        )
    assert verdict.notes == ["solution.py changed meanwhile, so this verdict is not logged"]
    assert history.read_log(exercise) == []


def test_a_scenario_that_is_itself_wrong_is_logged_with_the_reason(ruzzle, solved):
    write(solved, {"features/mine.feature": "Scenario: no feature"})
    assert ruzzle("kata", "next").returncode == 2
    [entry] = history.read_log(Exercise(solved, "ruzzle"))
    assert (entry.light, "features/mine.feature:1" in entry.why) == ("broken", True)


@pytest.mark.parametrize("last", ["", '{"time": 1, "task": {"title": "stale"}}', "[]"])
def test_the_note_of_the_last_task_changes_no_hint(ruzzle, dojo, last):
    ruzzle("kata", "next")
    write(dojo, {".kata/last.json": last})
    assert "simplest list" in ruzzle("kata", "hint").stdout


def test_an_environment_made_in_the_exercise_is_ignored(ruzzle, solved):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", "."], cwd=solved, check=True)
    packages = next(solved.glob("[lL]ib/**/site-packages")).relative_to(solved).as_posix()
    write(solved, {f"{packages}/pkg/test_it.py": "def test_it(): assert 0", "lib/mine.py": ""})
    run = ruzzle("kata", "next")
    assert ("3 of 3 green" in run.stdout, run.stderr) == (True, "")
    assert run_pytest(solved).returncode == 0
    [(_, files)] = history.with_files(history.read_log(Exercise(solved, "ruzzle")))
    assert [name for name in files if name.lower().startswith(("lib", "bin"))] == ["lib/mine.py"]


def test_a_test_that_pytest_passes_over_gets_a_note(counting):
    with_init = "class TestIt:\n    def __init__(self): pass\n    def test_b(self): assert False"
    inherited = "class Base:\n    def test_c(self): assert True\nclass TestIt(Base): pass"
    files = {
        "tests/cell_tests.py": "def test_a(): assert False",
        "tests/test_with_init.py": with_init,
        "tests/test_inherited.py": inherited,
    }
    assert [note.partition(":")[0] for note in counting(files).notes] == [
        "test_a in tests/cell_tests.py is not run",
        "TestIt.test_b in tests/test_with_init.py is not run",
    ]


def test_an_exercise_inside_another_is_no_part_of_it(ruzzle, solved):
    create(solved / "pair")
    assert "3 of 3 green" in ruzzle("kata", "next").stdout
    assert "3 passed" in run_pytest(solved).stdout
    logged = history.contents_at(history.read_log(Exercise(solved, "ruzzle")))
    assert [name for name in logged.files if name.startswith("pair/")] == []
