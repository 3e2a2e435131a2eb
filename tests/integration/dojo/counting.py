"""A ladder of three quick rungs, for the tests of the history."""

from ruzzle.dojo.katas import create
from tests.exercises import write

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
WRITES_IT_ONCE = """
    import os

    def reach():
        if not os.path.exists('reach.txt'):
            with open('reach.txt', 'w') as file: file.write('3')
        return int(open('reach.txt').read())
"""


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
