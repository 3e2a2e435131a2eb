"""A link from `ruzzle web --host`, opened in a second browser that has stored nothing."""

import sys
from contextlib import closing

import pytest

# macOS has no other loopback address unless it is given one.
HOST = "127.0.0.1" if sys.platform == "darwin" else "127.0.0.2"
# Plain HTTP to another machine has no navigator.clipboard, though a loopback address does.
AS_OVER_A_NETWORK = """
    window.readClipboard = navigator.clipboard.readText.bind(navigator.clipboard);
    delete Navigator.prototype.clipboard;
"""


@pytest.fixture(scope="module")
def link(browser, serve):
    with serve("--host", HOST) as link:
        yield link


@pytest.fixture(scope="module")
def pupil(launch):
    with closing(launch()) as second_browser:
        yield second_browser.new_page()


@pytest.fixture(scope="module")
def teacher(browser):
    with closing(browser.new_page(permissions=["clipboard-read", "clipboard-write"])) as page:
        page.add_init_script(AS_OVER_A_NETWORK)
        yield page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def copied(page, expect, what):
    press(page, f"Copy {what}")
    expect(page.locator("#copied")).to_have_text(f"{what.title()} copied.")
    return page.evaluate("readClipboard()")


def test_a_shared_round_hides_its_letters_until_start(link, teacher, pupil, expect):
    teacher.goto(f"{link}play")
    teacher.get_by_label("Board", exact=True).fill("ca/ts")
    teacher.get_by_label("Rules").select_option("word-hunt")
    press(teacher, "Hide a board to share")
    expect(teacher.get_by_text("The board is ready.")).to_be_visible()
    shared = copied(teacher, expect, "link")
    assert shared.startswith(link)
    assert "ca/ts" not in shared

    pupil.goto(shared)
    expect(pupil.get_by_text("The board is ready.")).to_be_visible()
    expect(pupil.get_by_text("An example, not your board")).to_be_visible()
    expect(pupil.locator("#board")).to_have_value("")
    expect(pupil.locator("#tiles .cell")).to_have_count(0)
    press(pupil, "Start")
    expect(pupil.locator("#tiles .letters")).to_have_text(list("cats"))

    press(teacher, "Start")
    teacher.get_by_label("Word", exact=True).fill("cats")
    press(teacher, "Enter")
    press(teacher, "End round")
    # Three words of three letters at 100 points, and two of four at 400.
    result = "1 of 5 words, 400 of 1,100 points"
    expect(teacher.locator("#outcome")).to_have_text(result)
    assert copied(teacher, expect, "result").splitlines() == [
        f"{result} (word-hunt rules, English, 1:20, family words)",
        shared,
    ]
    expect(pupil.locator("#score")).to_have_text("0")


def test_a_shared_maze_is_the_one_on_screen(link, teacher, pupil, expect):
    teacher.goto(link)
    teacher.get_by_role("link", name="Maze").click()
    teacher.get_by_role("link", name="3 Watch").click()
    first = teacher.locator("#maze").input_value()
    press(teacher, "New maze")
    expect(teacher.locator("#maze")).not_to_have_value(first)
    pupil.goto(copied(teacher, expect, "link"))
    expect(pupil.locator("#watch-lesson")).to_be_visible()
    expect(pupil.locator("#maze")).to_have_value(teacher.locator("#maze").input_value())


def test_an_unshared_server_says_that_its_link_stays_on_this_machine(page, expect):
    page.goto("/sudoku")
    press(page, "Copy link")
    expect(page.locator("#copied")).to_contain_text("works on this machine only")
    assert page.evaluate("navigator.clipboard.readText()").startswith(page.url.partition("?")[0])
