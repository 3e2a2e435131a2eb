"""A tab of Chromium that can be scripted, though no debugger is attached to it.

Under Playwright's debugger, Chromium records the stack at each JavaScript `throw`. Pyodide throws
for every file that it does not find, so a verdict takes longer there than any learner sees.
"""

import json
import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

_LONGEST_WAIT = 300
# The site is in a frame. Each POST gives the result of the last script, and asks for the next.
_DRIVER = b"""<body style="margin: 0">
<iframe src="/index.html" style="border: 0; width: 100vw; height: 99vh"></iframe>
<script>
onload = async () => {
    let result = {};
    for (;;) {
        const answer = await fetch("/", { method: "POST", body: JSON.stringify(result) });
        const [script, argument] = await answer.json();
        const run = new Function("site", `with (site) return ${script}`)(frames[0]);
        result = await run(argument).then((value) => ({ value }), (e) => ({ error: `${e}` }));
    }
};
</script>"""


class Tab:
    """The open site."""

    def __init__(self) -> None:
        self.scripts: SimpleQueue[tuple[str, object]] = SimpleQueue()
        self.results: SimpleQueue[dict[str, Any]] = SimpleQueue()

    def evaluate(self, script: str, argument: object = None) -> Any:
        """Call an async JavaScript function in the site's window, and return its value."""
        self.scripts.put((script, argument))
        result = self.results.get(timeout=_LONGEST_WAIT)
        if "error" in result:
            raise SystemExit(result["error"])
        return result.get("value")


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments: Any, tab: Tab, directory: Path) -> None:
        self._tab = tab
        super().__init__(*arguments, directory=directory)

    def do_GET(self) -> None:
        if self.path == "/driver":
            self._answer(_DRIVER, "text/html")
        else:
            super().do_GET()

    def do_POST(self) -> None:
        self._tab.results.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self._answer(json.dumps(self._tab.scripts.get()).encode(), "application/json")

    def log_message(self, *_arguments: object) -> None:
        pass

    def _answer(self, body: bytes, kind: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body)


@contextmanager
def plain_tab(site: Path, chromium: Sequence[str]) -> Iterator[Tab]:
    """Serve a site, and open it in a new profile. `chromium` is the command, with any options."""
    tab = Tab()
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, tab=tab, directory=site))
    Thread(target=server.serve_forever, daemon=True).start()
    command = [*chromium, "--headless", "--window-size=1280,720"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")  # Without this, Chromium will not start as root.
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command += [f"--user-data-dir={profile}", f"http://127.0.0.1:{server.server_port}/driver"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
            try:
                tab.results.get(timeout=_LONGEST_WAIT)
                yield tab
            finally:
                browser.terminate()
                server.shutdown()
