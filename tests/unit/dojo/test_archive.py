import io
from unicodedata import normalize
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from ruzzle.dojo.exercise import archive
from ruzzle.dojo.exercise.writing import files_under
from ruzzle.dojo.katas import create
from ruzzle.errors import RuzzleError
from tests.exercises import zipped

EXERCISE = {"kata.json": b'{"format": 2, "kata": "maze"}', "tests/test_it.py": b"pass\n"}


@pytest.fixture
def unpack(tmp_path):
    def zip_and_unpack(files, compression=ZIP_DEFLATED):
        with ZipFile(tmp_path / "work.zip", "w", compression) as made:
            for name, data in files.items():
                made.writestr(name, data)
        return archive.unpack(tmp_path / "work.zip", tmp_path / "out")

    return zip_and_unpack


def test_an_exercise_comes_back_whole(tmp_path):
    create(tmp_path / "mine", "maze")
    (tmp_path / "mine/.kata").mkdir()
    (tmp_path / "mine/.kata/log.jsonl").write_text("{}\n")
    (tmp_path / "work.zip").write_bytes(zipped(tmp_path / "mine", "maze-kata"))
    assert archive.unpack(tmp_path / "work.zip", tmp_path / "out").kata == "maze"
    assert files_under(tmp_path / "out") == files_under(tmp_path / "mine")


@pytest.mark.parametrize("top", ["", "./", "mine/", "week 1/mine/"])
@pytest.mark.parametrize("slash", ["/", "\\"])
def test_the_top_folder_and_clutter_are_left_out(unpack, top, slash):
    clutter = {"tests/": b"", ".venv/lib/a.py": b"", ".git/HEAD": b"", "tests/.DS_Store": b""}
    files = {top + name: data for name, data in (EXERCISE | clutter).items()}
    files["__MACOSX/mine/kata.json"] = b""
    exercise = unpack({name.replace("/", slash): data for name, data in files.items()})
    assert files_under(exercise.folder) == EXERCISE


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (EXERCISE | {"../escaped.py": b""}, "outside its folder"),
        (EXERCISE | {"a\\..\\..\\escaped.py": b""}, "outside its folder"),
        (EXERCISE | {"/escaped.py": b""}, "outside its folder"),
        (EXERCISE | {"C:escaped.py": b""}, "outside its folder"),
        (EXERCISE | {f"{n}.py": b"" for n in range(archive.MOST_FILES)}, "over 10,000 files"),
        ({"solution.py": b""}, "no kata.json"),
        ({"ann/kata.json": b"", "bo/kata.json": b""}, "several exercises"),
    ],
)
def test_a_bad_zip_is_refused_and_nothing_is_written(unpack, tmp_path, files, message):
    with pytest.raises(RuzzleError, match=message):
        unpack(files)
    assert [path.name for path in tmp_path.iterdir()] == ["work.zip"]


def test_a_small_zip_of_a_huge_file_is_refused(unpack):
    with pytest.raises(RuzzleError, match="over 50 MB"):
        unpack(EXERCISE | {"zeros": bytes(50_000_000)})


def test_a_compression_that_cannot_be_bounded_is_refused(unpack):
    with pytest.raises(RuzzleError, match="unusual compression"):
        unpack(EXERCISE, ZIP_BZIP2)


def test_a_file_that_is_no_zip_is_refused(tmp_path):
    (tmp_path / "work.zip").write_text("def solve(): ...")
    with pytest.raises(RuzzleError, match="not a zip"):
        archive.unpack(tmp_path / "work.zip", tmp_path / "out")


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_names_in_utf_8_that_the_zip_does_not_flag_are_whole(tmp_path, form):
    name = normalize(form, "größe.py").encode()
    with ZipFile(packed := io.BytesIO(), "w") as made:
        made.writestr("kata.json", EXERCISE["kata.json"])
        made.writestr("x" * len(name), b"")
    (tmp_path / "work.zip").write_bytes(packed.getvalue().replace(b"x" * len(name), name))
    exercise = archive.unpack(tmp_path / "work.zip", tmp_path / "out")
    assert set(files_under(exercise.folder)) == {"kata.json", "größe.py"}


def test_a_virtual_environment_of_any_name_is_left_out_and_not_counted(unpack):
    exercise = unpack(EXERCISE | {"py312/pyvenv.cfg": b"", "py312/bin/python": bytes(51_000_000)})
    assert files_under(exercise.folder) == EXERCISE
