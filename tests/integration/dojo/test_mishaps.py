import subprocess
import sys

import pytest

from tests.exercises import run_pytest, write


def with_files_limited_to(size, *arguments, cwd):
    """As on a full disk, a write past this many bytes fails."""
    resource = pytest.importorskip("resource")
    return subprocess.run(
        [sys.executable, "-B", "-m", "ruzzle", "kata", *arguments],
        cwd=cwd,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("folder", [".", "new/kata"])
def test_init_on_a_full_disk_leaves_nothing(tmp_path, folder):
    run = with_files_limited_to(100_000, "init", folder, cwd=tmp_path)
    assert (run.returncode, "en.txt: file too large" in run.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []


def test_reset_on_a_full_disk_names_the_file_and_changes_nothing(dojo):
    write(dojo, {"solution.py": "# my work\n" * 1000})
    before = sorted(dojo.iterdir())
    run = with_files_limited_to(1000, "reset", "--yes", cwd=dojo)
    assert run.stderr == "Error: solution_before_reset_1.py: file too large\n"
    assert sorted(dojo.iterdir()) == before
    assert (dojo / "solution.py").read_text() == "# my work\n" * 1000


def test_endless_printing_is_a_red_rung_with_the_first_and_last_of_it(ruzzle, dojo):
    flood = "def solve(grid, words):\n    print('first')\n    while True: print('x' * 10000)"
    write(dojo, {"solution.py": flood})
    run = ruzzle("kata", "next", "--rung-limit=1")
    assert (run.returncode, run.stderr) == (1, "")
    assert "printed:\n  first\n  xxx" in run.stdout
    assert "x\n  ...\n" in run.stdout
    assert len(run_pytest(dojo, "-x", "--rung-limit=1").stdout) < 50_000


@pytest.mark.parametrize(
    "middle", [r"b'x' * 10**6", r"b'x' * 10**6 + b'\nx'", r"b'x\n' * 10**6", r"b'\xff' * 10**6"]
)
def test_long_output_has_one_mark_however_often_it_is_shortened(ruzzle, dojo, middle):
    printing = f"sys.stdout.buffer.write(b'first\\n' + {middle} + b'\\nlast')"
    write(dojo, {"solution.py": f"import sys\ndef solve(grid, words): {printing}"})
    printed = ruzzle("kata", "next").stdout.partition("Your code printed:\n")[2]
    lines = printed.partition("\n\nStuck?")[0].split()
    assert (lines[0], lines.count("..."), lines[-1]) == ("first", 1, "last")


@pytest.mark.warm
@pytest.mark.parametrize("file", ["pytest.ini", "pytest.toml"])
def test_settings_that_leave_no_rung_to_run_are_named(ruzzle, dojo, file):
    write(dojo, {file: "[pytest]\n"})
    said = " ".join(ruzzle("kata", "next").stdout.split())
    assert f"any other rung. pytest takes its settings from {file}," in said


@pytest.mark.warm
def test_a_setting_that_passes_over_the_rungs_is_named(ruzzle, dojo):
    write(dojo, {"tests/test_mine.py": "def test_sum(): assert 1 + 1 == 2"})
    with (dojo / "pytest.ini").open("a") as settings:
        settings.write("testpaths = tests\n")
    assert "`testpaths`" in ruzzle("kata", "next").stdout


@pytest.mark.warm
def test_starter_tests_and_kept_copies_are_not_run_whatever_the_settings(ruzzle, dojo):
    settings = dojo / "pytest.ini"
    settings.write_text(settings.read_text().replace("norecursedirs = .* ", "norecursedirs = "))
    write(dojo, {".before-undo-1/tests/test_old.py": "def test_old(): assert False"})
    assert "0 of 35 green" in ruzzle("kata", "next").stdout
    assert run_pytest(dojo, "--collect-only", "-q").stdout.count("test_") == 0


def test_a_solution_that_goes_missing_is_said_to_be_missing(ruzzle, solved):
    vanishing = "\nimport os\nos.remove(__file__)\n"
    write(solved, {"solution.py": (solved / "solution.py").read_text() + vanishing})
    out = run_pytest(solved).stdout
    assert "solution.py: no such file" in out
    assert "scenario itself" not in out
    run = ruzzle("kata", "next")
    assert (run.returncode, "ruzzle kata reset" in run.stderr) == (2, True)


def test_any_letter_can_be_printed(ruzzle, dojo):
    write(dojo, {"solution.py": "def solve(grid, words): print('→ città')"})
    assert "→ città" in ruzzle("kata", "next", env={"LC_ALL": "C", "PYTHONUTF8": "0"}).stdout
