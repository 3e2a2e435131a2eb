"""The sudoku's cells take keys, pastes and a phone's input as a line of text would."""

import pytest

ROWS = ["53..7....", "6..195...", *["." * 9] * 7]
# What Android sends for every key of its on-screen keyboard.
UNNAMED_KEY = {"key": "Unidentified", "windowsVirtualKeyCode": 229}


@pytest.fixture
def box(page, expect, verdict):
    """The cell at a row and column of a puzzle that begins with ROWS."""
    page.goto(f"/sudoku?puzzle={''.join(ROWS)}")
    expect(verdict).to_have_text("7 givens.")
    return lambda row, column: page.get_by_label(f"Row {row}, column {column}")


@pytest.fixture
def expect_rows(page, expect):
    """The text and the cells agree on these first rows."""

    def check(*rows):
        rows = [*rows, *ROWS[len(rows) :]]
        expect(page.locator("#puzzle")).to_have_value("\n".join(rows))
        expect(page.locator("#sudoku")).not_to_contain_class("outdated")
        cells = "(inputs) => inputs.map((input) => input.value || '.').join('')"
        assert page.locator("#sudoku input").evaluate_all(cells) == "".join(rows)

    return check


@pytest.fixture
def phone(page):
    keyboard = PhoneKeyboard(page.context.new_cdp_session(page))
    yield keyboard
    keyboard.session.detach()


class PhoneKeyboard:
    """Edits that reach the browser as an on-screen keyboard's do, with no named key."""

    def __init__(self, session):
        self.session = session

    def compose(self, text):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        self.session.send("Input.imeSetComposition", {"text": text} | caret)

    def commit(self, text):
        self.session.send("Input.insertText", {"text": text})

    def backspace(self):
        down = {"type": "rawKeyDown", "commands": ["deleteBackward"]}
        for event in down, {"type": "keyUp"}:
            self.session.send("Input.dispatchKeyEvent", UNNAMED_KEY | event)


def test_backspace_takes_back_what_was_just_typed(page, box, expect_rows):
    box(1, 1).click()
    page.keyboard.press("4")
    expect_rows("43..7....")
    page.keyboard.press("Backspace")
    expect_rows(".3..7....")


def test_backspace_clears_a_cell_that_was_chosen(page, box, expect_rows):
    box(1, 1).click()
    page.keyboard.press("4")
    box(1, 2).click()
    page.keyboard.press("Backspace")
    expect_rows("4...7....")


def test_backspace_clears_the_last_cell_just_after_it_is_typed(page, box, expect_rows):
    box(9, 8).click()
    page.keyboard.type("12")
    page.keyboard.press("Backspace")
    expect_rows(*ROWS[:8], ".......1.")


def test_backspace_takes_back_a_mistake_and_not_the_digit_before_it(page, box, expect_rows):
    box(3, 1).click()
    page.keyboard.type("53o")
    page.keyboard.press("Backspace")
    expect_rows(*ROWS[:2], "53.......")


def test_backspace_takes_back_a_blank_in_the_last_cell(page, box, expect_rows):
    box(9, 8).click()
    page.keyboard.type("10")
    page.keyboard.press("Backspace")
    page.keyboard.type("9")
    expect_rows(*ROWS[:8], ".......19")


@pytest.mark.parametrize("blank", list("-.0 _"))
def test_a_puzzle_is_typed_row_by_row(page, box, expect_rows, blank):
    box(1, 1).click()
    page.keyboard.type("12..4...89.".replace(".", blank))
    expect_rows("12..4...8", "9..195...")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (".98....6.\n", [ROWS[0], ".98....6."]),
        ("\t9\t\t\t\t\t\t\t", [ROWS[0], ".9......."]),
        (".98....6.\n8...6...3", [ROWS[0], ".98....6.", "8...6...3"]),
        ("2-4", [ROWS[0], "6.2.45..."]),
    ],
    ids=["a row", "from a spreadsheet", "two rows", "three cells"],
)
def test_a_paste_fills_only_as_many_cells_as_it_has(page, box, expect_rows, text, rows):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    box(2, 3).press("ControlOrMeta+v")
    expect_rows(*rows)
    page.go_back()
    expect_rows()


def test_a_phone_types_and_deletes(box, phone, expect_rows):
    box(1, 1).click()
    for mark in "4-２":
        phone.commit(mark)
    expect_rows("4.2.7....")
    for _ in range(3):
        phone.backspace()
    expect_rows("....7....")
    box(1, 5).click()
    phone.backspace()
    expect_rows(".........")


def test_composed_text_is_entered_once_when_it_is_committed(expect, box, phone, expect_rows):
    box(1, 1).click()
    for text in "4", "42", "429", "42":
        phone.compose(text)
    phone.commit("42")
    expect_rows("42..7....")
    expect(box(1, 3)).to_be_focused()
    phone.backspace()
    expect_rows("4...7....")


def test_composed_text_that_is_given_up_changes_nothing(expect, box, phone, expect_rows):
    box(1, 1).click()
    phone.compose("4")
    phone.compose("")
    expect_rows()
    expect(box(1, 1)).to_be_focused()


def test_composed_text_is_entered_when_another_cell_is_pressed(expect, box, phone, expect_rows):
    box(1, 3).click()
    phone.compose("4")
    box(5, 5).click()
    expect_rows("534.7....")
    expect(box(5, 5)).to_be_focused()


def test_an_answer_that_comes_late_does_not_disturb_composing(
    expect, verdict, network, box, phone, expect_rows
):
    box(1, 3).click()
    with network.holding("sudoku/read"):
        phone.commit("4")
    phone.compose("8")
    network.release()
    expect(verdict).to_have_text("8 givens.")
    expect(box(1, 4)).to_have_value("8")
    phone.commit("8")
    expect_rows("53487....")


def test_no_cell_takes_a_key_before_the_puzzle_has_come(page, network, expect_rows):
    with network.holding("sudoku/read"):
        page.goto(f"/sudoku?puzzle={''.join(ROWS)}")
    page.locator("#sudoku input").first.click(force=True)
    page.keyboard.press("4")
    network.release()
    expect_rows()
