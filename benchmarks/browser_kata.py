"""The kata in Chromium: its start, its download, its saves, the second wall and its memory."""

import argparse
import gzip
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.plain_tab import Tab, plain_tab
from benchmarks.save_to_verdict import red_at, trivial_run
from ruzzle.dojo.site import building

_RUNGS = 2, 20, 29
_SECOND_WALL = 34
_OFF_THE_NETWORK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-first-run",
    "--no-proxy-server",
]
_BARE_WORKER = """import { loadPyodide } from "./node_modules/pyodide/pyodide.mjs";
await loadPyodide();
postMessage("");"""
_BARE_PAGE = """<p id="task"></p><script>
new Worker("worker.js", { type: "module" }).onmessage = () => (task.textContent = "Ready");
</script>"""
# The page's clock starts when it is asked for.
_SECONDS_TO_SHOW = """(text) => document.querySelector("#task")?.textContent.includes(text)
    && performance.now() / 1000"""
_PRESS = """async ([button, code]) => {
    const result = document.querySelector("#result");
    const start = performance.now();
    if (code) ace.edit("editor").setValue(code);
    document.querySelector(`[data-does=${button}]`).click();
    await new Promise((done) => new MutationObserver(() => result.ariaBusy || done())
        .observe(result, { attributeFilter: ["aria-busy"] }));
    return (performance.now() - start) / 1000;
}"""
_WHEN_IDLE = """async () => {
    const result = document.querySelector("#result");
    const bar = document.querySelector("#activity progress");
    while (!result.innerText.includes(" green") || result.ariaBusy || !bar.hidden) {
        await new Promise((done) => setTimeout(done, 50));
    }
    return result.innerText;
}"""
_HEAP = """async () => {
    const main = document.querySelector("script[type=module]").src;
    return (await import(new URL("requests.js", main))).python.memory;
}"""


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_arguments: object) -> None:
        pass


def write_bare_pyodide(folder: Path) -> None:
    """A page that only starts the site's version of Pyodide, as npm has it."""
    shutil.copytree(building.NODE_PROJECT, folder)
    building.install_packages(folder)
    (folder / "worker.js").write_text(_BARE_WORKER)
    (folder / "index.html").write_text(_BARE_PAGE)


def first_visit(browser: Browser, address: str, text: str) -> tuple[float, set[str]]:
    """The seconds until a page shows a text, with an empty cache; and the paths that it fetched."""
    paths = set()
    with browser.new_context() as context:
        context.on("request", lambda request: paths.add(urlsplit(request.url).path))
        page = context.new_page()
        page.goto(address)
        return page.wait_for_function(_SECONDS_TO_SHOW, arg=text).json_value(), paths


def climb_to(page: Page | Tab, code: str) -> None:
    """Run some code, and go on from any green to the first red."""
    page.evaluate(_WHEN_IDLE)
    page.evaluate(_PRESS, ["next", code])
    if "Show the next red" in page.evaluate(_WHEN_IDLE):
        page.evaluate(_PRESS, ["go-on", ""])


def save(page: Page | Tab, code: str, rung: int) -> float:
    """The seconds from an edit to the verdict that shows a rung red."""
    page.evaluate(_WHEN_IDLE)
    seconds: float = page.evaluate(_PRESS, ["next", code])
    shown = page.evaluate(_WHEN_IDLE)
    if f"Rung {rung} is red" not in shown:
        raise SystemExit(f"Rung {rung} should be red:\n{shown}")
    return seconds


def memory(page: Page) -> tuple[float, float]:
    """The megabytes of Python's heap, and of the largest of Chromium's pages."""
    pages = (p for p in psutil.Process().children(True) if "renderer" in " ".join(p.cmdline()))
    return page.evaluate(_HEAP) / 1e6, max(each.memory_info().rss for each in pages) / 1e6


def compare_starts(browser: Browser, address: str, folder: Path, rounds: int) -> None:
    """Print the first verdict against Pyodide's own start, and the size of what was fetched."""
    ours, bare = [], []
    for _ in range(rounds):
        bare.append(first_visit(browser, f"{address}/bare/", "Ready")[0])
        seconds, paths = first_visit(browser, f"{address}/site/index.html", "Rung 1 is red")
        ours.append(seconds)
    print_ratio("First verdict", median(ours), "Pyodide's start", median(bare), "s")
    files = [folder / path[1:] for path in paths if path.startswith("/site/")]
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    print(f"First visit: {len(files)} files, {size / 1e6:.2f} MB gzipped")


def compare_saves(tabs: list[Tab], folder: Path, rounds: int) -> None:
    """Print a save at a few rungs against a trivial native pytest, and against any older site."""
    trivial = folder / "trivial"
    trivial.mkdir()
    (trivial / "test_one.py").write_text("def test_one(): pass\n")
    for rung in _RUNGS:
        code = red_at(rung, folder / str(rung)).solution.read_text()
        for tab in tabs:
            climb_to(tab, code)
        times: list[list[float]] = [[] for _ in tabs]
        native = []
        for number in range(rounds):
            for tab, its_times in zip(tabs, times, strict=True):
                its_times.append(save(tab, f"{code}# {number}\n", rung))
                native.append(trivial_run(trivial))
        ours, *olds = map(median, times)
        print_ratio(f"Red at rung {rung}", ours, "native pytest", median(native), "s")
        for old in olds:
            print_ratio(f"Red at rung {rung}", ours, "the old site", old, "s")


def compare_walls(page: Tab, folder: Path) -> None:
    """Print a save at the second wall against `ruzzle kata next` on the same code."""
    exercise = red_at(_SECOND_WALL, folder / "wall")
    code = exercise.solution.read_text()
    climb_to(page, code)
    ours = save(page, f"{code}# again\n", _SECOND_WALL)
    start = perf_counter()
    command = [sys.executable, "-m", "ruzzle", "kata", "next"]
    subprocess.run(command, cwd=exercise.folder, capture_output=True, check=False)
    print_ratio("The second wall", ours, "the terminal", perf_counter() - start, "s")


def compare_memory(page: Page, folder: Path) -> None:
    """Print the memory after 200 verdicts against that after 10."""
    code = red_at(2, folder / "memory").solution.read_text()
    climb_to(page, code)
    readings = []
    for count in range(1, 201):
        save(page, f"{code}# {count}\n", 2)
        if count in (10, 200):
            readings.append(memory(page))
    for what, early, late in zip(("Heap", "Page"), *readings, strict=True):
        print_ratio(f"{what} after 200 verdicts", late, "after 10", early, "MB")


def print_ratio(what: str, value: float, rival: str, rivals: float, unit: str) -> None:
    """One line of the report."""
    line = f"{what}: {value:.2f} {unit}; {rival}: {rivals:.2f} {unit}; ratio {value / rivals:.2f}"
    print(line, flush=True)


def main() -> None:
    """Alternate each subject with its rival, so that both meet the same machine."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="how many times to take each figure")
    parser.add_argument("--memory", action="store_true", help="measure the memory, and no more")
    parser.add_argument("--old", metavar="PATH_TO_PYTHON", help="an installation to compare with")
    options = parser.parse_args()
    chromium = shutil.which("chromium") or sys.exit("This needs chromium on PATH.")
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        folder = Path(scratch)
        sites = [folder / "site"]
        building.build_site(sites[0], building.built_in_handouts())
        write_bare_pyodide(folder / "bare")
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=scratch))
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium, args=_OFF_THE_NETWORK)
            if options.memory:
                page = browser.new_page()
                page.goto(f"{address}/site/")
                compare_memory(page, folder)
                return
            compare_starts(browser, address, folder, options.rounds)
        if options.old:
            sites.append(folder / "old")
            command = [os.path.abspath(options.old), "-m", "ruzzle", "kata", "site", "old"]
            subprocess.run(command, cwd=folder, capture_output=True, check=True)
        command = [chromium, *_OFF_THE_NETWORK]
        tabs = [stack.enter_context(plain_tab(site, command)) for site in sites]
        compare_saves(tabs, folder, options.rounds)
        compare_walls(tabs[0], folder)


if __name__ == "__main__":
    main()
