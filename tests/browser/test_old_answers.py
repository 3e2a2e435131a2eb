"""An answer on screen is never that of an earlier input."""

import pytest

SOLVED = "Ambiguous: there is more than one solution. This is one."
BLANK = "." * 81


@pytest.mark.parametrize(
    ("path", "field", "answer"),
    [("/", "#board", "#results"), ("/race", "#board", "#results"), ("/maze", "#maze", ".lesson")],
)
def test_an_answer_is_withdrawn_as_soon_as_its_input_changes(
    page, expect, network, path, field, answer
):
    page.goto(path)
    answer = page.locator(answer).first
    expect(answer).to_be_visible()
    if path == "/maze":
        page.get_by_text("Draw your own").click()
    network.cut()
    page.locator(field).press("x")
    assert answer.evaluate("(answer) => answer.inert")
    expect(page.locator("#problem")).to_contain_text("is ruzzle web still running?")
    assert answer.evaluate("(answer) => answer.inert")


def test_a_bonus_is_not_drawn_without_its_scores(page, expect, cell, network):
    page.goto("/?board=ca/ts")
    expect(page.locator("#summary")).to_have_text("6 words, 31 points")
    network.cut()
    cell(0, 0).click()
    expect(page.locator("#problem")).to_be_visible()
    expect(page.locator("#tiles .badge")).to_have_count(0)


@pytest.mark.parametrize("text", ["1" + BLANK[1:], "not a puzzle"], ids=["good", "bad"])
def test_a_sudokus_solution_goes_with_its_puzzle(page, expect, verdict, press, text):
    page.goto(f"/sudoku?puzzle={BLANK}")
    press("Solve")
    expect(verdict).to_have_text(SOLVED)
    page.reload()
    expect(verdict).to_have_text(SOLVED)
    page.locator("#puzzle").fill(text)
    assert SOLVED not in page.locator("#verdict").text_content()
    assert page.locator("#sudoku .filled").count() == 0
    assert "solve=" not in page.evaluate("location.search")


def test_a_late_reply_does_not_erase_a_newer_verdict(page, expect, verdict, press, network):
    page.goto(f"/sudoku?puzzle={BLANK}")
    expect(verdict).to_have_text("0 givens.")
    network.hold_next_answer()
    page.get_by_label("Row 1, column 1").press("5")
    network.wait_until_held()
    press("Solve")
    expect(verdict).to_have_text(SOLVED)
    network.release()
    assert verdict.text_content() == SOLVED
