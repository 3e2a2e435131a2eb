"""Real Chromium against a real `ruzzle web`. Any error in the console fails the test."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

# "tas" is rare, and "shit" is no family word.
WORDS = "act at cast cat cats cohesive dog echo heroic hie his qat shit tact tas"
OFF_THE_NETWORK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*",
    "--no-first-run",
    "--no-proxy-server",
]


@pytest.fixture(scope="session")
def do_without():
    """Skip for lack of a browser, unless browsers are required."""

    def skip_or_fail(reason):
        if os.environ.get("RUZZLE_REQUIRE_BROWSER"):
            pytest.fail(f"RUZZLE_REQUIRE_BROWSER is set, but {reason}", pytrace=False)
        pytest.skip(reason)

    return skip_or_fail


@pytest.fixture(scope="session")
def playwright_api(do_without):
    try:
        from playwright import sync_api
    except ImportError:
        do_without("Playwright is not installed")
    sync_api.expect.set_options(timeout=30_000)
    return sync_api


@pytest.fixture(scope="session")
def expect(playwright_api):
    return playwright_api.expect


@pytest.fixture(scope="session")
def launch(playwright_api, do_without):
    """Start a Chromium of its own."""
    with playwright_api.sync_playwright() as playwright:
        on_path = shutil.which("chromium") or shutil.which("chromium-browser")
        if not on_path and not os.path.exists(playwright.chromium.executable_path):
            do_without(
                "there is no Chromium: put one on PATH, or run `playwright install chromium`"
            )
        yield lambda: playwright.chromium.launch(executable_path=on_path, args=OFF_THE_NETWORK)


@pytest.fixture(scope="session")
def browser(launch):
    return launch()


@pytest.fixture(scope="session")
def serve(tmp_path_factory):
    """Run `ruzzle web` with the short word list, and give the link that it prints."""
    words = tmp_path_factory.mktemp("web") / "words.txt"
    words.write_text("\n".join(WORDS.split()))
    command = [sys.executable, "-m", "ruzzle", "web", "--no-browser", "--port=0", "--words", words]

    @contextmanager
    def serving(*options):
        # On a loaded machine the default time limit could cut a race short.
        arguments = [*command, "--time-limit=60", *options]
        with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield server.stdout.readline().strip()
            finally:
                server.terminate()

    return serving


@pytest.fixture(scope="session")
def address(serve):
    with serve() as link:
        yield link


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
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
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
    tab.evaluate("() => location.host && sessionStorage.clear()")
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


@pytest.fixture
def verdict(page):
    """The line in which the page answers the latest move."""
    return page.locator(".verdict:visible")


@pytest.fixture
def play(page, press, expect):
    """Start a round on a board."""

    def start(board="ca/ts", more=""):
        page.goto(f"/play?board={board}{more}")
        press("Start")
        expect(page.locator("#round")).to_be_visible()

    return start


@pytest.fixture
def offer(page, expect, verdict):
    """Type a word in a round, and wait for its verdict."""

    def type_in(word):
        page.keyboard.type(f"{word}\n")
        expect(verdict).to_contain_text(f"{word.upper()}:")

    return type_in


@pytest.fixture
def network(page):
    return Network(page)


class Network:
    """Stands between a page that is already open and its server."""

    def __init__(self, page):
        self._page = page

    def cut(self):
        self._wrap_fetch("() => Promise.reject(new TypeError())")

    def restore(self):
        self._wrap_fetch("(...request) => realFetch(...request)")

    def hold_next_answer(self):
        self._wrap_fetch("""async (...request) => {
            window.fetch = realFetch;
            const released = new Promise((resolve) => (window.release = resolve));
            const data = await (await realFetch(...request)).json();
            const delivered = await released;
            setTimeout(delivered);
            return { json: () => data };
        }""")

    def wait_until_held(self):
        self._page.wait_for_function("() => window.release")

    def release(self):
        """Let the answer through, and return once the page has dealt with it."""
        self._page.evaluate("() => new Promise((delivered) => release(delivered))")

    def _wrap_fetch(self, function):
        self._page.evaluate(f"() => {{ window.realFetch ??= fetch; window.fetch = {function} }}")
