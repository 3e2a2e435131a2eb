"""Whatever the learner's code does, the page says so and goes on."""

import re
from textwrap import indent

import pytest

from tests.browser.kata_site import NOTHING

MISHAPS = {
    "while True: pass": "was stopped. It had got to\nsolution.py, line 2",
    "while True: print('flood' * 999)": "was stopped. It had got to\nsolution.py, line 2",
    "sum(iter(int, 1))": "Python could not interrupt it",
    "return solve(grid, words)": "RecursionError",
    "import os; os.abort()": "Python crashed",
    "input()": "no keyboard",
    "breakpoint()": "no debugger on this page",
    "import os; os.remove('solution.py'); return []": "solution.py",
}
# A test that passes only in an interpreter that no run has touched, and that then damages it.
VANDAL = """
import builtins, decimal, gc, json, os, sys, tempfile, textwrap

def test_nothing_is_left():
    left = os.path.join(tempfile.gettempdir(), "left")
    assert sys.getrecursionlimit() == 1000
    assert "LEFT" not in os.environ
    assert not hasattr(builtins, "left")
    assert gc.isenabled()
    assert decimal.getcontext().prec == 28
    assert textwrap.fill("a") == "a"
    assert not os.path.exists(left)
    assert not os.path.exists("output.txt")
    assert os.write(2, b"x") == 1
    assert sys.__stdout__.write("x") == 1

    open(left, "w").close()
    open("output.txt", "w").close()
    sys.setrecursionlimit(10**6)
    os.environ["LEFT"] = "yes"
    builtins.left = True
    gc.disable()
    decimal.getcontext().prec = 2
    textwrap.fill = None
    sys.__stdout__.close()
    os.close(2)
    os.chdir("/")
"""


def solution(body):
    return f"def solve(grid, words):\n{indent(body, '    ')}\n"


def limit_the_first_rung(ladder, seconds):
    ladder.press("features/ladder/01_one_cell.feature")
    step = f"    And a time limit of {seconds} seconds\n"
    ladder.replace_text(ladder.text.replace("    Then", f"{step}    Then", 1))
    ladder.press("solution.py")


def test_each_mishap_is_explained_and_the_next_verdict_is_right(ladder, subtests):
    limit_the_first_rung(ladder, 1)
    ladder.climb(NOTHING)
    for body, explanation in MISHAPS.items():
        with subtests.test(body):
            assert explanation in ladder.run(solution(body))
            assert ladder.text == solution(body)
            assert "Rung 2 is red" in ladder.run(NOTHING)


def test_code_that_fills_the_memory_is_stopped(ladder):
    limit_the_first_rung(ladder, 60)
    shown = ladder.run(solution("kept = [bytes(300_000_000) for _ in range(9)]"))
    assert "memory" in shown.lower()
    assert "solution.py, line 2" in shown
    assert "Rung 2 is red" in ladder.climb(NOTHING)


@pytest.mark.parametrize("way", ["Stop", "a newer save"])
def test_a_long_run_can_be_ended(ladder, expect, way):
    limit_the_first_rung(ladder, 9999)
    ladder.replace_text(solution("while True: pass"))
    ladder.press("Run")
    expect(ladder.page.locator("#activity")).to_contain_text(
        re.compile(r"Rung 1 \(An empty word set finds nothing\) may take up to \d{4,} s")
    )
    if way == "Stop":
        ladder.press("Stop")
        assert "Stopped." in ladder.wait()
    assert "Rung 2 is red" in ladder.climb(NOTHING)


def test_a_run_leaves_nothing_to_the_next(ladder):
    ladder.add_file("tests/test_vandal.py", VANDAL)
    for _ in range(2):
        shown = ladder.run()
        assert "1 of 36 green" in shown
        assert "test_nothing_is_left" not in shown
    assert "output.txt" not in ladder.files


def test_a_failure_of_ours_is_not_blamed_on_the_learner(ladder):
    ask_for_nonsense = """async () => {
        const main = document.querySelector("script[type=module]").src;
        const { request } = await import(new URL("requests.js", main));
        const { explain } = await import(new URL("judging.js", main));
        const files = new Map();
        return request({ files }, "no_such_request").catch(explain);
    }"""
    assert ladder.page.evaluate(ask_for_nonsense).startswith("ruzzle itself failed")
    assert "Rung 2 is red" in ladder.climb(NOTHING)


def test_choosing_another_kata_ends_a_comparison(ladder, expect):
    ladder.replace_text(solution("while True: pass"))
    ladder.press("Compare")
    expect(ladder.page.locator("#activity")).to_contain_text("solution.py may take up to")
    ladder.page.get_by_role("link", name="Sudoku").click()
    ladder.result.get_by_text("Rung 1 is red").wait_for()
    expect(ladder.result).to_contain_text("features/ladder/01_singles.feature")
    assert "Rung 1 is red" in ladder.wait()
    expect(ladder.dialog).to_be_hidden()
