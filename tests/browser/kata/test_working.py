"""The editor, the verdict's pane and the tools."""

import pytest

from tests.browser.kata_site import NOTHING
from tools.oracle import ROOT

ONE_TILE = (ROOT / "features/ladder/stages/02_one_tile.py").read_text()
OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll("#result, #tools")]
    .filter((part) => part.scrollWidth > part.clientWidth).length
    + (document.documentElement.scrollHeight > innerHeight)"""


def test_the_editor_and_first_scenario_can_be_used_while_python_loads(kata, expect):
    held = []
    kata.page.context.route("**/library.zip", lambda request: held.append(request))
    with kata.page.context.expect_event("request", lambda asked: "library.zip" in asked.url):
        kata.page.goto("./")
    expect(kata.result).to_contain_text("Given a 1x1 grid")
    expect(kata.page.locator("#activity")).to_contain_text("Loading Python")
    kata.replace_text(NOTHING)
    assert "green" not in kata.result.inner_text()
    held[0].continue_()
    assert "Rung 2 is red" in kata.wait()


def test_a_red_rung_shows_its_grid_and_what_was_printed_as_text(ladder, expect):
    shown = ladder.climb("def solve(grid, words):\n    print('<b>hello</b>')\n    return []\n")
    assert "expected:   'a'\nfound:      nothing" in shown
    expect(ladder.result.locator(".board")).to_have_text("a")
    expect(ladder.result.locator(".printed")).to_have_text("<b>hello</b>")
    expect(ladder.result.locator("#rungs li.red")).to_contain_text("The only letter")

    ladder.press("Hint")
    ladder.wait()
    ladder.press("Hint")
    assert "The lines to change" in ladder.wait()

    ladder.run("def solve(grid, words):\n    found = []\n    return fuond\n")
    ladder.press("features/ladder/01_one_cell.feature:5")
    assert ladder.cursor == ("features/ladder/01_one_cell.feature", 5)
    ladder.press("solution.py, line 3")
    assert ladder.cursor == ("solution.py", 3)


def test_the_page_rests_on_green_until_it_is_told_to_go_on(ladder, expect):
    light = ladder.page.locator("#light")
    expect(light).to_have_class("light red")
    shown = ladder.run(ONE_TILE)
    assert "4 of 35 green" in shown
    assert "is red" not in shown
    expect(light).to_have_class("light green")

    ladder.page.keyboard.type("# In the editor, n is only a letter.")
    assert "is red" not in ladder.run()
    expect(light).to_have_class("light refactor")
    ladder.run(NOTHING)
    expect(light).to_have_class("light broken")

    ladder.run(ONE_TILE)
    ladder.press("Show the next red")
    assert "Rung 5 is red" in ladder.wait()
    expect(light).to_have_class("light red")
    expect(ladder.page.locator("#resting")).to_be_hidden()


def test_a_verdict_looks_out_of_date_once_a_file_has_changed(ladder, expect):
    changed = ladder.page.locator("#changed")
    ladder.run(NOTHING)
    expect(changed).to_be_hidden()
    ladder.page.keyboard.type("#")
    expect(changed).to_be_visible()

    ladder.replace_text(f"import time\ntime.sleep(0.2)\n{NOTHING}")
    ladder.page.keyboard.press("Control+s")
    ladder.page.keyboard.type("#")
    ladder.wait()
    expect(changed).to_be_visible()

    ladder.add_file(
        "features/mine.feature", "Feature: Mine\n  Scenario: Half\n    Given a 1x1 grid\n"
    )
    shown = ladder.run()
    assert "features/mine.feature" in shown
    assert " green" not in shown


def test_undo_asks_nothing_when_it_would_change_nothing(ladder, expect):
    ladder.run(ONE_TILE)
    ladder.press("Undo")
    expect(ladder.page.locator("main")).to_contain_text(
        "already as they were when rung 4 was green"
    )
    expect(ladder.dialog).to_be_hidden()
    assert ladder.text == ONE_TILE


def test_files_are_added_renamed_and_deleted(ladder, expect):
    ladder.add_file("tests/mine.py", "def test_mine():\n    assert 1 + 1 == 3\n")
    assert "test_mine in tests/mine.py is not run" in ladder.run()
    for name, refusal in (
        ("Solution.py", "there already"),
        ("../x.py", "dot"),
        ("a/", "Give a name"),
    ):
        ladder.answer_dialog("Rename", name)
        expect(ladder.dialog).to_contain_text(refusal)
        ladder.press("Cancel")
    ladder.answer_dialog("Rename", "tests/test_mine.py")
    assert "tests/mine.py" not in ladder.files
    assert "A test is red: test_mine" in ladder.run()
    ladder.press("Delete")
    ladder.press("Delete")
    assert "test_mine" not in ladder.run()
    assert ladder.cursor[0] == "solution.py"


def test_jump_reset_and_undo_keep_the_work_and_the_history_shows_each_change(ladder, expect):
    ladder.run(ONE_TILE)
    ladder.run(NOTHING)
    expect(ladder.lights).to_have_class(["light red", "light green", "light broken"])
    ladder.lights.nth(2).click()
    expect(ladder.dialog.locator("ins")).to_have_text("+    return []")
    ladder.press("Close")

    ladder.press("Undo")
    expect(ladder.dialog).to_contain_text("Put your files back")
    ladder.press("Undo")
    assert "4 of 35 green" in ladder.wait()
    assert ladder.text == ONE_TILE
    ladder.press(".before-undo-1/solution.py")
    assert ladder.text == NOTHING

    assert "choose a rung from 1" in ladder.jump(99)
    assert "Rung 20 is red" in ladder.jump(20)
    ladder.press("solution_before_jump_1.py")
    assert ladder.text == ONE_TILE
    ladder.press("Answer")
    expect(ladder.dialog).to_contain_text("class Cell")
    ladder.press("Close")
    ladder.press("Starter tests")
    ladder.press("Add")
    assert "pytest" not in ladder.wait()
    assert "tests/test_cell.py" in ladder.files

    ladder.press("Reset")
    ladder.press("Reset")
    assert "Rung 1 is red" in ladder.wait()


def test_a_printed_step_is_added_with_one_press_and_scenarios_are_audited(kata, expect):
    kata.open("?kata=bdd")
    assert "undefined step" in kata.run(f"class Grid(tuple): ...\n{NOTHING}")
    kata.press("Add it to steps/test_words.py")
    assert "This is not written yet" in kata.wait()
    assert kata.cursor[0] == "steps/test_words.py"

    assert "Pin this down" in kata.jump(2)
    for _ in range(2):
        kata.press("Hint")
        kata.wait()
    expect(kata.page.locator("#hints")).to_contain_text("Scenario:")
    expect(kata.page.locator("#hints")).not_to_contain_text("Add it to")

    kata.press("Audit")
    kata.wait()
    expect(kata.dialog).to_contain_text("No scenario pins these down yet")


def test_the_keyboard_is_enough(ladder):
    keyboard = ladder.page.keyboard

    def tab_to(selector, key="Tab"):
        for _ in range(40):
            keyboard.press(key)
            if ladder.page.evaluate("(it) => document.activeElement.matches(it)", selector):
                return
        pytest.fail(f"{key} does not reach {selector}")

    tab_to("#editor .ace_scroller")
    keyboard.press("Enter")
    keyboard.press("Control+a")
    keyboard.type("def solve(grid, words):\nreturn []")
    assert "1 of 35 green" in ladder.run()
    keyboard.press("Escape")
    keyboard.press("n")
    assert "Rung 2 is red" in ladder.wait()
    tab_to("#lights button")
    keyboard.press("Enter")
    ladder.dialog.wait_for()
    keyboard.press("Escape")
    tab_to("#file-list button", "Shift+Tab")
    keyboard.press("ArrowDown")
    keyboard.press("Enter")
    assert ladder.cursor[0] == "features/ladder/01_one_cell.feature"


def test_it_fits_a_laptop_and_a_tablet(ladder):
    ladder.run(f"def solve(grid, words):\n    print('x' * 500)\n    return ['{'y' * 500}']\n")
    for width, height in (1366, 657), (1024, 700), (768, 950):
        ladder.page.set_viewport_size({"width": width, "height": height})
        assert ladder.page.evaluate(OVERFLOW) == 0
