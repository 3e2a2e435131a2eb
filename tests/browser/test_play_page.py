import re

import pytest


@pytest.fixture
def verdict(page, press, expect):
    """The line that judges each word, in a round that has just begun."""
    page.goto("/play?board=ca/ts")
    press("Start")
    expect(page.locator("#round")).to_be_visible()
    return page.locator("#verdict")


def test_each_typed_word_is_scored_or_refused_with_its_reason(page, expect, verdict):
    for word, said in {
        "Cat": "CAT: 6 points",
        "cat": "CAT: already found",
        "a": "A: too short",
        "dog": "DOG: not on the board",
        "tact": "TACT: needs a cell twice",
        "<b>x</b>": "<B>X</B>: not in the word list",
    }.items():
        page.keyboard.type(word)
        page.keyboard.press("Enter")
        expect(verdict).to_contain_text(said)
    expect(page.locator("#score")).to_have_text("6")


def test_words_are_dragged_or_pressed_and_the_rest_are_missed(
    page, expect, verdict, drag, cell, press
):
    drag((0, 0), (0, 1), (1, 1), (0, 1), (1, 0))
    expect(verdict).to_have_text("CAT: 6 points")
    cell(0, 1).click()
    cell(1, 0).click()
    page.keyboard.press("Enter")
    press("End round")
    expect(page.locator("#outcome")).to_have_text("2 of 5 words, 8 of 28 points")
    expect(page.locator("#missed .word")).to_have_text(["cast 7", "cats 7", "act 6"])


def test_a_finger_can_drag(page, expect, verdict, cell):
    screen = page.context.new_cdp_session(page)
    screen.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    for kind, place in ("touchStart", (0, 1)), ("touchMove", (0, 0)), ("touchMove", (1, 0)):
        box = cell(*place).bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()
    expect(verdict).to_have_text("ACT: 6 points")


def test_the_clock_ends_the_round_and_the_next_has_a_new_board(page, expect, verdict, press):
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 120_000 }")
    expect(page.get_by_role("timer")).to_have_text("0:00")
    expect(page.locator("#outcome")).to_have_text("0 of 5 words, 0 of 28 points")
    press("New round")
    press("Start")
    expect(page.locator("#tiles .cell")).to_have_count(16)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"2:00|1:\d\d"))
