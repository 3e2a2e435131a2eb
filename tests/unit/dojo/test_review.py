import pytest
from hypothesis import given
from hypothesis import strategies as st

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.colouring import coloured, lines_of
from ruzzle.dojo.exercise.entry import Entry
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.review import Review, lights_of
from tests.exercises import log_verdict


@pytest.fixture
def exercise(tmp_path):
    return Exercise(tmp_path, "ruzzle")


def shown(review, index, name):
    rows = review.rows(index, name)
    return [(mark, number, "".join(text for _, text in parts)) for mark, number, parts in rows]


def test_an_old_light_is_green_only_if_more_went_green_or_all_is_done():
    entries = [Entry(0, green, 3, "task") for green in (1, 1, 2, 0)] + [Entry(0, 3, 3)] * 2
    colours = [light["colour"] for light in lights_of(entries)]
    assert colours == ["red", "red", "green", "broken", "green", "green"]


def test_a_light_has_the_events_since_the_one_before():
    entries = [Entry(0), Entry(1, event="hint"), Entry(2, event="jump"), Entry(3), Entry(4)]
    assert [light["events"] for light in lights_of(entries)] == [[], ["hint", "jump"], []]


def test_a_score_counts_rungs_or_names_the_lesson_and_leaves_out_unit_tests():
    ladder = Entry(0, 40, 46, "A big board", 30, light="red", reached=29, goal=35)
    course = Entry(0, 6, 6, "Add scenarios", light="red", reached=1, goal=4, lesson=2)
    assert [light["score"] for light in lights_of([ladder, course])] == ["29 of 35", "lesson 2"]


def test_a_file_is_whole_with_what_was_added_and_removed_marked(exercise):
    far = "".join(f"line {number}\n" for number in range(20))
    log_verdict(exercise, 0, {"a.py": "one\n", "same.txt": "x", "solution.py": f"old\n{far}"})
    (exercise.folder / "a.py").unlink()
    log_verdict(exercise, 1, {"b.py": "two", "solution.py": f"new\n{far}"})
    review = Review(history.read_log(exercise))

    assert {state for _, state in review.files(0)} == {"same"}
    assert review.files(1) == [
        ("a.py", "deleted"),
        ("b.py", "added"),
        ("same.txt", "same"),
        ("solution.py", "changed"),
    ]
    assert shown(review, 1, "a.py") == [("-", None, "one")]
    unchanged = [("", number + 2, f"line {number}") for number in range(20)]
    assert shown(review, 1, "solution.py") == [("-", None, "old"), ("+", 1, "new"), *unchanged]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_saving_in_another_way_changes_no_line(exercise, encoding):
    log_verdict(exercise, 0, {"solution.py": "größe = 1\nother = 2\n"})
    exercise.solution.write_bytes("größe = 1\r\nother = 2".encode(encoding))
    log_verdict(exercise, 0)
    review = Review(history.read_log(exercise))
    assert shown(review, 1, "solution.py") == [("", 1, "größe = 1"), ("", 2, "other = 2")]


def test_a_log_without_files_has_lights_with_nothing_to_show():
    review = Review([Entry(0, 1, 3), Entry(1, 2, 3)])
    assert [review.files(index) for index in range(3)] == [[], [], []]


def test_python_and_gherkin_are_coloured_across_lines():
    assert coloured("a.py", 'def f():\n    """if\n    else"""\n') == [
        [("keyword", "def"), ("", " "), ("name", "f"), ("", "():")],
        [("", "    "), ("string", '"""if')],
        [("string", '    else"""')],
    ]
    *_, step = coloured("a.feature", 'Feature: F\n  Scenario: S\n    Given the word "cat"\n')
    assert [(kind, text.strip()) for kind, text in step] == [
        ("keyword", "Given"),
        ("", 'the word "'),
        ("string", "cat"),
        ("", '"'),
    ]


PIECES = ["Feature: ", "Scenario: ", "Given ", "Examples:", "def ", "é", *"|\"'#@<>\\\n\r\f\t a1"]


@given(st.sampled_from(["a.py", "a.feature", "a"]), st.lists(st.sampled_from(PIECES)).map("".join))
def test_colouring_changes_no_text(name, text):
    lines = ["".join(piece for _, piece in line) for line in coloured(name, text)]
    assert lines == lines_of(text)
