"""A pair in the browser kata, and the coach's page, against a real `ruzzle web --dojo`."""

import shutil
from urllib.parse import urlsplit

import pytest

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.katas import create
from ruzzle.dojo.room.joining import Sender
from tests.browser.kata_site import PATIENCE_MS, KataPage
from tests.exercises import log_verdict
from tests.rooms import cards_at, post, serving_room, wait_until

MARKUP = "<img src=x onerror=alert(1)>"
PROJECTOR = {"width": 1280, "height": 720}
NOTHING = "def solve(grid, words):\n    return []\n"
READING = """import pathlib
pathlib.Path(__file__).with_name("reach.json").read_text()
def solve(grid, words):
    return list(words)
"""


@pytest.fixture
def new_page(browser):
    """Each page is in a profile of its own. A script's error fails the test."""
    pages, faults = [], []

    def open_one(link):
        pages.append(browser.new_page(viewport=PROJECTOR))
        pages[-1].set_default_timeout(PATIENCE_MS)
        pages[-1].on("pageerror", lambda error: faults.append(error))
        pages[-1].goto(link)
        return pages[-1]

    yield open_one
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture
def new_room(site, tmp_path):
    """A folder for a room that already has the site, which is slow to build."""

    def make(name):
        shutil.copytree(site, tmp_path / name / ".room/site")
        return tmp_path / name

    return make


def give_name(kata, name):
    kata.dialog.locator("input").fill(name)
    kata.page.keyboard.press("Enter")


def test_the_coach_reviews_two_pairs_side_by_side(new_page, expect, tmp_path):
    first, second = create(tmp_path / "first", "maze"), create(tmp_path / "second", "maze")
    with (
        serving_room(tmp_path / "room") as links,
        Sender(first, links.learners, MARKUP),
        Sender(second, links.learners, "Zoë"),
    ):
        coach = new_page(links.coach)
        expect(coach.locator("#link")).to_have_text(links.learners)
        expect(coach.locator(".pair h2")).to_have_text([MARKUP, "Zoë"])
        for green, solution in enumerate(["one", "two", MARKUP]):
            log_verdict(first, green, {"solution.py": solution})
        log_verdict(second, 7, {"solution.py": "theirs"})
        expect(coach.locator(".score")).to_have_text(["2 of 35", "7 of 35"])
        expect(coach.locator(".task").first).to_have_text("Rung 3: A rung")
        expect(coach.locator(".pair .why").first).to_have_text("wrong")

        coach.get_by_role("button", name="Verdict 3").click()
        expect(coach.locator("ins")).to_have_text(f"+{MARKUP}")
        coach.keyboard.press("ArrowLeft")
        expect(coach.locator("ins")).to_have_text("+two")
        coach.get_by_label("Side by side with").select_option(label="Zoë")
        left, right = coach.locator(".code").all()
        expect(right).to_have_text("theirs")
        left.click()
        coach.keyboard.press("ArrowLeft")
        expect(left).to_have_text("one")
        feature = "features/ladder/02_turning.feature"
        coach.get_by_label("File", exact=True).first.select_option(feature)
        expect(left).to_contain_text("Scenario")
        expect(right).to_contain_text("Scenario")


def test_the_cards_fill_a_projector_and_mark_who_is_stuck_and_can_be_hidden(
    new_page, expect, tmp_path
):
    def join(number, minutes_stuck):
        """The pair's clock is decades out."""
        line = {"time": 1000, "task": "A rung", "rung": 3, "light": "red", "got_further": True}
        who = {"key": str(number), "name": f"Pair {number}", "kata": "blank"}
        message = who | {"now": 1000 + 60 * minutes_stuck, "start": 0, "lines": [line]}
        assert post(f"{links.learners}api/lines", message)[0] == 200

    with serving_room(tmp_path) as links:
        coach = new_page(links.coach)
        for earlier, count, least_type in (0, 4, 30), (4, 20, 15):
            for number in range(earlier, count):
                join(number, minutes_stuck=10 if number == 1 else 0)
            expect(coach.locator(".pair")).to_have_count(count)
            last = coach.locator(".pair").last
            expect(last).to_be_in_viewport(ratio=0.99)
            box = last.bounding_box()
            assert box["y"] + box["height"] > 0.9 * PROJECTOR["height"]
            assert (
                last.evaluate("(card) => parseInt(getComputedStyle(card).fontSize)") >= least_type
            )
        expect(coach.locator(".stuck h2")).to_have_text("Pair 1")
        assert 10 <= int(coach.locator(".stuck .clock").inner_text().split(":")[0]) < 15

        coach.get_by_role("button", name="Hide Pair 1", exact=True).click()
        expect(coach.locator(".pair:visible")).to_have_count(19)
        coach.reload()
        coach.get_by_role("button", name="Show 1 hidden").click()
        coach.get_by_role("button", name="Show Pair 1", exact=True).click()
        expect(coach.get_by_role("button", name="Show 1 hidden")).to_be_hidden()
        expect(coach.locator(".pair:visible")).to_have_count(20)


def test_a_pair_work_through_an_outage_and_the_next_room_does_not_get_their_work(
    new_page, new_room, expect
):
    tuesday = new_room("tuesday")
    with serving_room(tuesday, with_site=True) as links:
        coach, kata = new_page(links.coach), KataPage(new_page(links.learners))
        sent = []
        kata.page.on("request", lambda request: sent.append(request.post_data or ""))
        expect(kata.dialog).to_contain_text("the coach sees")
        give_name(kata, "Ann")
        expect(coach.locator(".score")).to_have_text("0 of 35", timeout=PATIENCE_MS)
        for title in "Maze", "Ladder":
            kata.page.get_by_role("link", name=title).click()
            expect(coach.locator(".kata")).to_have_text(title, timeout=PATIENCE_MS)
            kata.wait()
        kata.press("Change name")
        give_name(kata, "Ann & Bo")
        expect(coach.locator(".pair h2")).to_have_text("Ann & Bo")

    kata.run(NOTHING)
    kata.add_file("diary.md", "Private.")
    kata.add_file("reach.json", "1")
    kata.press("solution.py")
    kata.run(READING)
    expect(kata.page.locator("#waiting")).to_contain_text("No answer")
    assert not kata.page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")

    with serving_room(tuesday, with_site=True):
        expect(coach.locator(".pair .light")).to_have_count(3)
        kata.page.reload()
        expect(kata.page.locator("#room")).to_contain_text("You are Ann & Bo")
        kata.wait()
        kata.run("# again\n")
        expect(coach.locator(".pair .light")).to_have_count(4)
        kata.press("What the coach sees")
        expect(kata.dialog).to_contain_text("reach.json")
    [folder] = tuesday.glob("[!.]*")
    assert [entry.green for entry in history.read_log(Exercise(folder, "ruzzle"))] == [0, 1, 1, 0]
    assert (folder / "solution.py").read_text() == "# again\n"
    assert (folder / "reach.json").read_text() == "1"
    assert "solution.py" in "".join(sent)
    assert "diary.md" not in "".join(sent)

    friday = new_room("friday")
    with serving_room(friday, f"--port={urlsplit(links.learners).port}", with_site=True) as links:
        kata.page.goto(links.learners)
        give_name(kata, "Cy")
        expect(kata.dialog).to_contain_text("Is this your work?", timeout=PATIENCE_MS)
        kata.wait()
        assert cards_at(links) == {}
        kata.press("Begin afresh")
        wait_until(lambda: list(friday.glob(f"Cy-*/{history.LOG}")))
    [folder] = friday.glob("[!.]*")
    assert len(history.read_log(Exercise(folder, "ruzzle"))) == 1
    assert "again" not in (folder / "solution.py").read_text()


def test_the_coach_sees_a_run_that_gave_no_verdict_and_those_of_an_outage(
    new_page, new_room, expect
):
    room = new_room("room")
    with serving_room(room, with_site=True) as links:
        coach, kata = new_page(links.coach), KataPage(new_page(links.learners))
        give_name(kata, "Ann")
        kata.wait()
        why = coach.locator(".pair .why")
        kata.run("import os\ndef solve(grid, words):\n    os.abort()\n")
        expect(why).to_contain_text("Python crashed", timeout=PATIENCE_MS)
        kata.add_file("features/mine.feature", "Not Gherkin")
        kata.run()
        expect(why).to_contain_text("features/mine.feature")
        kata.replace_text("")
        kata.press("solution.py")

    for number in range(4):
        kata.run(f"{NOTHING}# {number}\n")
    kata.replace_text(f"{NOTHING}# Not run yet.\n")
    kata.wait_until_saved()
    kata.page.on("dialog", lambda dialog: dialog.accept())
    kata.page.goto("about:blank")
    with serving_room(room, with_site=True):
        kata.page.goto(links.learners)
        expect(coach.locator(".pair .light")).to_have_count(8, timeout=PATIENCE_MS)
    [folder] = room.glob("[!.]*")
    sent = history.with_files(history.read_log(Exercise(folder, "ruzzle")))
    solutions = [files.get("solution.py", b"").decode() for _, files in sent]
    assert solutions[3:6] == [f"{NOTHING}# {number}\n" for number in range(3)]
