"""The second click of a pair presses nothing that ends or restarts."""

import pytest


@pytest.fixture
def double_click(page):
    """Click one button, and once the page has changed, have the second click land on another."""

    def click(first, second):
        page.get_by_role("button", name=first, exact=True).click()
        box = page.get_by_role("button", name=second, exact=True).bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    return click


def test_in_a_round(page, expect, double_click):
    page.goto("/play?board=ca/ts")
    double_click("Start", "End round")
    expect(page.locator("#offer")).to_be_visible()
    double_click("End round", "New round")
    expect(page.locator("#outcome")).to_have_text("0 of 6 words, 0 of 31 points")
    expect(page.locator("#outcome")).to_be_visible()


def test_in_predict(page, expect, verdict, cell, press, double_click):
    page.goto("/maze?maze=S.%0AG%23#predict")
    cell(0, 1).click()
    double_click("Next", "Start again")
    expect(page.locator(".question")).to_contain_text("Question 2 of 3")
    cell(0, 1).click()
    press("Next")
    double_click("Check my line", "Start again")
    expect(verdict).to_contain_text("You had 3 of 3 right.")


def test_a_held_enter_answers_no_question(page, expect, verdict, cell):
    page.goto("/maze?maze=S.%0AG%23#predict")
    cell(0, 1).focus()
    for _ in range(4):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(verdict).to_have_text("Yes. Its first dead end is (0, 1).")


def test_steps_and_tiles_may_be_pressed_as_fast_as_one_likes(page, expect, cell):
    page.goto("/race?board=ca/ts&words=cat")
    page.get_by_role("button", name="Step", exact=True).click(click_count=3)
    expect(page.locator("#path-generation .steps")).to_have_text("3")
    page.goto("/?board=ca/ts")
    cell(0, 0).dblclick()
    expect(page.get_by_label("Board", exact=True)).to_have_value("c:TLa/ts")
