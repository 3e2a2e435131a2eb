"""Write the site. npm brings Pyodide and the editor; the Python comes from this installation."""

import json
import shutil
import subprocess
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from ruzzle.dojo.built_in import BUILT_IN
from ruzzle.dojo.exercise.folder import STAGES
from ruzzle.dojo.exercise.writing import Files, files_under, write_all
from ruzzle.dojo.handout import Handout, handout_of
from ruzzle.dojo.site.library import library
from ruzzle.errors import RuzzleError

NODE_PROJECT = Path(__file__).with_name("node")
"""The folder that pins the npm packages, each by its version and its hash."""

_HERE = Path(__file__).parent
_OUR_PAGES = Path(__file__).parents[2] / "web/static"
_FROM_OUR_PAGES = "icon.svg", "common/", "styles/"
_LINES_OF_A_FAILURE = 12


def built_in_handouts(answers: bool = True) -> list[Handout]:
    """What a site offers when no kata is asked for."""
    return [handout_of(name, answers) for name, kata in BUILT_IN.items() if kata.in_browser]


def build_site(folder: Path, handouts: Sequence[Handout]) -> None:
    """Write a site of these katas into a new or empty folder, or over an earlier site.

    The first kata is the one that opens. All but index.html lies in `assets-VERSION/`, which a
    server may let browsers cache for good. A site that is up to date is left as it is, which takes
    no time and no npm.
    """
    earlier = list(folder.glob("assets-*/site.json"))
    if not earlier and folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise RuzzleError(f"{folder} is neither empty nor a site; choose a new folder")
    sources = _sources(handouts)
    version = sha256(repr(sorted(sources.items())).encode()).hexdigest()[:10]
    assets = f"assets-{version}/"
    if folder / assets / "site.json" not in earlier:
        write_all(folder, _prepared(sources, assets))
    index = (_HERE / "index.html").read_text("utf-8").replace('"assets/', f'"{assets}')
    write_all(folder, {"index.html": index.encode()})
    for old in {marker.parent for marker in earlier} - {folder / assets}:
        shutil.rmtree(old, ignore_errors=True)


def install_packages(project: Path) -> None:
    """Have npm install what a copy of NODE_PROJECT pins. It refuses a package with another hash."""
    # An npm that prefers its cache trusts an old list of versions, and so misses a newer one.
    _run("npm ci --no-prefer-offline --ignore-scripts --no-audit --no-update-notifier", project)


def _sources(handouts: Sequence[Handout]) -> Files:
    """All that node/prepare.js starts from."""
    sources = files_under(NODE_PROJECT) | files_under(_HERE / "static", "assets/")
    for name, data in files_under(_OUR_PAGES).items():
        if name.startswith(_FROM_OUR_PAGES):
            sources[f"assets/{name}"] = data
    for name, data in library(answers=any(map(_has_answers, handouts))).items():
        sources[f"library/{name}"] = data
    for number, handout in enumerate(handouts):
        for name, data in handout.files.items():
            sources[f"katas/{number}/{name}"] = data
    sources["katas/names.json"] = json.dumps([handout.name for handout in handouts]).encode()
    return sources


def _has_answers(handout: Handout) -> bool:
    return any(name.startswith(f"{STAGES}/") for name in handout.files)


def _prepared(sources: Files, prefix: str) -> Files:
    """The finished assets, each named from this prefix."""
    with TemporaryDirectory() as scratch:
        project = Path(scratch)
        write_all(project, sources)
        install_packages(project)
        _run("node prepare.js", project)
        return files_under(project / "assets", prefix)


def _run(command: str, folder: Path) -> None:
    name, *arguments = command.split()
    program = shutil.which(name)
    if not program:
        raise RuzzleError(f"building the site needs {name}; install Node.js 20 or later, with npm")
    run = subprocess.run([program, *arguments], cwd=folder, capture_output=True)
    if run.returncode:
        said = run.stderr.decode(errors="replace").strip().splitlines()
        last = [line[:200] for line in said[-_LINES_OF_A_FAILURE:]]
        raise RuzzleError("\n".join(["the site could not be built:", *last]))
