"""A coach's ladder, and one that has nothing to do with word grids, each through the page."""

import tomllib
from zipfile import ZipFile

from ruzzle.dojo.handout import handout_of
from ruzzle.dojo.katas import create
from tests.browser.kata_site import NOTHING, hosting
from tests.exercises import write
from tools.oracle import ROOT

EVERY_BYTE = bytes(range(256))
A_FIRST_RUNG = {
    "features/ladder/00_ours.feature": """
        Feature: Ours
          Scenario: Our picture is whole
            Given our picture
            And a 1x1 grid
            And an empty word set
            Then no word is found
        """,
    "steps/ours.py": """
        from pathlib import Path
        from pytest_bdd import given

        @given("our picture")
        def our_picture():
            picture = Path(__file__).parents[1] / "features/ladder/picture.bin"
            assert picture.read_bytes() == bytes(range(256))
        """,
    "solution.py": "def solve(grid, words):\n    return []  # the_coachs_own\n",
}
ITS_HINTS = '["Our picture is whole"]\nnudge = "Our nudge."\nlines = "our_secret_lines()"\n'


def all_in(site):
    """All the bytes of a site's files, and of the files in its zips."""
    contents = []
    for path in filter(lambda path: path.is_file(), site.rglob("*")):
        contents.append(path.read_bytes())
        if path.suffix == ".zip":
            with ZipFile(path) as archive:
                contents += map(archive.read, archive.namelist())
    return b"\n".join(contents)


def our_answers():
    """Each stage, mark and worked answer that ruzzle has, and each hint's lines."""
    paths = [
        *ROOT.glob("features/*/stages/**/*.py"),
        *ROOT.glob("ruzzle/dojo/course/worked/**/*.*"),
    ]
    answers = [path.read_bytes() for path in paths if path.suffix in (".py", ".feature")]
    for path in ROOT.glob("features/**/hints.toml"):
        tables = tomllib.loads(path.read_text("utf-8")).values()
        lines = (table.get("lines", "").strip() for table in tables)
        # A short one, such as `return []`, is in many a program.
        answers += [text.encode() for text in lines if len(text) > 40]
    return answers


def test_an_edited_ladder_with_no_answers(visitor, ruzzle, expect, tmp_path):
    ours = create(tmp_path / "ours").folder
    write(ours, A_FIRST_RUNG)
    (ours / "features/ladder/picture.bin").write_bytes(EVERY_BYTE)
    hints, settings = ours / "features/ladder/hints.toml", ours / "features/ladder/ladder.toml"
    hints.write_bytes(ITS_HINTS.encode() + hints.read_bytes())
    settings.write_bytes(settings.read_bytes().replace(b'"Ladder"', b'"<i>Tuesday</i>"'))
    built = ruzzle("kata", "site", "public", "--kata", "ours", "--no-answers")
    assert built.returncode == 0, built.stderr

    everything = all_in(tmp_path / "public")
    assert b"Our nudge." in everything
    secrets = [b"our_secret_lines", b"the_coachs_own", *our_answers()]
    assert len(secrets) > 60
    assert [secret for secret in secrets if secret in everything] == []

    with hosting(tmp_path / "public") as port:
        assert "Rung 1 is red: Our picture is whole" in visitor.open(f"http://127.0.0.1:{port}/")
    expect(visitor.page.locator("#katas a")).to_have_text(["<i>Tuesday</i>"])
    tools = visitor.page.locator("#tools > button:visible").all_inner_texts()
    assert {"Jump", "Answer"}.isdisjoint(tools)
    visitor.press("Hint")
    assert "Our nudge." in visitor.wait()
    assert "Rung 3 is red: The only letter is the only word" in visitor.climb(NOTHING)

    with ZipFile(visitor.download()) as archive:
        assert archive.read("ours-kata/features/ladder/picture.bin") == EVERY_BYTE
        marker = archive.read("ours-kata/kata.json")
    assert marker == handout_of(str(ours)).files["kata.json"]


def test_a_blank_ladder(visitor, ruzzle, expect, tmp_path):
    assert ruzzle("kata", "site", "public", "--kata", "blank").returncode == 0
    with hosting(tmp_path / "public") as port:
        assert "Rung 1 is red: The world is greeted" in visitor.open(f"http://127.0.0.1:{port}/")
    tools = visitor.page.locator("#tools > button:visible")
    expect(tools).to_have_text(["Run", "Hint", "Undo", "Jump", "Answer", "Reset"])
    assert "Hello, world!" in visitor.run("def greet(name):\n    return 'Hi'\n")
    assert "You are at the top" in visitor.jump(2)

    visitor.press("Reset")
    visitor.press("Reset")
    assert "Rung 1 is red" in visitor.wait()
    assert "def greet(name)" in visitor.text
