"""A finger on a phone's screen, by the events that the system itself would send."""

import time
from contextlib import closing

import pytest

# Events carry their own times, so a swipe is as quick on a busy machine as on an idle one.
SECONDS_A_CELL = 0.016
COVER = """(button, { x, y, width, height }) => Object.assign(button.style, {
    position: "fixed", left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px`,
})"""


@pytest.fixture(scope="module")
def phone(browser, address):
    screen = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
    with closing(browser.new_context(base_url=address, **screen)) as context:
        yield context


@pytest.fixture
def page(phone):
    errors = []
    with closing(phone.new_page()) as page:
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


@pytest.fixture
def swipe(page, cell):
    screen = page.context.new_cdp_session(page)

    def middle(place):
        box = cell(*place).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def through(*cells, ending="touchEnd"):
        first, *others = map(middle, cells)
        events = [("touchStart", [first]), *(("touchMove", [p]) for p in others), (ending, [])]
        start = time.time()
        for number, (kind, points) in enumerate(events):
            moment = start + number * SECONDS_A_CELL
            event = {"type": kind, "touchPoints": points, "timestamp": moment}
            screen.send("Input.dispatchTouchEvent", event)

    return through


def test_words_are_swiped_or_tapped_but_a_cancelled_touch_offers_none(
    page, expect, play, swipe, cell, verdict
):
    play()
    swipe((0, 1), (1, 0), ending="touchCancel")
    expect(page.get_by_label("Word", exact=True)).to_have_value("")
    swipe((0, 1), (0, 0), (1, 0))
    expect(verdict).to_have_text("ACT: 6 points")
    for place in (0, 0), (0, 1), (1, 0):
        cell(*place).tap()
    page.get_by_role("button", name="Enter").tap()
    expect(page.locator(".word")).to_have_text(["cat 6", "act 6"])


def test_a_double_tap_on_start_leaves_the_round_running(page, expect):
    screen = page.context.new_cdp_session(page)

    def tap(point, moment):
        for kind, points in ("touchStart", [point]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points, "timestamp": moment}
            screen.send("Input.dispatchTouchEvent", event)

    page.set_viewport_size({"width": 375, "height": 553})
    page.goto("/play?board=pers/latg/sine/ters")
    start = page.get_by_role("button", name="Start")
    start.tap(trial=True)
    box = start.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    moment = time.time()
    tap(point, moment)
    expect(page.locator("#offer")).to_be_visible()
    # Whatever the screen's size, the button that would do most harm is now under the finger.
    page.locator("#stop").evaluate(COVER, box)
    tap(point, moment + 0.15)
    page.get_by_label("Word", exact=True).fill("tas")
    expect(page.locator("#review")).to_be_hidden()
    tap(point, moment + 1)
    expect(page.locator("#review")).to_be_visible()


def test_a_large_maze_is_scrolled_from_a_wall(page, expect, swipe):
    page.goto(f"/maze?maze=S{'.' * 29}G%0A{'%23' * 31}#predict")
    expect(page.locator(".question")).to_contain_text("final line")
    swipe((1, 12), (1, 9), (1, 6), (1, 3))
    page.wait_for_function("() => document.querySelector('#predict-lesson .view').scrollLeft > 0")
    expect(page.locator(".picked")).to_have_count(0)


def test_a_line_is_drawn_upwards_without_scrolling_the_page(page, expect, swipe, verdict):
    page.goto("/maze?maze=..G%0A.%23%23%0AS%23%23#predict")
    expect(page.locator(".question")).to_contain_text("final line")
    swipe((2, 0), (1, 0), (0, 0), (0, 1), (0, 2))
    expect(page.locator(".picked")).to_have_count(3)
    assert page.evaluate("scrollY") == 0
    page.get_by_role("button", name="Check my line").tap()
    expect(verdict).to_contain_text("Yes. This is its line")
