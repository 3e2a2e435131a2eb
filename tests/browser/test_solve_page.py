import re

PUBLISHED = "T:TL R S N:DL\nO:DW H:TW E I\nC:DW I N V\nE:TL A D E"


def test_a_typed_board_shows_its_words_by_score_and_a_chosen_path(page, expect):
    page.goto("/")
    page.get_by_label("Board", exact=True).fill(PUBLISHED)
    expect(page.locator(".word")).to_have_text(["cohesive 224", "heroic 154", "echo 144", "hie 24"])
    page.locator(".word").first.focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(page.locator("polyline")).to_have_attribute("points", "0,3 0,2 1,1 0,1")
    page.get_by_label("Find a word").fill("HER")
    expect(page.locator(".word")).to_have_text(["heroic 154"])


def test_bonuses_and_rules_are_kept_in_the_address(page, expect, cell):
    page.goto("/?board=ca/tx")
    cell(0, 1).focus()
    for key in "ArrowLeft", "Enter", "Enter":
        page.keyboard.press(key)
    expect(page.locator(".word")).to_have_text(["act 14", "cat 14", "at 2"])
    expect(cell(0, 0)).to_be_focused()
    page.get_by_label("Rules").select_option("word-hunt")
    expect(page).to_have_url(re.compile(r"\?board=c:TLa/tx&language=en&rules=word-hunt"))
    page.reload()
    expect(page.locator("#summary")).to_have_text("2 words, 200 points")
    expect(page.locator("#notes")).to_contain_text("bonus tiles count for nothing")


def test_another_language_has_its_own_words_or_says_that_it_has_none(page, expect):
    page.goto("/?board=crar:TL/e:DLipc:TW/l:DWsip/e:DWep:TLt&language=it")
    expect(page.locator(".word")).to_have_count(120)
    page.locator(".more").click()
    expect(page.locator(".word").nth(120)).to_be_focused()
    page.get_by_label("Find a word").fill("caprese")
    expect(page.locator(".word")).to_have_text(["caprese 105"])
    page.get_by_label("Language").select_option("Ukrainian")
    expect(page.locator("#language-error")).to_contain_text("ruzzle web --language uk --words FILE")


def test_the_filter_folds_letters_as_the_language_does(page, expect):
    page.goto("/?board=citt/aoea/perc/sueh&language=it")
    page.get_by_label("Find a word").fill("città")
    expect(page.locator(".word span")).to_have_text(["citta"])


def test_a_board_can_be_rolled(page, expect, press):
    page.goto("/")
    page.get_by_label("Size to roll").select_option("5x5")
    press("Roll")
    expect(page.locator("#tiles .cell")).to_have_count(25)
    expect(page.locator("#tiles .badge").first).to_be_visible()


def test_bad_input_stays_as_typed_with_its_message_as_text(page, expect, press):
    page.goto("/?rules=<i>chess</i>")
    expect(page.locator("#rules-error")).to_contain_text("Unknown rules '<i>chess</i>'")
    page.get_by_label("Rules").select_option("ruzzle")
    board = page.get_by_label("Board", exact=True)
    board.fill("abc/de/fgh")
    press("Solve")
    expect(page.locator("#board-error")).to_have_text("Row 2 has 2 tiles, but row 1 has 3")
    expect(board).to_have_value("abc/de/fgh")
    expect(board).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#results")).to_have_attribute("inert", "")
    board.fill("ca/ts")
    expect(page.locator("#board-error")).to_be_hidden()


def test_it_says_when_time_ran_out(page, expect):
    def cut_short(route):
        route.fulfill(json=route.fetch().json() | {"complete": False})

    page.route("**/api/solve", cut_short)
    page.goto("/")
    expect(page.get_by_text("only the words found so far")).to_be_visible()
