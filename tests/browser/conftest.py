"""Real Chromium against a real `ruzzle web`. Any error in the console fails the test."""

import os
import shutil
import subprocess
import sys

import pytest

WORDS = "act at cast cat cats cohesive dog echo heroic tact"
OFF_THE_NETWORK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def do_without(reason):
    if os.environ.get("RUZZLE_REQUIRE_BROWSER"):
        pytest.fail(f"RUZZLE_REQUIRE_BROWSER is set, but {reason}", pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def playwright_api():
    try:
        from playwright import sync_api
    except ImportError:
        do_without("Playwright is not installed")
    sync_api.expect.set_options(timeout=15_000)
    return sync_api


@pytest.fixture(scope="session")
def expect(playwright_api):
    return playwright_api.expect


@pytest.fixture(scope="session")
def browser(playwright_api):
    with playwright_api.sync_playwright() as playwright:
        on_path = shutil.which("chromium") or shutil.which("chromium-browser")
        if not on_path and not os.path.exists(playwright.chromium.executable_path):
            do_without(
                "there is no Chromium: put one on PATH, or run `playwright install chromium`"
            )
        yield playwright.chromium.launch(executable_path=on_path, args=OFF_THE_NETWORK)


@pytest.fixture(scope="session")
def address(browser, tmp_path_factory):
    words = tmp_path_factory.mktemp("web") / "words.txt"
    words.write_text("\n".join(WORDS.split()))
    command = [sys.executable, "-m", "ruzzle", "web", "--no-browser", "--port=0", "--words", words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().strip()
        server.terminate()


@pytest.fixture(scope="session")
def faults():
    return []


@pytest.fixture(scope="session")
def tab(browser, address, faults):
    """One tab for all the tests: opening another takes as long as most tests do."""

    def on_message(message):
        # Chromium logs the status with which the server refuses bad input.
        refusal = "status of 400" in message.text and "/api/" in message.location["url"]
        if message.type == "error" and not refusal:
            faults.append(message.text)

    tab = browser.new_page(base_url=address)
    tab.on("console", on_message)
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("request", lambda asked: asked.url.startswith(address) or faults.append(asked.url))
    return tab


@pytest.fixture
def page(tab, faults):
    faults.clear()
    tab.set_viewport_size({"width": 1100, "height": 800})
    # Nothing plays by itself under reduced motion, so a test decides when each step is taken.
    tab.emulate_media(color_scheme="light", reduced_motion="reduce")
    yield tab
    tab.unroute_all()
    tab.goto("about:blank")
    assert faults == []


@pytest.fixture
def press(page):
    """Press the button that has this name."""
    return lambda name: page.get_by_role("button", name=name, exact=True).click()


@pytest.fixture
def cell(page):
    """The cell at a row and column of the board, maze or canvas that can be pressed."""
    return lambda row, column: page.locator(f'button[data-cell="{row},{column}"]:visible')


@pytest.fixture
def drag(page, cell):
    """Draw the mouse through cells, in straight lines."""

    def through(*cells):
        for number, place in enumerate(cells):
            box = cell(*place).bounding_box()
            page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=5)
            if number == 0:
                page.mouse.down()
        page.mouse.up()

    return through
