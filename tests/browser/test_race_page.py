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
    press("Rewind")
    expect(page.locator(".steps")).to_have_text(["0"] * 3)


def test_it_starts_by_itself_and_can_be_paused_and_sped_up(page, expect, press):
    page.emulate_media(reduced_motion="no-preference")
    page.goto("/race")
    steps = page.locator("#path-generation .steps")
    expect(steps).not_to_be_empty()
    expect(steps).not_to_have_text("0")
    press("Pause")
    paused_at = steps.text_content()
    page.wait_for_timeout(400)
    assert steps.text_content() == paused_at
    page.get_by_label("Speed").press("End")
    press("Play")
    expect(page.locator("#path-generation .state")).to_contain_text("Third")
    expect(page.locator("#capped")).to_be_hidden()


def test_a_long_trace_is_capped_and_the_page_says_so(page, expect, press):
    page.goto("/race")
    press("One long word more")
    expect(page.locator("#capped")).to_contain_text("will not see the end of path generation.")
    press("To the end")
    expect(page.locator("#path-generation .state")).to_have_text("Capped at 20,000 steps")
