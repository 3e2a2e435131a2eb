"""Finding each student's work. Nothing is run here."""

import io
import os
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from ruzzle.dojo.exercise.writing import write_all
from ruzzle.dojo.grading import submissions
from ruzzle.errors import RuzzleError

MARKER = b'{"format": 2, "kata": "ruzzle"}'


def code(who):
    return f"def solve(grid, words):\n    return [{who!r}]\n".encode()


def exercise(who, top=""):
    return {f"{top}kata.json": MARKER, f"{top}solution.py": code(who)}


def zipped(files):
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as made:
        for name, data in files.items():
            made.writestr(name, data)
    return packed.getvalue()


def rows(found):
    """Each student's name and id, with their solution or else why there is none."""
    return [
        (*student, each.problem or each.files["solution.py"])
        for each in found
        for student in each.students
    ]


@pytest.fixture(params=["zipped", "unzipped"])
def find(request, tmp_path):
    """Search these files, which come as a zip or as a folder."""

    def search(files):
        if request.param == "zipped":
            files = {"class": zipped(files)}
        write_all(tmp_path if request.param == "zipped" else tmp_path / "class", files)
        return submissions.find_submissions([tmp_path / "class"])

    return search


NOTHING = "it has no exercise and no solution.py"
NO_SOLVE = "it is no .py file that defines solve"


def test_a_download_from_moodle(find):
    found = find(
        {
            "Ann Lée_101_assignsubmission_file/kata.zip": zipped(exercise("ann", "kata/")),
            "Ann Lée_101_assignsubmission_onlinetext/onlinetext.html": b"<p>Here</p>",
            "Ann Lée_102_assignsubmission_file/solution.py": code("another ann"),
            "Bo O'Neil_103_assignsubmission_file_/work.zip": zipped(exercise("bo")),
            "Cy_104_assignsubmission_file/report.pdf": b"%PDF",
            "Di_105_assignsubmission_file_solution.py": code("di"),
            "Ed_106_assignsubmission_file/Solution (1).py": code("ed"),
            "Fay_107_assignsubmission_file/kata.rar": b"Rar!",
            "Gus_108_assignsubmission_file/kata.zip": b"cut short",
            "Hal_109_assignsubmission_file/maze.py": b"def walk(): ...",
        }
    )
    assert rows(found) == [
        ("Ann Lée", "101", code("ann")),
        ("Ann Lée", "102", code("another ann")),
        ("Bo O'Neil", "103", code("bo")),
        ("Cy", "104", NOTHING),
        ("Di", "105", code("di")),
        ("Ed", "106", code("ed")),
        ("Fay", "107", "kata.rar is not a zip; unpack it"),
        ("Gus", "108", "this is not a zip, or it is damaged or has a password"),
        ("Hal", "109", b"def walk(): ..."),
    ]


CANVAS = {
    "leeann_11_901_kata.zip": zipped(exercise("ann", "kata/")),
    "müllerbo_LATE_12_902_solution-1.py": code("bo"),
    "müllerbo_LATE_12_903_cell-1.py": b"class Cell: ...",
    "ngcy_13_text.html": b"<p>Sorry</p>",
    "anon_Xy7Qp_904_solution.py": code("someone"),
}
CANVAS_ROWS = [
    ("anon_Xy7Qp", "anon_Xy7Qp", code("someone")),
    ("leeann", "11", code("ann")),
    ("müllerbo", "12", code("bo")),
    ("ngcy", "13", NOTHING),
]


def test_a_download_from_canvas(find):
    found = find(CANVAS)
    assert rows(found) == CANVAS_ROWS
    assert set(found[2].files) == {"solution.py", "cell.py"}
    assert [each.is_late for each in found] == [False, False, True, False]


def test_the_files_of_a_download_can_be_named_one_by_one(tmp_path):
    write_all(tmp_path, CANVAS)
    assert rows(submissions.find_submissions(sorted(tmp_path.iterdir()))) == CANVAS_ROWS


METADATA = """\
---
submission_71:
  :submitters:
  - :name: Zoë Lee
    :sid: 0071
    :email: zoe@example.org
  :created_at: 2026-10-01 09:00:00.000000000 Z
  :history:
  - :submitters:
    - :name: A Former Partner
    :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess
      score: 0.0
submission_72:
  :submitters:
  - :name: 'Bo: the second'
    :sid:
    :email: bo@example.org
  - :name: Cy
    :sid: '73'
"""


def test_an_export_from_gradescope(find):
    top = "assignment_5_export/"
    files = exercise("zoe", f"{top}submission_71/kata/") | {
        f"{top}submission_72/solution.py": code("pair"),
        f"{top}submission_74/solution.py": code("unlisted"),
        f"{top}submission_metadata.yml": METADATA.encode(),
    }
    assert rows(find(files)) == [
        ("Zoë Lee", "0071", code("zoe")),
        ("Bo: the second", "bo@example.org", code("pair")),
        ("Cy", "73", code("pair")),
        ("submission_74", "74", code("unlisted")),
    ]


def test_damaged_metadata_is_named(find):
    [found] = find({"submission_1/solution.py": code("a"), "submission_metadata.yml": b"[a"})
    assert "submission_metadata.yml is damaged" in found.problem


def test_a_room_gives_each_pair_its_own_name(find):
    files = exercise("ladder", ".room/ladder/")
    for folder, name in ("a-1f", "अनु और बो"), ("b-2e", "🐍🐢"), ("c-3d", "🐍🐢"):
        files |= exercise(folder, f"{folder}/") | {f"{folder}/.kata/name": name.encode()}
    assert [row[0] for row in rows(find(files))] == ["अनु और बो", "🐍🐢", "🐍🐢"]


def test_other_work_is_named_by_the_way_to_it(find):
    files = exercise("ann", "ann/ruzzle-kata/") | {
        "ann/screenshots/top.png": b"",
        "bo_2026_10_01_final.zip": zipped(exercise("bo", "ruzzle-kata/")),
        "cy.py": code("cy"),
        "di/notes.txt": b"",
        "evening/ed/solution.py": code("ed"),
        "evening/ed/old/solution.py": code("an earlier try"),
        "evening/fay/main.py": code("fay"),
        "evening/fay/cell.py": b"",
        "download.py": b"print('the teacher wrote this')",
        "grades.csv": b"",
    }
    assert rows(find(files)) == [
        ("ann", "", code("ann")),
        ("bo_2026_10_01_final.zip", "", code("bo")),
        ("cy.py", "", code("cy")),
        ("di", "", NOTHING),
        ("download.py", "", NO_SOLVE),
        ("evening/ed", "", code("ed")),
        ("evening/fay", "", code("fay")),
    ]


def test_a_student_with_two_solutions_gets_one_row(find):
    ann, bo = "Ann_1_assignsubmission_file/", "Bo_2_assignsubmission_file/"
    found = find(
        {
            f"{ann}kata.zip": zipped(exercise("ann")),
            f"{ann}solution.py": code("ann"),
            f"{bo}kata.zip": zipped(exercise("bo")),
            f"{bo}solution.py": code("bo, mended"),
        }
    )
    assert found[0].is_exercise
    assert rows(found) == [
        ("Ann", "1", code("ann")),
        ("Bo", "2", "it holds several solutions: kata.zip, solution.py; grade one by itself"),
    ]


@pytest.mark.parametrize(
    ("sign", "large"),
    [
        ("my env/pyvenv.cfg", "my env/bin/python"),
        ("conda/conda-meta/history", "conda/lib/libpython.so"),
        ("pyvenv.cfg", "lib/python3.12/site-packages/numpy.so"),
    ],
)
def test_a_virtual_environment_is_not_kept_or_counted(find, monkeypatch, sign, large):
    monkeypatch.setattr(submissions.archive, "MOST_MEGABYTES", 1)
    [found] = find(exercise("ann") | {sign: b"", large: bytes(1_000_001), "lib/geo.py": b""})
    assert set(found.files) == {"kata.json", "solution.py", "lib/geo.py"}


def test_the_limit_is_on_each_submission(tmp_path):
    files = {}
    for who, megabytes in ("ann", 30), ("bo", 51), ("cy", 30):
        files |= exercise(who, f"{who}/") | {f"{who}/data": bytes(megabytes * 1_000_000)}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    found = submissions.find_submissions([tmp_path / "class.zip"])
    assert [each.problem for each in found] == ["", "it holds over 50 MB", ""]


def test_too_many_submissions_are_refused_before_any_is_read(tmp_path, monkeypatch):
    monkeypatch.delattr(submissions.archive, "read_all")
    (tmp_path / "class.zip").write_bytes(zipped({f"{n}/solution.py": b"" for n in range(1001)}))
    with pytest.raises(RuzzleError, match="over 1,000 submissions"):
        submissions.find_submissions([tmp_path / "class.zip"])


def test_too_many_bytes_are_refused_before_any_is_read(tmp_path, monkeypatch):
    monkeypatch.delattr(submissions.archive, "read_all")
    large = zipped(exercise("anyone") | {"data": bytes(49_000_000)})
    (tmp_path / "class.zip").write_bytes(zipped({f"{n}.zip": large for n in range(62)}))
    with pytest.raises(RuzzleError, match="over 3 GB"):
        submissions.find_submissions([tmp_path / "class.zip"])


def test_zips_within_zips_come_to_an_end(tmp_path):
    data = zipped(exercise("deep"))
    for _ in range(20):
        data = zipped({"again.zip": data})
    (tmp_path / "deep.zip").write_bytes(data)
    assert rows(submissions.find_submissions([tmp_path / "deep.zip"])) == [
        ("deep.zip", "", NOTHING)
    ]


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_a_link_cannot_lead_to_the_teachers_files(tmp_path):
    write_all(tmp_path, exercise("ann", "home/ann/") | {"secret.py": b"", "class/.keep": b""})
    (tmp_path / "class/ann").symlink_to(tmp_path / "home/ann")
    (tmp_path / "home/ann/theirs.py").symlink_to(tmp_path / "secret.py")
    (tmp_path / "home/ann/mine.py").symlink_to("solution.py")
    (tmp_path / "home/ann/again").symlink_to(".")
    [found] = submissions.find_submissions([tmp_path / "class"])
    assert set(found.files) == {"kata.json", "solution.py", "mine.py"}


def test_each_path_gets_a_row_and_names_that_repeat_become_paths(tmp_path, monkeypatch):
    write_all(tmp_path, exercise("ann", "ann/kata/") | exercise("bo", "bo/kata/"))
    write_all(tmp_path, {"cy.py": b"walk = 1", "notes.txt": b"notes"})
    monkeypatch.chdir(tmp_path)
    paths = [tmp_path.joinpath(name).relative_to(tmp_path) for name in ("bo/kata", "absent")]
    paths += [tmp_path / "cy.py", tmp_path / "notes.txt", tmp_path / "ann/kata"]
    assert rows(submissions.find_submissions(paths)) == [
        (str(paths[0]), "", code("bo")),
        ("absent", "", "there is no such file or folder"),
        ("cy.py", "", b"walk = 1"),
        ("notes.txt", "", "this is not a zip, or it is damaged or has a password"),
        (str(paths[4]), "", code("ann")),
    ]


def test_canvas_adds_a_number_to_any_file_and_a_students_own_name_may_have_a_date(find):
    found = find(
        {
            "ann_101_9001_solution-1.py": code("ann"),
            "ann_101_9002_reach-1.json": b"3",
            "jo_110_9015_kata_2026_10_01.zip": zipped(exercise("jo")),
        }
    )
    assert rows(found) == [("ann", "101", code("ann")), ("jo", "110", code("jo"))]
    assert set(found[0].files) == {"solution.py", "reach.json", "reach-1.json"}


def test_a_student_whom_gradescope_lists_gets_a_row_though_their_folder_is_empty(find):
    found = find(
        {"submission_71/solution.py": code("zoe"), "submission_metadata.yml": METADATA.encode()}
    )
    assert sorted(rows(found)) == [
        ("Bo: the second", "bo@example.org", NOTHING),
        ("Cy", "73", NOTHING),
        ("Zoë Lee", "0071", code("zoe")),
    ]


def test_a_stray_solution_at_the_top_of_a_class_hides_nobody(find):
    files = {"solution.py": code("model"), "ann/solution.py": code("ann")}
    files |= {"bo.zip": zipped({"solution.py": code("bo")}), "solution (1).py": code("cy")}
    assert rows(find(files | {"di/notes.txt": b""})) == [
        ("class", "", code("model")),
        ("ann", "", code("ann")),
        ("bo.zip", "", code("bo")),
        ("solution (1).py", "", code("cy")),
        ("di", "", NOTHING),
    ]


def test_an_old_copy_beside_a_solution_is_named(find):
    [found] = find({"solution.py": code("new"), "old/solution.py": code("old")})
    assert [other.folder_name for other in found.passed_over] == ["old"]


def test_in_a_class_of_bare_files_each_gets_a_row(find):
    with_a_mark = b"\xef\xbb\xbf" + code("bo")
    files = {"ann.py": code("ann"), "bo.py": with_a_mark, "cy.py": b"def Solve(): ..."}
    assert rows(find(files | {"di.ipynb": b"{}"})) == [
        ("ann.py", "", code("ann")),
        ("bo.py", "", with_a_mark),
        ("cy.py", "", NO_SOLVE),
        ("di.ipynb", "", NO_SOLVE),
    ]


def test_a_bare_file_is_known_by_what_the_katas_starter_defines(tmp_path):
    greet = b"def greet(name): ..."
    write_all(tmp_path, {"ann.py": greet, "bo_solution.py": greet})
    found = submissions.find_submissions([tmp_path], starter=greet)
    assert rows(found) == [("ann.py", "", greet), ("bo_solution.py", "", greet)]


def test_a_module_that_a_solution_imports_is_no_second_solution(tmp_path):
    main = b"from paint import fill\ndef solve(maze): ..."
    write_all(tmp_path, {"ann/mymaze.py": main, "ann/paint.py": b"def fill(): ..."})
    [found] = submissions.find_submissions([tmp_path], b"def solve(): ...\ndef fill(): ...")
    assert (found.files["solution.py"], "paint.py" in found.files) == (main, True)
