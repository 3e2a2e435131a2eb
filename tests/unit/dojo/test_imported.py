import pytest

from ruzzle.dojo.exercise.imported import files_imported_by

FILES = {"grid.py", "lib/__init__.py", "lib/grid.py", "lib/deep/grid.py"}


@pytest.mark.parametrize(
    ("name", "source", "imported"),
    [
        ("solution.py", "import grid", {"grid.py"}),
        ("solution.py", "from lib import grid", {"lib/__init__.py", "lib/grid.py"}),
        ("lib/a.py", "import grid", {"grid.py", "lib/grid.py"}),
        ("lib/a.py", "from .grid import Grid", {"lib/grid.py"}),
        ("lib/deep/a.py", "from .. import grid", {"lib/grid.py"}),
        ("lib/a.py", "from ... import grid", set()),
        ("solution.py", "import grid (", set()),
    ],
)
def test_the_files_that_an_import_could_mean(name, source, imported):
    assert FILES.intersection(files_imported_by(name, source.encode())) == imported
