"""A page says when it is waiting, asks again by itself, and loses nothing meanwhile."""

import pytest

BOARD = "t:TLrsn:DL/o:DWh:TWei/c:DWinv/e:TLade"
# The server's time limit of a minute, and five seconds for the network.
TIME_OUT_MS = 65_000
RETRY_MS = 2_000


@pytest.fixture
def notice(page):
    return page.locator("#waiting")


@pytest.fixture
def walk(page, expect, verdict):
    page.goto("/maze?maze=S..G")
    expect(verdict).to_have_text("You are at S.")
    return lambda: page.keyboard.press("ArrowRight")


def test_a_stalled_request_is_shown_timed_out_and_sent_again(
    clock, expect, network, walk, notice, verdict
):
    with network.holding("maze/walk"):
        walk()
    expect(notice).to_be_hidden()
    clock.run_for(1_000)
    expect(notice).to_have_text("Waiting for the server…")
    clock.run_for(TIME_OUT_MS - 1_000)
    expect(notice).to_have_text("No answer from the server. Trying again…")
    clock.run_for(RETRY_MS)
    expect(verdict).to_have_text("Ways on: right.")
    expect(notice).to_be_hidden()


def test_a_busy_server_is_given_longer_the_second_time(
    clock, expect, network, walk, notice, verdict
):
    with network.holding("maze/walk"):
        walk()
    clock.run_for(TIME_OUT_MS)
    expect(notice).to_contain_text("Trying again")
    with network.holding("maze/walk"):
        clock.run_for(RETRY_MS)
    clock.run_for(TIME_OUT_MS + 1_000)
    network.release()
    expect(verdict).to_have_text("Ways on: right.")


def test_a_proxys_page_is_no_answer(clock, page, expect, network, notice, verdict):
    network.answer_once("maze/robot", body="<h1>Log in</h1>")
    page.goto("/maze?maze=S..G")
    expect(notice).to_contain_text("Trying again")
    clock.run_for(RETRY_MS)
    expect(verdict).to_have_text("You are at S.")


@pytest.mark.parametrize("status", [500, 503, 429])
def test_a_word_that_the_server_fails_on_is_sent_again(
    clock, page, expect, network, play, notice, verdict, faults, status
):
    play(BOARD)
    network.answer_once("play/word", status=status, json={"error": "it went wrong"})
    page.keyboard.type("hie\n")
    expect(notice).to_contain_text("Trying again")
    clock.run_for(RETRY_MS)
    expect(verdict).to_contain_text("HIE:")
    expect(page.locator("#count")).to_have_text("1")
    expect(page.locator("#unjudged")).to_be_hidden()
    assert f"status of {status}" in faults.pop()


def test_a_stalled_word_holds_up_no_other_and_counts_after_a_reload(
    page, expect, network, play, offer, press
):
    play(BOARD)
    with network.holding("play/word"):
        page.keyboard.type("echo\n")
    for word in "hie", "heroic", "cohesive":
        offer(word)
    press("End round")
    expect(page.locator("#unjudged")).to_have_text("Waiting to be checked: ECHO")
    expect(page.locator("#outcome")).to_have_text("3 of 4 words, 402 of 546 points")
    page.reload()
    expect(page.locator("#outcome")).to_have_text("4 of 4 words, 546 of 546 points")
    expect(page.locator("#unjudged")).to_be_hidden()


def test_words_entered_in_time_count_when_the_network_returns_after_the_round(
    clock, page, expect, network, play, drag, notice
):
    play(BOARD)
    network.cut()
    drag((3, 0), (2, 0), (1, 1), (1, 0))
    page.keyboard.type("hie\nheroic\n")
    expect(page.locator("#unjudged")).to_have_text("Waiting to be checked: ECHO, HIE, HEROIC")
    expect(page.get_by_label("Word", exact=True)).to_have_value("")
    clock.fast_forward("02:01")
    expect(page.locator("#outcome")).to_have_text("0 words, 0 points")
    page.keyboard.type("cohesive\n")
    network.restore()
    clock.resume()
    expect(page.locator("#outcome")).to_have_text("3 of 4 words, 322 of 546 points")
    expect(notice).to_be_hidden()


def test_a_picture_chosen_without_a_network_arrives_with_it(
    page, expect, network, verdict, cell, notice
):
    page.goto("/maze#paint")
    cell(0, 0).click()
    expect(verdict).to_have_text("1 click so far.")
    network.cut()
    page.get_by_label("Target", exact=True).select_option("Boat")
    expect(notice).to_contain_text("Trying again")
    assert page.locator("#paint-lesson .verdict").text_content() == ""
    network.restore()
    page.get_by_role("button", name="Start again").click(force=True)
    expect(cell(0, 0)).to_have_attribute("data-colour", "Y")
    cell(0, 0).click()
    expect(verdict).to_have_text("1 click so far.")
