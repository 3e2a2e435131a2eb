"""A browser that has used the pages of 4961bd2 opens today's, and finds all its work."""

import json
import shutil
from zipfile import ZipFile

import pytest

from tests.browser.kata_site import PATIENCE_MS, KataPage
from tests.released.stored import (
    ANN_AND_BO,
    STORED,
    ZOE,
    assert_nothing_is_lost,
    copy_room,
    files_in,
    pairs_in,
)
from tests.rooms import serving_room, wait_until

RESTORE = """async (dump) => {
    for (const [key, value] of Object.entries(dump.localStorage)) localStorage.setItem(key, value);
    const request = indexedDB.open(dump.indexedDB.name, dump.indexedDB.version);
    request.onupgradeneeded = () => {
        for (const [name, { keyPath, records }] of Object.entries(dump.indexedDB.stores)) {
            const store = request.result.createObjectStore(name, { keyPath });
            for (const record of records) {
                if ("bytes" in record) record.bytes = new TextEncoder().encode(record.bytes);
                store.put(record);
            }
        }
    };
    await new Promise((resolve, reject) => {
        request.onsuccess = resolve;
        request.onerror = reject;
    });
    request.result.close();
}"""


@pytest.fixture
def profile(browser):
    """A new browser profile. A script's error fails the test."""
    faults = []
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        yield context
    assert faults == []


def read_dump(name):
    return json.loads((STORED / "browser" / name).read_bytes())


def stored_files(dump, kata):
    """The bytes of each file of the dump's one exercise of a kata."""
    stores = dump["indexedDB"]["stores"]
    [exercise] = (record for record in stores["exercises"]["records"] if record["kata"] == kata)
    files = (file for file in stores["files"]["records"] if file["id"] == exercise["id"])
    return {file["path"]: file["bytes"].encode() for file in files}


def returning_to(address, profile, dump):
    """Put a dump in the storage of an address, and return a tab that has yet to open it."""
    page = profile.new_page()
    blank = f"{address}blank"
    page.route(blank, lambda route: route.fulfill(body="", content_type="text/html"))
    page.goto(blank)
    page.evaluate(RESTORE, dump)
    page.unroute(blank)
    return KataPage(page)


def downloaded_files(kata):
    with kata.page.expect_download() as download:
        kata.press("Download")
    with ZipFile(download.value.path()) as archive:
        names = (name for name in archive.namelist() if not name.endswith("/"))
        return {name.partition("/")[2]: archive.read(name) for name in names}


def test_the_site_has_the_code_the_history_and_the_verdict(profile, site_port, expect):
    address = f"http://classroom.test:{site_port}/our/kata/"
    dump = read_dump("site.json")
    kata = returning_to(address, profile, dump)

    ladder = stored_files(dump, "ruzzle")
    kata.page.goto(address)
    assert "A word can start in any row" in kata.wait()
    expect(kata.result).to_contain_text("12 of 35")
    assert kata.text == ladder["solution.py"].decode()
    assert "touching.py" in kata.files
    assert_nothing_is_lost(ladder, downloaded_files(kata))
    kata.lights.nth(1).click()
    expect(kata.dialog).to_contain_text("nothing_yet")

    course = stored_files(dump, "bdd")
    kata.page.goto(f"{address}?kata=bdd")
    assert "Lesson 2" in kata.wait()
    expect(kata.result).to_contain_text("5 of 5")
    assert_nothing_is_lost(course, downloaded_files(kata))


def test_a_pair_is_still_in_its_room_and_the_coach_sees_both_pairs(
    profile, do_without, expect, tmp_path
):
    if not shutil.which("npm"):
        do_without("npm is not on PATH")
    room = tmp_path / "room"
    copy_room(room)
    dump = read_dump("room.json")
    maze = stored_files(dump, "maze")
    edited = maze["solution.py"] + b"# a_week_later\n"

    with serving_room(room, with_site=True) as links:
        coach = profile.new_page()
        coach.goto(links.coach)
        expect(coach.locator("body")).to_contain_text("Ann & Bo")
        expect(coach.locator("body")).to_contain_text("The ends of a row do not touch")
        expect(coach.locator("body")).to_contain_text("Zoë")
        expect(coach.locator("body")).to_contain_text("The start can be anywhere")

        kata = returning_to(links.learners, profile, dump)
        kata.page.goto(f"{links.learners}?kata=maze")
        assert "The start can be anywhere" in kata.wait()
        expect(kata.page.locator("#room")).to_contain_text("Zoë")
        assert kata.text == maze["solution.py"].decode()
        kata.run(edited.decode())
        wait_until(lambda: (room / ZOE / "solution.py").read_bytes() == edited)

    assert pairs_in(room) == [ANN_AND_BO, ZOE]
    stored = files_in(STORED / "room" / ZOE) | {"solution.py": edited}
    assert_nothing_is_lost(stored, files_in(room / ZOE))
