from threading import Timer

from ruzzle.dojo.exercise.writing import write_all


def test_a_file_that_another_program_holds_for_a_moment_is_still_replaced(tmp_path):
    solution = tmp_path / "solution.py"
    solution.write_bytes(b"old")
    with solution.open("rb") as held:
        Timer(0.1, held.close).start()
        write_all(tmp_path, {"solution.py": b"new"})
    assert solution.read_bytes() == b"new"
    assert list(tmp_path.iterdir()) == [solution]
