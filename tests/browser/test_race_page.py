import pytest


def test_each_step_shows_every_path_and_count(page, expect, press):
    page.goto("/race?board=ca/ts&words=act+at+cat")
    expect(page.locator(".state")).to_have_text(["Ready"] * 3)
    for _ in range(3):
        press("Step")
    expect(page.locator(".path")).to_have_text(["t", "act", "cat"])
    expect(page.locator(".count")).to_have_text(["0", "1", "1"])
    expect(page.locator("#word-search polyline")).to_have_attribute("points", "1,0 0,0 0,1")
    for _ in range(4):
        press("Step")
    expect(page.locator(".path")).to_have_text(["ct", "ca", "at"])
    press("To the end")
    # Path generation walks 4 paths of one cell, then those and 12 of two, then 24 more of three.
    expect(page.locator(".state")).to_have_text(
        ["Third, in 60 steps", "Second, in 8 steps", "First, in 7 steps"]
    )
    expect(page.locator(".count")).to_have_text(["3"] * 3)
    expect(page.locator(".found")).to_have_text(["Found: act at cat"] * 3)
    expect(page.locator("#agreement")).to_have_text("All three agree: they found the same 3 words.")
    press("Rewind")
    expect(page.locator("#agreement")).to_be_empty()
    expect(page.locator(".steps")).to_have_text(["0"] * 3)


def test_it_starts_by_itself_and_can_be_paused_and_sped_up(clock, page, expect, press):
    page.emulate_media(reduced_motion="no-preference")
    page.goto("/race?board=ca/ts&words=act+at+cat")
    steps = page.locator("#path-generation .steps")
    expect(steps).to_have_text("0")
    clock.run_for(1_060)
    expect(steps).to_have_text("8")
    press("Pause")
    clock.run_for(1_000)
    expect(steps).to_have_text("8")
    page.get_by_label("Speed").press("End")
    press("Play")
    clock.run_for(100)
    expect(page.locator("#path-generation .state")).to_contain_text("Third")
    expect(page.locator("#unfinished")).to_be_hidden()


def test_the_long_example_finishes(page, expect, press):
    page.goto("/race")
    press("One long word more")
    expect(page.locator("#lesson")).to_contain_text("The new word is not even on the board")
    expect(page.locator(".speed span")).to_have_text("500 steps a second")
    press("To the end")
    # The paths of a 3x3 board: for each length up to 9, all those of that length or less.
    expect(page.locator("#path-generation .state")).to_have_text("Third, in 34,001 steps")


def test_a_speed_that_was_set_for_one_race_is_not_forced_on_a_longer_one(page, expect, press):
    page.goto("/race?board=ca/ts&words=act+at+cat")
    page.get_by_label("Speed").fill("1")
    expect(page.locator(".speed span")).to_have_text("2 steps a second")
    press("One long word more")
    expect(page.locator(".speed span")).to_have_text("500 steps a second")
    page.go_back()
    expect(page.locator(".speed span")).to_have_text("2 steps a second")


@pytest.mark.parametrize("button", ["One long word more", "Race"])
def test_space_pauses_a_race_that_was_just_chosen(clock, page, expect, press, button):
    page.goto("/race")
    toggle = page.locator("[data-does=play]")
    expect(toggle).to_be_visible()
    page.emulate_media(reduced_motion="no-preference")
    press(button)
    expect(toggle).to_have_text("Pause")
    clock.run_for(500)
    reached = page.get_by_label("Position").input_value()
    page.keyboard.press("Space")
    expect(toggle).to_have_text("Play")
    clock.run_for(500)
    assert page.get_by_label("Position").input_value() == reached != "0"


def test_a_lesson_is_given_only_if_it_is_true_of_the_race(page, expect, press):
    page.goto("/race")
    press("A whole dictionary")
    expect(page.locator("#lesson")).to_have_text("Looking for 15 words.")
    page.get_by_label("Language").select_option("Italian")
    expect(page.locator("#lesson")).to_contain_text("word search comes last")
    press("To the end")
    expect(page.locator("#word-search .state")).to_contain_text("Third")


def test_a_capped_search_gets_the_advice_that_would_help_it(page, expect, press):
    page.goto("/race?board=pers/latg/sine/ters&words=plastering")
    expect(page.locator("#unfinished")).to_contain_text("10 tiles. Try shorter words")
    press("To the end")
    expect(page.locator("#path-generation .state")).to_have_text("Capped at 50,000 steps")
    expect(page.locator("#agreement")).to_contain_text("Word search and prefix pruning agree")


def test_running_out_of_time_is_not_called_a_cap(page, expect, press):
    def prefix_pruning_is_late(route):
        answer = route.fetch().json()
        answer["runs"][2] |= {"steps": [], "found": [], "complete": False, "stopped_by": "time"}
        route.fulfill(json=answer)

    page.route("**/api/race", prefix_pruning_is_late)
    page.goto("/race?board=ca/ts&words=act+at+cat")
    expect(page.locator("#unfinished")).to_contain_text("Prefix pruning ran out of time")
    press("To the end")
    expect(page.locator(".state")).to_have_text(
        ["Finished, in 60 steps", "Finished, in 8 steps", "Out of time after 0 steps"]
    )
