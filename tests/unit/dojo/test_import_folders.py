"""Which of a student's folders their solution may import from, when it is graded."""

import pytest

from ruzzle.dojo.grading.import_folders import import_folders

MODULES = {"solution.py": b"", "src/finder.py": b"", "my code/deep/cell.py": b""}


@pytest.mark.parametrize(
    ("settings", "folders"),
    [
        ("[pytest]\npythonpath = src", ["src"]),
        ("[pytest]\r\npythonpath=./src/\r\n", ["src"]),
        ("[pytest]\rpythonpath = src\r", ["src"]),
        ("\ufeff[pytest]\npythonpath: src", ["src"]),
        ("[pytest]\npythonpath =\n  .\n  'my code/deep'\n  src", ["my code/deep", "src"]),
        ("[pytest]\npythonpath = 'my code'\nlog_format = %(message)s", ["my code"]),
        ("[pytest]\n# pythonpath = src", []),
        ("[other]\npythonpath = src", []),
    ],
)
def test_they_are_those_that_pytest_ini_names(settings, folders):
    assert import_folders(MODULES | {"pytest.ini": settings.encode()}) == folders


@pytest.mark.parametrize("folder", ["..", "../right", "/usr/lib", "src/../..", "missing"])
def test_a_folder_that_was_not_handed_in_is_left_out(folder):
    settings = f"[pytest]\npythonpath = {folder} src"
    assert import_folders(MODULES | {"pytest.ini": settings.encode()}) == ["src"]


@pytest.mark.parametrize("settings", [b"pythonpath = src", b"[pytest]\npythonpath = 'src", b"\xff"])
def test_settings_that_pytest_could_not_read_name_none(settings):
    assert import_folders(MODULES | {"pytest.ini": settings}) == []


def test_a_bare_solution_has_none():
    assert import_folders(MODULES) == []
