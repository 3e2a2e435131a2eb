import pytest

UNLABELLED = """() => [...document.querySelectorAll("input, select, textarea, button")]
    .filter((control) => control.type !== "hidden" && !control.labels.length && !control.ariaLabel)
    .filter((control) => !(control.matches("button") && control.textContent.trim()))
    .map((control) => control.outerHTML)"""
REPEATED_IDS = """() => [...document.querySelectorAll("[id]")].map(({ id }) => id)
    .filter((id, at, all) => all.indexOf(id) !== at)"""
BRIGHTNESS = "() => +getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]"


@pytest.mark.parametrize(
    ("path", "drawn"),
    [
        ("/", "#tiles .cell"),
        ("/play", "#sample .cell"),
        ("/race", ".lane .cell"),
        ("/maze#watch", "#watch-lesson .cell"),
        ("/maze#paint", "#paint-lesson .cell"),
        ("/sudoku", "#verdict:not(:empty)"),
    ],
)
def test_it_fits_a_phone_labels_its_controls_and_has_a_dark_look(page, expect, path, drawn):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(path)
    expect(page.locator(drawn).first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.evaluate(UNLABELLED) == []
    assert page.evaluate(REPEATED_IDS) == []
    assert page.evaluate(BRIGHTNESS) > 200
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(BRIGHTNESS) < 50
