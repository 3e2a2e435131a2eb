"""Real Chromium against a real `ruzzle web`. Any error in the console fails the test."""

import os
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from tests.browser.kata_site import hosting

# "tas" is rare, and "shit" is no family word.
WORDS = "act at cast cat cats cohesive dog echo heroic hie his qat shit tact tas"
# The first has no windows or toolbars to draw, and so takes a quarter less of the processor.
CHROMIUMS = "chromium-headless-shell", "chromium", "chromium-browser"
OFF_THE_NETWORK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*",
    "--no-first-run",
    "--no-proxy-server",
]
# An answer that is still on its way must not store anything for the next test to find.
FORGET = """() => {
    Storage.prototype.setItem = () => {};
    if (location.host) sessionStorage.clear();
}"""


@pytest.fixture(scope="session")
def do_without():
    """Skip for lack of a browser, unless browsers are required."""

    def skip_or_fail(reason):
        if os.environ.get("RUZZLE_REQUIRE_ALL"):
            pytest.fail(f"RUZZLE_REQUIRE_ALL is set, but {reason}", pytrace=False)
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
        on_path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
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
def site(built_once, do_without):
    """The folder that `ruzzle kata site` writes."""
    if not shutil.which("npm"):
        do_without("npm is not on PATH")

    def build(host):
        command = [sys.executable, "-m", "ruzzle", "kata", "site", host / "our/kata"]
        subprocess.run(command, check=True)

    return built_once("host", build) / "our/kata"


@pytest.fixture(scope="session")
def site_port(site):
    """The port at which /our/kata/ is the site."""
    with hosting(site.parents[1]) as port:
        yield port


@pytest.fixture(scope="session")
def faults():
    return []


@pytest.fixture(scope="session")
def open_tab(browser, address, faults):
    def on_message(message):
        # Chromium logs it when the server refuses bad input, or a test cuts the network.
        refusal = "status of 400" in message.text and "/api/" in message.location["url"]
        if message.type == "error" and not refusal and "DISCONNECTED" not in message.text:
            faults.append(message.text)

    def open_one():
        tab = browser.new_page(base_url=address)
        tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
        tab.on("console", on_message)
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("request", lambda asked: asked.url.startswith(address) or faults.append(asked.url))
        return tab

    return open_one


@pytest.fixture(scope="session")
def shared_tab(open_tab):
    """One tab for most tests: opening another takes as long as most tests do."""
    return open_tab()


@pytest.fixture
def tab(request, open_tab, shared_tab):
    # A tab cannot be given its real clock back.
    if "clock" in request.fixturenames:
        with closing(open_tab()) as own_tab:
            yield own_tab
    else:
        yield shared_tab


@pytest.fixture
def page(tab, faults):
    faults.clear()
    tab.set_viewport_size({"width": 1100, "height": 800})
    # Nothing plays by itself under reduced motion, so a test decides when each step is taken.
    tab.emulate_media(color_scheme="light", reduced_motion="reduce")
    yield tab
    tab.evaluate(FORGET)
    tab.goto("about:blank")
    tab.unroute_all()
    assert faults == []


@pytest.fixture
def clock(page):
    """The page's clock and timers, which move only when the test moves them."""
    page.clock.install(time=0)
    page.clock.pause_at(1_000_000)
    return page.clock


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
    network = Network(page)
    yield network
    network.restore()
    while network.held:
        network.release()


class Network:
    """Stands between a page and its server. List it before any fixture that opens a page."""

    def __init__(self, page):
        self._page = page
        self._wanted = None
        self._answers = {}
        self.held = []
        # A route that is added to an open page may miss that page's next request.
        page.route("**/api/**", self._intercept)

    def _intercept(self, route):
        asked = route.request.url.partition("/api/")[2]
        if asked == self._wanted:
            self._wanted = None
            self.held.append(route)
        elif asked in self._answers:
            route.fulfill(**self._answers.pop(asked))
        else:
            route.fallback()

    def answer_once(self, route, **answer):
        """Answer the next request to /api/ROUTE in the server's place."""
        self._answers[route] = answer

    def cut(self):
        self._page.context.set_offline(True)

    def restore(self):
        self._page.context.set_offline(False)

    @contextmanager
    def holding(self, route):
        """Hold back the request to /api/ROUTE that the block makes."""
        self._wanted = route
        with self._page.expect_request(f"**/api/{route}"):
            yield
        while self._wanted:
            # Playwright runs a route's handler only during one of its own calls.
            self._page.title()

    def release(self):
        """Let the latest request that was held go on to the server."""
        self.held.pop().continue_()
