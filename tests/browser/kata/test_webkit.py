"""The main journey in WebKit, which is Safari's engine. Selenium drives WebKitGTK on Xvfb."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.browser.kata_site import IS_IDLE, NOTHING, PATIENCE_MS, hosting

ON_A_BARE_SCREEN = {
    "GDK_BACKEND": "x11",
    "NO_AT_BRIDGE": "1",
    # With no graphics card, compositing takes more of the processor than Python does.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}


@contextmanager
def screen():
    """Start a screen that nobody sees, and give its name."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@pytest.fixture
def webkit(do_without, monkeypatch):
    try:
        from selenium import webdriver
    except ImportError:
        do_without("Selenium is not installed")
    driver_path = shutil.which("WebKitWebDriver")
    if not driver_path or not shutil.which("Xvfb"):
        do_without("WebKitWebDriver and Xvfb are not both on PATH")
    # Given the driver's path Selenium has nothing to download, and these forbid it to try.
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with screen() as display:
        environment = os.environ | ON_A_BARE_SCREEN | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(driver_path, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield WebKit(driver)


class WebKit:
    def __init__(self, driver):
        from selenium.webdriver.support.wait import WebDriverWait

        self.driver = driver
        self._waiting = WebDriverWait(driver, PATIENCE_MS / 1000, poll_frequency=0.1)

    def wait_for(self, expression):
        return self._waiting.until(lambda driver: driver.execute_script(f"return {expression}"))

    def text_of(self, selector):
        """What a part of the page says, once Python has nothing to do."""
        self.wait_for(f"({IS_IDLE})()")
        script = "return document.querySelector(arguments[0]).innerText"
        return self.driver.execute_script(script, selector)

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()

    def run(self, code):
        self.driver.execute_script("ace.edit('editor').setValue(arguments[0])", code)
        self.click("[data-does=next]")


def test_the_main_journey(webkit, site):
    with hosting(site) as port:
        webkit.driver.get(f"http://127.0.0.1:{port}/")
        assert "Rung 1 is red" in webkit.text_of("#result")
        webkit.run(NOTHING)
        assert "1 of 35 green" in webkit.text_of("#result")
        webkit.click("[data-does=go-on]")
        assert "Rung 2 is red" in webkit.text_of("#result")
        webkit.wait_for("document.querySelector('#saved').dataset.state === 'saved'")
        webkit.driver.refresh()
        assert "Rung 2 is red" in webkit.text_of("#result")

    # The server is gone, and Stop starts Python again.
    # Loading has a longer time limit than a rung, which leaves time to press it.
    webkit.run("while True: pass")
    webkit.wait_for("document.querySelector('#activity').innerText.includes('may take')")
    webkit.click("[data-does=stop]")
    assert "Stopped." in webkit.text_of("#result")
    webkit.run("def solve(grid, words):\n    while True: pass")
    assert "It had got to\nsolution.py, line 2" in webkit.text_of("#result")
    webkit.run(NOTHING)
    assert "Rung 2 is red" in webkit.text_of("#result")
    webkit.click("[data-does=hint]")
    assert webkit.text_of("#hints")
    webkit.click("#lights :last-child")
    webkit.wait_for("document.querySelector('dialog').innerText.includes('return []')")
