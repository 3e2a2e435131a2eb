"""An exercise's history as one page, which needs no other file and no server."""

from pathlib import Path

from jinja2 import Environment, PackageLoader

from ruzzle.dojo.exercise.cycle import lights
from ruzzle.dojo.exercise.diffs import diffs
from ruzzle.dojo.exercise.history import Entry
from ruzzle.errors import RuzzleError


def write_log_page(file: Path, name: str, entries: list[Entry]) -> None:
    """Write the page. A slip in its name cannot replace a learner's file."""
    if file.suffix.lower() not in (".html", ".htm"):
        raise RuzzleError("the page's name must end in .html")
    templates = Environment(loader=PackageLoader("ruzzle", "web"), autoescape=True)
    page = templates.get_template("templates/log.html")
    history = {"lights": lights(entries), "diffs": list(diffs(entries))}
    file.write_text(page.render(name=name, history=history), "utf-8", "replace")
