"""The judge's shortcuts through pytest take nothing from a learner's tests."""

import json

from tests.exercises import run_pytest, write

# These are listed in pytest's reference, under "Built-in fixtures".
PYTESTS_FIXTURES = [
    "cache",
    "capfd",
    "capfdbinary",
    "caplog",
    "capsys",
    "capsysbinary",
    "doctest_namespace",
    "monkeypatch",
    "pytestconfig",
    "record_property",
    "record_testsuite_property",
    "recwarn",
    "request",
    "subtests",
    "tmp_path",
    "tmp_path_factory",
    "tmpdir",
    "tmpdir_factory",
]


def test_each_of_pytest_s_own_fixtures_is_there(ruzzle, solved):
    tests = "".join(f"def test_{n}({n}): assert {n} is not None\n" for n in PYTESTS_FIXTURES)
    write(solved, {"tests/test_fixtures.py": tests})
    assert run_pytest(solved, "-p", "cacheprovider").returncode == 0
    verdict = json.loads(ruzzle("kata", "next", "--format=json").stdout)
    assert verdict["green"] == verdict["total"] == 3 + len(PYTESTS_FIXTURES)


def test_a_learner_s_garbage_is_collected_as_soon_as_in_any_python(ruzzle, solved):
    test = """
        import gc, subprocess, sys

        def test_thresholds():
            command = [sys.executable, "-c", "import gc; print(gc.get_threshold())"]
            assert str(gc.get_threshold()) == subprocess.check_output(command, text=True).strip()
    """
    write(solved, {"tests/test_garbage.py": test})
    assert "4 of 4 green" in ruzzle("kata", "next").stdout
