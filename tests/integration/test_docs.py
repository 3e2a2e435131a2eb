"""Run the examples of the README and the docs, each page in an empty folder.

- A `python` block runs as a script, or as a doctest if it has `>>>`. One that starts with
  `# NAME.py` is saved as that file, and so is any block under a line `<!-- file: NAME -->`.
  `<!-- append: NAME -->` adds to a file. A page with `<!-- needs: PROGRAM -->` skips without it.
- In a `console` block each `$ ` line runs in a shell, and the lines below it must be its output.
  `...` stands for any text, or for any lines if it is alone on its own. `cd` lasts for the page.
- `<!-- insert: NAME before TEXT -->` puts a block into a file, in front of that text.
- A `screen` block must be the next screen of `ruzzle kata watch`. `<!-- watch -->` starts that at
  a terminal, and `<!-- press: KEY -->` presses a key in it.
- Other blocks do not run.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.watching import Watch
from tools.oracle import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(
    r"^(?:<!-- (file|append|insert|press|watch):? ?([^\n]*) -->\n+)?```(\w*)\n(.*?)^```$",
    re.MULTILINE | re.DOTALL,
)
ELLIPSIS = re.compile(r"(?<!\.)\.\.\.(?!\.)")
RUNS = re.compile(r"^```(python|console)$", re.MULTILINE)
ENV = {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    "COLUMNS": "100",
    "LINES": "24",
    "PYTHONIOENCODING": "utf-8",
    "PYTHONUNBUFFERED": "1",
}


def shell(command, folder):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(
        command, shell=True, cwd=folder, env=os.environ | ENV, encoding="utf-8", **pipes
    )


def matches(shown, printed):
    lines = [line.rstrip() for line in shown.strip("\n").splitlines()]
    pattern = "".join(
        "(?:.*\n)*?" if line == "..." else ".*".join(map(re.escape, ELLIPSIS.split(line))) + "\n"
        for line in lines
    )
    return re.fullmatch(
        pattern, "".join(f"{x.rstrip()}\n" for x in printed.strip("\n").splitlines())
    )


@pytest.mark.parametrize(
    "page", [page for page in PAGES if RUNS.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_the_examples_are_true(page, tmp_path, request):
    folder = tmp_path
    for program in re.findall(r"<!-- needs: (\S+) -->", page.read_text("utf-8")):
        if not shutil.which(program):
            pytest.skip(f"needs {program}")
    for how, name, kind, body in BLOCK.findall(page.read_text("utf-8")):
        if kind == "screen":
            if how == "watch":
                watching = Watch.at_a_terminal(folder, os.environ | ENV)
                request.addfinalizer(watching.end)
            elif how == "press":
                watching.press(name)
            printed = watching.screen().replace("Climbing...\n", "")
            assert matches(f"...\n{body}", printed), printed
        elif how == "insert":
            name, text = name.split(" before ")
            old = (folder / name).read_text("utf-8")
            (folder / name).write_text(old.replace(text, f"{body}\n{text}"), "utf-8")
        elif saved := name or "".join(re.findall(r"\A# (\S+\.py)\n", body)):
            with open(folder / saved, "a" if how == "append" else "w", encoding="utf-8") as file:
                file.write(body)
        elif kind == "python":
            (folder / "_example.txt").write_text(body, "utf-8")
            doctest = "-m doctest -o ELLIPSIS" if ">>>" in body else ""
            run = shell(f"python {doctest} _example.txt", folder)
            assert run.returncode == 0, run.stdout
        elif kind == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.MULTILINE):
                if command.startswith("cd "):
                    folder /= command.removeprefix("cd ")
                    continue
                if " | " in command and sys.platform == "win32":  # cmd is not sh.
                    continue
                printed = shell(command, folder).stdout
                assert matches(shown, printed), f"$ {command}\n{printed}"


def test_the_new_rule_works_in_a_clone(tmp_path):
    for name in "features", "steps", "ruzzle":
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in "conftest.py", "pyproject.toml":
        shutil.copy(ROOT / name, tmp_path)
    page = (ROOT / "docs/scenarios.md").read_text("utf-8")
    for name, body in re.findall(r"(?s)<!-- in a clone: (\S+) -->\n```\w+\n(.*?)```", page):
        (tmp_path / name).write_text(body, "utf-8")
    run = shell("python -m pytest -q features/required_letter.feature", tmp_path)
    assert re.search(r"\b[34] passed", run.stdout), run.stdout


def test_the_kata_s_eight_files_are_named_in_one_order_and_are_under_600_lines():
    import ruzzle

    section = PAGES[0].read_text("utf-8").partition("## Read the kata")[2].partition("\n## ")[0]
    files = re.findall(r"(?m)^\| \d \| \[.*?\]\((.*?)\)", section)
    in_docstring = re.findall(r"(?m)^\d\. (\S+\.py)", ruzzle.__doc__)
    assert [file.removeprefix("ruzzle/") for file in files] == in_docstring
    assert len(files) == 8
    assert sum(len((ROOT / file).read_text("utf-8").splitlines()) for file in files) < 600


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_library_page_covers_every_public_name():
    import ruzzle

    page = (ROOT / "docs/library.md").read_text("utf-8")
    assert [name for name in ruzzle.__all__ if f"`{name}" not in page] == []
