"""Write the site. npm brings Pyodide and the editor; the Python comes from this installation."""

import re
import shutil
import subprocess
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

from ruzzle.dojo.built_in import SHIPPED
from ruzzle.dojo.exercise.writing import Files, files_under, write_all
from ruzzle.errors import RuzzleError

_HERE, _RUZZLE = Path(__file__).parent, Path(__file__).parents[2]
_NOT_NEEDED = r"ruzzle/(cli|web|dojo/site/\w+)/|pygments/lexers/(?!__|_map|python|diff)|\.(so|pyd)$"
_FROM_OUR_PAGES = "icon.svg", "common/", "styles/"
_NPM_INSTALL = "npm install --prefer-offline --ignore-scripts --no-audit --no-update-notifier"


def build_site(folder: Path) -> None:
    """Write the site into a new or empty folder, or over an earlier site.

    All but index.html lies in `assets-VERSION/`, which a server may let browsers cache for good.
    A site that is up to date is left as it is, which takes no time and no npm.
    """
    earlier = list(folder.glob("assets-*/site.json"))
    if not earlier and folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise RuzzleError(f"{folder} is neither empty nor a site; choose a new folder")
    sources = files_under(_HERE / "node") | files_under(_HERE / "static", "assets/") | _library()
    for name, data in files_under(_RUZZLE / "web/static").items():
        if name.startswith(_FROM_OUR_PAGES):
            sources[f"assets/{name}"] = data
    assets = f"assets-{sha256(repr(sorted(sources.items())).encode()).hexdigest()[:10]}/"
    if folder / assets / "site.json" not in earlier:
        with TemporaryDirectory() as scratch:
            write_all(Path(scratch), sources)
            _run(_NPM_INSTALL, scratch)
            _run("node prepare.js", scratch)
            write_all(folder, files_under(Path(scratch, "assets"), assets))
    index = (_HERE / "index.html").read_text("utf-8").replace('"assets/', f'"{assets}')
    write_all(folder, {"index.html": index.encode()})
    for old in {marker.parent for marker in earlier} - {folder / assets}:
        shutil.rmtree(old, ignore_errors=True)


def _library() -> Files:
    """ruzzle, and the packages that the judge imports."""
    files = files_under(_RUZZLE, "library/ruzzle/")
    for part in "features", "steps":
        files |= files_under(SHIPPED / part, f"library/ruzzle/dojo/shipped/{part}/")
    files |= _with_dependencies("pytest-bdd") | _with_dependencies("chardet")
    return {name: data for name, data in files.items() if not re.search(_NOT_NEEDED, name)}


def _with_dependencies(name: str) -> Files:
    package = distribution(name)
    inside = (path for path in package.files or () if {"..", "__pycache__"}.isdisjoint(path.parts))
    files = {f"library/{path}": path.read_binary() for path in inside}
    for needed in map(Requirement, package.requires or ()):
        if not needed.marker or needed.marker.evaluate({"sys_platform": "emscripten"}):
            files |= _with_dependencies(needed.name)
    return files


def _run(command: str, folder: str) -> None:
    name, *arguments = command.split()
    if not (program := shutil.which(name)):
        raise RuzzleError(f"building the site needs {name}; install Node.js 20 or later, with npm")
    run = subprocess.run([program, *arguments], cwd=folder, capture_output=True)
    if run.returncode:
        said = run.stderr.decode(errors="replace").strip().splitlines()
        raise RuzzleError("\n".join([f"{name} failed:", *(line[:200] for line in said[-8:])]))
