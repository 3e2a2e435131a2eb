"""An exercise's history as one page, which needs no other file and no server."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from ruzzle.dojo.exercise.history import Entry
from ruzzle.dojo.exercise.review import Review, Row, lights_of
from ruzzle.errors import RuzzleError


def write_log_page(file: Path, name: str, entries: list[Entry]) -> None:
    """Write the page. A slip in its name cannot replace a learner's file."""
    if file.suffix.lower() not in (".html", ".htm"):
        raise RuzzleError("the page's name must end in .html")
    templates = Environment(loader=PackageLoader("ruzzle", "web"), autoescape=True)
    page = templates.get_template("templates/log.html")
    file.write_text(page.render(name=name, history=_history(entries)), "utf-8", "replace")


def _history(entries: list[Entry]) -> dict[str, Any]:
    """All that the review can ask for. A file that looks the same at many lights is there once."""
    review = Review(entries)
    lights = lights_of(entries)
    places: dict[tuple[str, bytes, bytes], int] = {}
    views: list[list[Row]] = []
    files: list[list[tuple[str, str, int]]] = []
    for index in range(len(lights)):
        files.append([])
        for name, state in review.files(index):
            view = name, *review.versions(index, name)
            if view not in places:
                places[view] = len(views)
                views.append(review.rows(index, name))
            files[index].append((name, state, places[view]))
    return {"lights": lights, "files": files, "views": views}
