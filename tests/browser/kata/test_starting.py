"""The page starts or says why not, and once it has loaded it needs no server."""

import re
from zipfile import ZipFile

import pytest

from tests.browser.kata_site import NOTHING, hosting

GERMAN = """Feature: German
  @wip
  Scenario: The German list
    Given the language 'de'
    And a 1x1 grid 'x'
    And the bundled word list
    Then no word is found
"""


def test_after_the_server_has_gone_python_restarts_and_the_kata_is_made_fast(visitor, site):
    with hosting(site) as port:
        visitor.open(f"http://127.0.0.1:{port}/")
    visitor.replace_text("while True: pass")
    visitor.press("Run")
    visitor.page.locator("#activity").get_by_text("Loading the tests may take up to").wait_for()
    visitor.press("Stop")
    assert "Stopped." in visitor.wait()
    assert visitor.result.locator(".scenario").is_hidden()
    assert "You are at the top" in visitor.jump(35)

    visitor.press("Hint")
    visitor.wait()
    hints = visitor.page.locator("#hints")
    assert "Measure first, with Compare and then Profile." in hints.inner_text()
    hints.get_by_role("button", name="Compare").click()
    visitor.wait()
    compared = visitor.dialog.inner_text()
    winner = float(re.search(r"solution.py wins, in ([\d.]+) s", compared)[1])
    stopped = float(re.search(r"path_generation\s+Still running after ([\d.]+) s", compared)[1])
    assert stopped > winner
    assert re.search(r"path_generation had not finished after [\d.]+ times as long", compared)
    assert re.search(r"solution.py\s+[\d.]+ s\s.*mark 3\s+[\d.]+ s\s.*Next is mark", compared, re.S)

    visitor.press("Profile")
    visitor.wait()
    place = visitor.dialog.get_by_role("button", name=re.compile(r"solution.py:\d+")).first
    line = int(place.inner_text().partition(":")[2])
    place.click()
    assert visitor.cursor == ("solution.py", line)

    visitor.page.get_by_role("link", name="Maze").click()
    visitor.result.get_by_text("Rung 1 is red: The goal is next door").wait_for()


def test_another_word_list_is_downloaded_when_it_is_needed(kata):
    # A route that is added to an open page may miss that page's next request.
    kata.page.context.route("**/data/de.*", lambda request: request.abort())
    kata.open()
    kata.climb(NOTHING)
    kata.add_file("features/german.feature", GERMAN)
    assert "de.standard.gz.bin did not load" in kata.run()
    kata.page.context.unroute_all()
    assert "2 of 36 green" in kata.run()


@pytest.mark.parametrize(
    ("answer", "explanation"),
    [
        (lambda request: request.abort(), "Python could not be loaded"),
        (lambda request: request.fulfill(body="<p>Sign in</p>"), "Python could not be started"),
    ],
    ids=["no answer", "a page in its place"],
)
def test_without_python_work_can_be_downloaded_and_the_next_run_tries_again(
    kata, answer, explanation
):
    kata.page.context.route("**/*.wasm", answer)
    assert explanation in kata.open()
    kata.replace_text(NOTHING)
    with ZipFile(kata.download()) as archive:
        assert archive.testzip() is None
        assert archive.read("ruzzle-kata/solution.py").decode() == NOTHING
    kata.page.context.unroute_all()
    assert "1 of 35 green" in kata.run()


def test_wrong_types_for_pythons_own_files_do_no_harm(visitor, site):
    with hosting(site, dict.fromkeys([".wasm", ".mjs", ".json", ".zip"], "text/plain")) as port:
        assert "Rung 1 is red" in visitor.open(f"http://127.0.0.1:{port}/")


def test_a_page_that_cannot_start_says_why(visitor, site, expect):
    notice = visitor.page.get_by_role("alert").filter(has_text="kata")
    with hosting(site, {".js": "text/plain"}) as port:
        visitor.page.goto(f"http://127.0.0.1:{port}/")
        expect(notice).to_contain_text("the server sends .js files as text/plain")

    visitor.page.goto((site / "index.html").as_uri())
    expect(notice).to_contain_text("cannot start from a file")


def test_a_browser_that_is_too_old_is_told_so(kata, expect):
    kata.page.add_init_script("delete window.CompressionStream")
    kata.page.goto("./")
    expect(kata.page.locator("#not-started")).to_contain_text("Safari 16.4 or later")


def test_the_styles_need_nothing_newer_than_safari_16(site):
    names = re.findall(r'stylesheet" href="(.*?)"', (site / "index.html").read_text("utf-8"))
    assert names
    for name in names:
        styles = re.sub(r"(?s)/\*.*?\*/", "", (site / name).read_text("utf-8"))
        assert "light-dark(" not in styles, name
        nested_rule = re.search(r";\s*[^;{}]+\{", styles)
        assert not nested_rule, name
