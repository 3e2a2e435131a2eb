"""Any sequence of keys leaves the sudoku's cells as a simple model says that it should."""

from random import Random

import pytest

PUZZLE = "53..7....6..195..." + "." * 54 + "....8..79"
ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}
BLANKS = ["0", ".", "Space"]
MISTAKES = ["o", "l"]
KEYS = [*"123456789", *BLANKS, *MISTAKES * 2, *["Backspace"] * 9, "Delete", "Delete", *ARROWS]
# The ends of the grid and of a row, where typing has to stop or to wrap.
EDGES = [0, 8, 79, 80]
SEEN = """(inputs) => [
    inputs.map((input) => input.value || ".").join(""),
    inputs.indexOf(document.activeElement),
]"""


class Model:
    """81 cells, and the place of the one that has the focus."""

    def __init__(self, puzzle):
        self.cells = list(puzzle)
        self.place = 0
        self.just_typed = None

    def click(self, place):
        self.place = place
        self.just_typed = None

    def press(self, key):
        if key in ARROWS:
            self.move(*ARROWS[key])
        elif key == "Delete":
            self.clear(self.place)
        elif key == "Backspace":
            self.backspace()
        else:
            self.type(key)

    def move(self, down, across):
        row, column = divmod(self.place, 9)
        if 0 <= row + down < 9 and 0 <= column + across < 9:
            self.click(self.place + 9 * down + across)

    def type(self, key):
        self.cells[self.place] = "." if key in BLANKS else key
        self.just_typed = self.place
        if key not in MISTAKES and self.place < 80:
            self.place += 1

    def backspace(self):
        if self.just_typed is not None:
            self.clear(self.just_typed)
        elif self.cells[self.place] == "." and self.place > 0:
            self.clear(self.place - 1)
        else:
            self.clear(self.place)

    def clear(self, place):
        self.cells[place] = "."
        self.click(place)


@pytest.fixture
def inputs(page, expect, verdict):
    page.goto(f"/sudoku?puzzle={PUZZLE}")
    expect(verdict).to_have_text("10 givens.")
    return page.locator("#sudoku input")


@pytest.mark.parametrize("first_place", EDGES)
def test_any_keys_do_what_the_model_does(page, expect, inputs, first_place):
    chance = Random(first_place)
    model = Model(PUZZLE)
    done = []
    for place in [first_place, *chance.choices(EDGES, k=5)]:
        inputs.nth(place).click()
        model.click(place)
        done.append(f"click {place}")
        for key in chance.choices(KEYS, k=15):
            page.keyboard.press(key)
            model.press(key)
            done.append(key)
            assert inputs.evaluate_all(SEEN) == ["".join(model.cells), model.place], done

    # Once no mistake is left, the text and the server's answer agree with the cells.
    for place in [place for place, mark in enumerate(model.cells) if mark in MISTAKES]:
        inputs.nth(place).press("Delete")
        model.clear(place)
    rows = ["".join(model.cells[start : start + 9]) for start in range(0, 81, 9)]
    expect(page.locator("#sudoku")).not_to_contain_class("outdated")
    expect(page.locator("#puzzle")).to_have_value("\n".join(rows))
    assert inputs.evaluate_all(SEEN)[0] == "".join(rows)
