"""Nothing that a learner has typed is lost."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.katas import create
from tests.browser.kata_site import NOTHING, KataPage, hosting
from tools.oracle import ROOT

ONE_TILE = (ROOT / "features/ladder/stages/02_one_tile.py").read_text()
FROM_NOTEPAD = """Feature: Déjà vu, à côté d'un café
  @wip
  Scenario: Rien n'a été trouvé
    Given a 1x1 grid
    And an empty word set
    Then no word is found
""".encode("cp1252")


@pytest.fixture(scope="module")
def site(site, tmp_path_factory):
    """A copy of the shared site, which a test here may change."""
    return shutil.copytree(site, tmp_path_factory.mktemp("host") / "our/kata")


@pytest.fixture(scope="module")
def site_port(site):
    with hosting(site.parents[1]) as port:
        yield port


def zipped(folder):
    return Path(shutil.make_archive(folder, "zip", folder.parent, folder.name))


def test_work_survives_a_reload_a_crash_and_an_update(ladder, context, site, expect):
    ladder.climb(NOTHING)
    ladder.wait_until_saved()
    ladder.page.reload()
    assert "Rung 2 is red" in ladder.wait()
    expect(ladder.lights).to_have_count(3)

    ladder.replace_text(ONE_TILE)
    ladder.wait_until_saved()
    with ladder.page.expect_event("crash"), pytest.raises(Exception, match=r"crash|ABORTED"):
        ladder.page.goto("chrome://crash")

    [assets] = site.glob("assets-*")
    shutil.copytree(assets, site / "newer/assets-newer", dirs_exist_ok=True)
    index = (site / "index.html").read_text("utf-8").replace(assets.name, "assets-newer")
    (site / "newer/index.html").write_text(index, "utf-8")
    again = KataPage(context.new_page())
    assert "4 of 35 green" in again.open("newer/")
    assert again.text == ONE_TILE


def test_only_one_tab_works_on_an_exercise(ladder, context, expect):
    ladder.replace_text(NOTHING)
    ladder.wait_until_saved()
    second = KataPage(context.new_page())
    second.open()
    assert second.text == NOTHING
    expect(ladder.page.locator("#elsewhere")).to_be_visible()

    second.replace_text(ONE_TILE)
    second.wait_until_saved()
    ladder.press("Work on it here")
    expect(second.page.locator("#elsewhere")).to_be_visible()
    ladder.wait()
    assert ladder.text == ONE_TILE


def test_what_is_typed_in_a_tab_that_was_not_told_is_kept_apart(kata, context, expect):
    context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    kata.open()
    kata.wait_until_saved()
    second = KataPage(context.new_page())
    second.open()
    second.replace_text(ONE_TILE)
    second.wait_until_saved()
    kata.replace_text(NOTHING)
    expect(kata.page.locator("#elsewhere")).to_be_visible()
    kata.wait_until_saved()

    second.page.reload()
    second.wait()
    assert second.text == ONE_TILE
    second.press("My work")
    second.press("Open ruzzle-kata, as it was in another tab")
    second.result.get_by_text("1 of 35 green").wait_for()
    assert second.text == NOTHING


def test_a_browser_that_will_not_store_says_so_and_still_works(kata, context, expect):
    context.add_init_script("indexedDB.open = () => { throw new DOMException('no') }")
    kata.open()
    expect(kata.page.locator("#unsaved")).to_contain_text("not storing your work")
    assert "Rung 2 is red" in kata.climb(NOTHING)
    kata.page.get_by_role("link", name="Maze").click()
    kata.result.get_by_text("The goal is next door").first.wait_for()
    kata.page.go_back()
    kata.result.get_by_text("Rung 2 is red").wait_for()
    assert kata.text == NOTHING


def test_a_download_opens_on_the_command_line_with_its_history(ladder, ruzzle, tmp_path):
    ladder.run(NOTHING)
    ladder.replace_text(ONE_TILE)
    ladder.add_file("größe.txt", "ß")
    with ZipFile(ladder.download()) as archive:
        archive.extractall(tmp_path)
    folder = tmp_path / "ruzzle-kata"
    assert (folder / "größe.txt").read_text("utf-8") == "ß"
    assert json.loads(ruzzle("kata", "next", "--format=json", cwd=folder).stdout)["green"] == 4
    assert [entry.green for entry in history.read_log(Exercise(folder, "ruzzle"))] == [0, 1, 4]


def test_a_zip_opens_beside_the_work_that_was_there(ladder, ruzzle, expect, tmp_path):
    ladder.climb(NOTHING)
    mine = create(tmp_path / "mine")
    ruzzle("kata", "next", cwd=mine.folder)
    mine.solution.write_text(ONE_TILE)
    (mine.folder / "features/mine.feature").write_bytes(FROM_NOTEPAD)
    assert "5 of 36 green" in ladder.open_zip(zipped(mine.folder))
    expect(ladder.lights).to_have_class(["light red", "light green"])

    (tmp_path / "notes.zip").write_text("no zip")
    assert "not a zip" in ladder.open_zip(tmp_path / "notes.zip")
    bulls = zipped(create(tmp_path / "bulls", "bulls").folder)
    assert "does not run in a browser" in ladder.open_zip(bulls)
    assert ladder.text == ONE_TILE

    visible = shutil.copytree(mine.folder, tmp_path / "star", ignore=shutil.ignore_patterns(".*"))
    assert "no history, and no worked stages" in ladder.open_zip(zipped(visible))
    expect(ladder.page.get_by_role("button", name="Jump")).to_be_hidden()

    old = Path(shutil.copytree(ROOT / "tests/released/format-1/maze", tmp_path / "old"))
    assert "now of format 3" in ladder.open_zip(zipped(old))
    expect(ladder.result).to_contain_text("Rung 1 is red")

    ladder.press("My work")
    ladder.press("Open ruzzle-kata")
    ladder.result.get_by_text("Rung 2 is red").wait_for()
    assert ladder.text == NOTHING


def test_my_work_tells_exercises_apart_and_offers_a_download_before_deleting(ladder, expect):
    ladder.run(ONE_TILE)
    ladder.press("My work")
    ladder.press("Begin this kata afresh")
    ladder.result.get_by_text("Rung 1 is red").wait_for()
    ladder.wait()
    ladder.press("My work")
    rows = ladder.dialog.locator("tr:has(td)")
    expect(rows).to_contain_text(["ruzzle-kata-20 of 35 rungs", "ruzzle-kata4 of 35 rungs"])

    ladder.answer_dialog("Rename ruzzle-kata", "<b>Tuesday</b>")
    expect(rows.last).to_contain_text("<b>Tuesday</b>")
    ladder.page.reload()
    ladder.wait()
    ladder.press("My work")
    ladder.press("Delete <b>Tuesday</b>")
    with ladder.page.expect_download() as download:
        ladder.press("Download it first")
    with ZipFile(download.value.path()) as archive:
        assert archive.read("b-Tuesday-b/solution.py").decode() == ONE_TILE
    ladder.press("Delete")
    expect(rows).to_have_count(1)


def test_the_browser_is_asked_to_keep_work_and_the_learner_to_download_it(kata, context, expect):
    context.add_init_script("navigator.storage = { persist: async () => (window.asked = true) }")
    saved, reminder = kata.page.locator("#saved"), kata.page.locator("#reminder")
    kata.open()
    expect(saved).to_have_text("Saved")
    kata.run(NOTHING)
    assert kata.page.evaluate("window.asked")
    expect(saved).to_contain_text("not downloaded")
    expect(reminder).to_be_hidden()

    kata.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 31 * 60_000 }")
    kata.run(ONE_TILE)
    expect(reminder).to_be_visible()
    with kata.page.expect_download():
        kata.press("Download it")
    expect(reminder).to_be_hidden()
    expect(saved).to_have_text("Saved")
