"""Coverage and debuggers see the learner's code, with no special flag."""

import subprocess
import sys

import pytest

from tests.exercises import run_pytest, write


def test_coverage_sees_the_learner_s_code(solved):
    out = run_pytest(solved, "--cov=.").stdout
    [line] = [line for line in out.splitlines() if line.startswith("solution.py")]
    assert line.endswith("100%")


@pytest.mark.parametrize("body", ["1 / 0", "breakpoint(); return []"])
def test_pdb_stops_in_the_learner_s_code(dojo, body):
    write(dojo, {"solution.py": f"def solve(grid, words):\n    mine = 6 * 7\n    {body}\n"})
    command = [sys.executable, "-m", "pytest", "-x", "--pdb"]
    run = subprocess.run(
        command, cwd=dojo, input="p mine + 1000\nq\n", capture_output=True, text=True
    )
    assert "1042" in run.stdout


def test_a_debugger_that_traces_sees_the_learner_s_code(solved):
    script = """
import sys, pytest
seen = set()
sys.settrace(lambda frame, event, argument: seen.add(frame.f_code.co_name))
pytest.main(["-q"])
sys.exit("spells" not in seen)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=solved).returncode == 0
