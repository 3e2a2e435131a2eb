"""One pass over every page in Firefox, which Selenium drives through geckodriver."""

import shutil

import pytest

OFF_THE_NETWORK = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}
BACKSPACE, ENTER, LEFT = "\ue003", "\ue007", "\ue012"
TEXT = """return [...document.querySelectorAll(arguments[0])]
    .filter((element) => element.checkVisibility()).map((element) => element.innerText).join(" ")"""
READY = """const element = document.querySelector(arguments[0]);
    return element?.checkVisibility() && !element.closest("[inert]") && element"""


@pytest.fixture(scope="module")
def driver(do_without):
    try:
        from selenium import webdriver
    except ImportError:
        do_without("Selenium is not installed")
    browser, geckodriver = shutil.which("firefox"), shutil.which("geckodriver")
    if not browser or not geckodriver:
        do_without("firefox and geckodriver are not both on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.enable_bidi = True
    options.add_argument("--headless")
    for name, value in (OFF_THE_NETWORK | {"ui.prefersReducedMotion": 1}).items():
        options.set_preference(name, value)
    with pytest.MonkeyPatch.context() as patch:
        # Given both paths Selenium has nothing to download, and these forbid it to try.
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        patch.setenv("MOZ_CRASHREPORTER_DISABLE", "1")
        with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
            driver.set_window_size(1200, 900)
            yield driver


@pytest.fixture
def firefox(driver, address):
    errors = []
    handler = driver.script.add_javascript_error_handler(lambda error: errors.append(error.text))
    yield Firefox(driver, address)
    driver.script.remove_javascript_error_handler(handler)
    assert errors == []


class Firefox:
    def __init__(self, driver, address):
        from selenium.webdriver import ActionChains
        from selenium.webdriver.support.wait import WebDriverWait

        self.driver, self._address = driver, address
        self._until = WebDriverWait(driver, 120, poll_frequency=0.05).until
        self._actions = lambda: ActionChains(driver, duration=0)

    def open(self, path):
        self.driver.get(self._address + path)

    def find(self, selector):
        return self._until(lambda driver: driver.execute_script(READY, selector), selector)

    def shows(self, selector, text):
        self._until(lambda driver: text in driver.execute_script(TEXT, selector), text)

    def type(self, keys):
        self._actions().send_keys(keys).perform()

    def drag(self, within, first, *others):
        actions = self._actions().click_and_hold(self.find(f'{within} [data-cell="{first}"]'))
        for cell in others:
            actions.move_to_element(self.find(f'{within} [data-cell="{cell}"]'))
        actions.release().perform()


def test_solve(firefox):
    firefox.open("?board=ca/tx")
    firefox.shows("#summary", "3 words, 14 points")
    firefox.find('[data-cell="0,0"]').click()
    firefox.shows("#summary", "3 words, 22 points")
    firefox.driver.back()
    firefox.shows("#summary", "3 words, 14 points")


def test_play(firefox):
    firefox.open("play?board=ca/ts")
    firefox.find("#start").click()
    firefox.drag("#tiles", "0,0", "0,1", "1,0")
    firefox.shows("#verdict", "CAT: 6 points")
    firefox.driver.refresh()
    firefox.shows("#score", "6")
    firefox.type(f"at{ENTER}")
    firefox.shows("#verdict", "AT: 2 points")
    firefox.find("#stop").click()
    firefox.shows("#outcome", "2 of 6 words, 8 of 31 points")


def test_race(firefox):
    firefox.open("race?board=ca/ts&words=act+at+cat")
    firefox.find("[data-does=finish]").click()
    firefox.shows("#agreement", "the same 3 words")
    firefox.find("[data-does=back]").click()
    firefox.shows("#path-generation .steps", "59")
    firefox.find("#race-speed").click()
    firefox.type(LEFT)
    firefox.shows("#path-generation .steps", "58")


def test_maze(firefox):
    firefox.open("maze?maze=S%23%0A.G")
    firefox.drag("#walk-lesson", "1,0")
    firefox.shows(".verdict", "Ways on: right.")
    firefox.find('[href$="#predict"]').click()
    firefox.drag("#predict-lesson", "0,0", "1,0", "1,1")
    firefox.find("[data-does=check]").click()
    firefox.shows(".verdict", "You had 1 of 1 right.")
    for lesson, said in ("watch", "The goal, after 2 steps"), ("bounce", "It was lucky"):
        firefox.find(f'#lessons [href="#{lesson}"]').click()
        firefox.find(f"#{lesson}-lesson [data-does=finish]").click()
        firefox.shows(".verdict", said)
    firefox.find('[href$="#paint"]').click()
    firefox.drag("#paint-lesson .floor", "0,0")
    firefox.shows(".verdict", "1 click so far.")


def test_sudoku(firefox):
    firefox.open("sudoku")
    firefox.find("#clear").click()
    firefox.type(f"1235{BACKSPACE}456789")
    firefox.shows("#verdict", "9 givens.")
    firefox.find(".primary").click()
    firefox.shows("#verdict", "Ambiguous")
    firefox.find("#strategy").send_keys("s")
    firefox.shows("#verdict", "9 givens.")


def test_the_kata(firefox, site_port):
    def run(code):
        firefox.driver.execute_script("ace.edit('editor').setValue(arguments[0])", code)
        firefox.find("[data-does=next]").click()

    firefox.driver.get(f"http://127.0.0.1:{site_port}/our/kata/")
    firefox.shows("#result", "Rung 1 is red")
    run("def solve(grid, words):\n    while True: pass")
    firefox.shows("#result", "It had got to\nsolution.py, line 2")
    run("def solve(grid, words):\n    return []")
    firefox.find("[data-does=go-on]").click()
    firefox.shows("#result", "Rung 2 is red")
    firefox.find("#saved[data-state=saved]")
    firefox.driver.refresh()
    firefox.shows("#result", "Rung 2 is red")
    firefox.find("#lights .green").click()
    firefox.shows("dialog ins", "return []")
