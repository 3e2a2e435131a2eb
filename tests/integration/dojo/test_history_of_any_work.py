"""After any saves, runs, jumps, undos and failed writes, the history is true and whole."""

import shutil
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
from ruzzle.dojo.logged_run import judge_and_log
from tests.exercises import write
from tests.integration.dojo.counting import RUNGS, SOLUTIONS, counting_ladder

pytest.importorskip("hypothesis.stateful")
from hypothesis import settings, stateful
from hypothesis import strategies as st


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
