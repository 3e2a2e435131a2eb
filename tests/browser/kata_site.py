"""Serve the kata's site as a plain host would, and work its page as a learner would."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

# A busy machine is allowed ten times each time limit.
PATIENCE_MS = 300_000
# By default Playwright looks at each frame, and so has the browser draw sixty a second.
POLLING_MS = 50
NOTHING = "def solve(grid, words):\n    return []\n"
IS_IDLE = """() => !document.querySelector("main").inert
    && !document.querySelector("#result").ariaBusy
    && document.querySelector("#activity progress").hidden"""


class QuietHandler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments, types, **keywords):
        self.extensions_map = {".js": "text/javascript"} | types
        super().__init__(*arguments, **keywords)

    def log_message(self, *_arguments):
        pass


@contextmanager
def hosting(folder, types=()):
    """Serve a folder on this machine, and give the port. `types` has any for some extensions."""
    handler = partial(QuietHandler, directory=folder, types=dict(types))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        # A browser hangs up whenever a tab or a worker ends.
        server.handle_error = lambda *_request: None
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


class KataPage:
    def __init__(self, page):
        self.page = page
        self.result, self.dialog = page.locator("#result"), page.locator("dialog")
        self.lights = page.locator("#lights button")

    def open(self, query=""):
        self.page.goto(query if "://" in query else f"./{query}")
        return self.wait()

    def wait(self):
        """Wait until Python has nothing to do, and return all that the verdict's pane says."""
        self.page.wait_for_function(IS_IDLE, timeout=PATIENCE_MS, polling=POLLING_MS)
        return self.result.inner_text()

    def press(self, name):
        within = self.dialog if self.dialog.is_visible() else self.page
        within.get_by_role("button", name=name, exact=True).first.click()

    def answer_dialog(self, tool, value):
        """Press a button, give its dialog a value, and agree."""
        self.press(tool)
        self.dialog.locator("input").fill(str(value))
        self.page.keyboard.press("Enter")

    def jump(self, number):
        self.answer_dialog("Jump", number)
        return self.wait()

    def replace_text(self, text):
        self.page.locator("#editor").click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(text)

    def run(self, text=None):
        if text is not None:
            self.replace_text(text)
        self.page.keyboard.press("Control+s")
        return self.wait()

    def climb(self, text):
        """Run some code, and go on to the next red if the page rests on green."""
        shown = self.run(text)
        if "Show the next red" not in shown:
            return shown
        self.press("Show the next red")
        return self.wait()

    def download(self):
        """Press Download, and return the path of the zip."""
        with self.page.expect_download() as download:
            self.press("Download")
        return download.value.path()

    def add_file(self, path, text):
        self.answer_dialog("New", path)
        self.replace_text(text)

    def wait_until_saved(self):
        self.page.wait_for_selector("#saved[data-state=saved]")

    def open_zip(self, file):
        self.page.set_input_files("input[type=file]", file)
        self.result.get_by_text(f"{file.name} ").wait_for(timeout=PATIENCE_MS)
        return self.wait()

    @property
    def text(self):
        return self.page.evaluate("() => ace.edit('editor').getValue()")

    @property
    def cursor(self):
        """The file that is open, and the line that the cursor is on."""
        row = self.page.evaluate("() => ace.edit('editor').getCursorPosition().row")
        return self.page.inner_text("#file-name"), row + 1

    @property
    def files(self):
        return self.page.locator("#file-list button").evaluate_all(
            "(all) => all.map((b) => b.title)"
        )
