import os

import pytest

from ruzzle import RuzzleError
from ruzzle.text.files import create


@pytest.fixture(params=["links", "no links"])
def folder(request, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    if request.param == "no links":
        monkeypatch.setattr(os, "link", refuse)
    return tmp_path


def test_a_file_has_its_name_only_when_it_is_whole(folder):
    with create(folder / "new") as file:
        file.write(b"all")
        assert not (folder / "new").exists()
    assert [(path.name, path.read_bytes()) for path in folder.iterdir()] == [("new", b"all")]


def test_a_failed_write_leaves_nothing(folder):
    with pytest.raises(RuzzleError, match="new: no space"), create(folder / "new"):
        raise OSError(28, "No space left on device")
    assert list(folder.iterdir()) == []


def test_a_file_that_appears_meanwhile_is_not_replaced(folder):
    with pytest.raises(RuzzleError, match="already exists"), create(folder / "new"):
        (folder / "new").write_text("theirs")
    assert [path.read_text() for path in folder.iterdir()] == ["theirs"]
