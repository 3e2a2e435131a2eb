"""What a row says about help, and how it is written for a spreadsheet. Nothing is run here."""

import csv
import io

import pytest

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.grading.grades import Grade
from ruzzle.dojo.grading.spreadsheet import as_csv
from tests.exercises import write
from tests.grading import gradebook, stage, submit


def rows_of(tmp_path, **work):
    for name, files in work.items():
        write(tmp_path / name, files)
    return {row.name: row for row in gradebook(tmp_path).rows()}


def test_no_log_differs_from_no_hints(tmp_path):
    submit(tmp_path / "none")
    history.append(Exercise(submit(tmp_path / "some"), "ruzzle"), history.Entry(1))
    none, some = gradebook(tmp_path).rows()
    assert (none.hints, none.jumps, some.hints, some.jumps) == (None, None, 0, "")
    assert "no log" in none.notes
    assert "no log" not in some.notes


def test_a_worked_answer_is_known_apart_from_comments_and_layout(tmp_path):
    dressed_up = '"""Mine."""\n# All mine\n' + stage(34).replace("    ", "\t").replace("\n", "\r\n")
    rows = rows_of(
        tmp_path,
        ann={"solution.py": dressed_up},
        bo={"solution.py": stage(34).replace("words", "wanted")},
    )
    assert rows["ann"].worked_answer == ".stages/34_word_search.py"
    assert (rows["bo"].worked_answer, rows["bo"].same_as) == ("", "")


def test_solutions_are_the_same_only_if_what_they_import_is(tmp_path):
    front = {"solution.py": "from lib.front import solve", "lib/front.py": "from .mine import *"}
    rows = rows_of(
        tmp_path,
        ann=front | {"lib/mine.py": "solve = 'one'", "scratch.py": "x = 1"},
        bo=front | {"lib/mine.py": 'solve = (\n    "one"  # Mine\n)'},
        cy=front | {"lib/mine.py": "solve = 'two'"},
        di={"solution.py": "def solve(:"},
        ed={"solution.py": "def solve(::"},
    )
    assert [row.same_as for row in rows.values()] == ["bo", "ann", "", "", ""]


def test_a_module_counts_whichever_folder_it_is_imported_from(tmp_path):
    front = {"solution.py": "import sys\nsys.path.append('src')\nfrom finder import solve"}
    rows = rows_of(
        tmp_path,
        ann=front | {"src/finder.py": "solve = 'one'"},
        bo=front | {"src/finder.py": "solve = 'one'", "src/scratch.py": "x = 1"},
        cy=front | {"src/finder.py": "solve = 'two'"},
    )
    assert [row.same_as for row in rows.values()] == ["bo", "ann", ""]


def test_two_who_have_not_begun_are_not_called_the_same(tmp_path):
    submit(tmp_path / "ann")
    submit(tmp_path / "bo")
    for row in gradebook(tmp_path).rows():
        assert (row.same_as, row.worked_answer) == ("", "")
        assert "still the starter" in row.notes


def as_written(name):
    [row] = csv.DictReader(io.StringIO(as_csv([Grade(name)], str, "\r\n")))
    return row["name"]


@pytest.mark.parametrize("name", ["Zoë", "अनु", "🐍🐢", "April Lee", "O'Neil", "1234", "./ann", ""])
def test_a_name_is_written_as_it_is(name):
    assert as_written(name) == name


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+1", "-1", "@A1", "\t=1", "\uff1d1"),
        *("007", "1e3", ".5", "123456789012", "1/2", "May 5", "TRUE"),
    ],
)
def test_what_a_spreadsheet_would_change_gets_an_apostrophe(name):
    assert as_written(name) == f"'{name}"
