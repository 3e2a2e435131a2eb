from time import time

import pytest

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.entry import Entry
from ruzzle.dojo.katas import create
from tests.exercises import log_verdict

MARKUP = "</script><img src=x onerror=alert(1)> $name"
LONG_START = "import math\n" * 100


@pytest.fixture
def exercise(tmp_path):
    return create(tmp_path / "<b>mine")


def test_the_arrows_step_through_whole_files_on_a_page_that_needs_nothing_else(
    exercise, ruzzle, browser, expect, tmp_path
):
    log_verdict(exercise, 1, {"solution.py": LONG_START})
    history.append(exercise, Entry(time(), event="hint"))
    log_verdict(exercise, 2, {"solution.py": f"{LONG_START}# {MARKUP}\n"})
    log_verdict(exercise, 0, {"cell.py": "broken\n"})
    assert ruzzle("kata", "log", "--html", "../log.html", cwd=exercise.folder).returncode == 0

    with browser.new_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "log.html").as_uri())
        expect(page.locator("h1")).to_have_text("<b>mine")
        expect(page.locator("button.light")).to_have_class(
            ["light red", "light green helped", "light broken"]
        )
        expect(page.locator("ins")).to_have_text("+broken")
        expect(page.locator(".why")).to_contain_text("wrong")

        page.keyboard.press("ArrowLeft")
        expect(page.locator("h2")).to_have_text("Verdict 2: green, 2 of 35")
        expect(page.locator(".facts")).to_contain_text("after a hint")
        expect(page.locator("ins")).to_have_text(f"+# {MARKUP}")
        expect(page.locator("ins")).to_be_in_viewport()
        expect(page.locator(".code .keyword")).to_have_count(100)

        page.get_by_label("File", exact=True).select_option("features/ladder/01_one_cell.feature")
        page.keyboard.press("Home")
        expect(page.locator("h2")).to_contain_text("Verdict 1")
        expect(page.locator(".code .keyword").first).to_have_text("Feature:")
        assert requests == [page.url]


def test_each_light_has_a_shape_of_its_own(exercise, ruzzle, browser, tmp_path):
    ruzzle("kata", "log", "--html", "../log.html", cwd=exercise.folder)
    shape = """(light) => {
        const { borderRadius, clipPath } = getComputedStyle(light, "::before");
        return borderRadius + clipPath;
    }"""
    with browser.new_page() as page:
        page.goto((tmp_path / "log.html").as_uri())
        colours = "red", "green", "refactor", "broken"
        shapes = {page.locator(f".light.{colour}").first.evaluate(shape) for colour in colours}
    assert len(shapes) == 4


def test_the_page_cannot_replace_the_solution(exercise, ruzzle):
    before = exercise.solution.read_bytes()
    result = ruzzle("kata", "log", "--html", "solution.py", cwd=exercise.folder)
    assert (result.returncode, exercise.solution.read_bytes()) == (2, before)
    assert "must end in .html" in result.stderr
