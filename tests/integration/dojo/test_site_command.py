"""What `ruzzle kata site` refuses. tests/browser/kata/ tries the site that it builds."""

import json

from ruzzle.dojo.katas import create
from ruzzle.dojo.site.building import NODE_PROJECT


def test_without_npm_it_says_so_and_writes_nothing(ruzzle, tmp_path):
    run = ruzzle("kata", "site", "public", env={"PATH": str(tmp_path)})
    assert run.returncode == 2
    assert "needs npm" in run.stderr
    assert list(tmp_path.iterdir()) == []


def test_in_an_exercise_it_says_how_to_use_that_ladder(ruzzle, tmp_path):
    create(tmp_path)
    assert "give --kata ." in ruzzle("kata", "site", "public", env={"PATH": ""}).stderr


def test_every_npm_package_is_pinned_by_its_hash_and_by_no_registry():
    packages = json.loads((NODE_PROJECT / "package-lock.json").read_bytes())["packages"]
    del packages[""]
    assert {"node_modules/pyodide", "node_modules/ace-builds"} <= packages.keys()
    for package in packages.values():
        assert package["integrity"].startswith("sha512-")
        assert "resolved" not in package


def test_a_folder_of_other_things_is_left_alone(ruzzle, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for place in ".", "index.html":
        run = ruzzle("kata", "site", place)
        assert run.returncode == 2
        assert "neither empty nor a site" in run.stderr
    assert (tmp_path / "index.html").read_text() == "mine"
