"""Pairs in terminals, against a real `ruzzle web --dojo`."""

import json
import os
import shutil
import signal
import sys
from time import time

import pytest

from ruzzle.dojo.driver import new_runner
from ruzzle.dojo.exercise import cycle, history
from ruzzle.dojo.exercise.entry import Entry
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.writing import write_all
from ruzzle.dojo.katas import create
from ruzzle.dojo.logged_run import judge_and_log
from ruzzle.dojo.room.joining import Sender
from tests.exercises import log_verdict, right_solution, write
from tests.released.stored import ANN_AND_BO, STORED, copy_room
from tests.rooms import cards_at, serving_room, visit, wait_until, watching

SIDE_SCENARIO = """
    Feature: Mine
      @wip
      Scenario: On the side
        Given a 1x1 grid 'a'
        And a word set containing 'b'
        Then no word is found
"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    return tmp_path_factory.mktemp("room")


@pytest.fixture(scope="module")
def links(room):
    with serving_room(room) as links:
        yield links


@pytest.fixture
def mine(tmp_path):
    return create(tmp_path / "mine", "maze")


def kept(room, name):
    return [Exercise(folder, "maze") for folder in sorted(room.glob(f"{name}-*"))]


def times(exercise):
    return [entry.time for entry in history.read_log(exercise)]


def last_verdict(exercise):
    return history.verdicts_in([Entry(0), *history.read_log(exercise)])[-1]


def test_the_coach_gets_what_the_tests_read_from_joining_on_and_grades_it(
    links, room, mine, ruzzle
):
    write(
        mine.folder, {"scratch.py": "TOKEN = 'hunter2'", "solution.py": "import scratch\nhunter2"}
    )
    ruzzle("kata", "next", cwd=mine.folder)
    (mine.folder / "scratch.py").unlink()
    write(
        mine.folder, dict.fromkeys(["diary.md", "credentials.json", "spare.py", ".env"], "hunter2")
    )
    write(mine.folder, {"reach.json": "1", "words.txt": "word\n" * 100_000, "helper.py": ""})
    reading = """
import helper, pathlib
assert pathlib.Path(__file__).with_name("reach.json").read_text() == "1"
assert len(pathlib.Path(__file__).with_name("words.txt").read_text()) == 500_000
"""
    mine.solution.write_text(right_solution("maze") + reading)

    with watching(mine.folder, "--join", links.learners, "--name", "Ann & Bo") as watch:
        assert "the coach sees your verdicts" in watch.stderr.readline()
        [copy] = kept(room, "Ann-Bo")
        wait_until(lambda: last_verdict(copy).green == 20)
        assert any("reach.json" in line for line in watch.stderr)

    received = [path.read_bytes() for path in copy.folder.rglob("*") if path.is_file()]
    for _, files in history.with_files(history.read_log(copy)):
        received += files.values()
    secrets = b"hunter2", b"scratch", b"diary", b"credentials", b"spare.py", b".env"
    assert [secret for secret in secrets if secret in b"".join(received)] == []
    assert times(copy) == times(mine)
    assert "20 of 20" in ruzzle("kata", "log", cwd=copy.folder).stdout
    [grade] = json.loads(ruzzle("kata", "grade", copy.folder, "--format", "json").stdout)
    assert grade["green"] == 20


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is no signal there")
def test_quitting_during_an_outage_says_that_work_is_unsent(mine, tmp_path):
    with serving_room(tmp_path / "room") as closed:
        pass
    log_verdict(mine, 0)
    with watching(mine.folder, "--join", closed.learners) as watch:
        assert any("does not answer" in line for line in watch.stderr)
        watch.send_signal(signal.SIGINT)
        assert "has not been sent to the coach" in watch.stderr.read()


@pytest.mark.parametrize("which", ["coach", "cut short", "nonsense"])
def test_joining_with_another_link_is_bad_input(links, mine, ruzzle, which):
    link = {"coach": links.coach, "cut short": links.learners[:-3]}.get(which, which)
    run = ruzzle("kata", "watch", "--join", link, cwd=mine.folder)
    assert run.returncode == 2
    assert "learners' link" in run.stderr


def test_the_folder_follows_the_pairs_files(links, room, mine):
    (mine.folder / "features/ladder/02_turning.feature").unlink()
    with Sender(mine, links.learners, "follow"):
        log_verdict(
            mine, 1, {"tests/helper.py": "one", "tests/data/a": "", "tests/other.py": "two"}
        )
        (mine.folder / "tests/helper.py").unlink()
        shutil.rmtree(mine.folder / "tests/data")
        history.append(mine, Entry(time(), event="hint"))
        log_verdict(mine, 2, {"tests/other.py": "three", "tests/data": "now a file"})
    [copy] = kept(room, "follow")
    assert history.contents_now(copy, []) == history.contents_now(mine, [])
    assert times(copy) == times(mine)


def test_a_killed_server_keeps_its_links_and_gets_each_verdict_once(mine, tmp_path):
    folder = tmp_path / "room"
    log_verdict(mine, 0)
    with serving_room(folder) as first:
        visit(first, mine, "patient")
    with Sender(mine, first.learners) as sender:
        for green in range(1, 30):
            log_verdict(mine, green, {"solution.py": f"# {green}"})
        assert "does not answer" in sender.status
        assert not sender.leave()
    [copy] = kept(folder, "patient")
    with open(copy.folder / history.LOG, "a") as log:
        log.write('{"time": 1')
    with serving_room(folder) as second:
        assert second == first
        visit(second, mine)
    assert times(copy) == times(mine)
    solutions = [files["solution.py"] for _, files in history.with_files(history.read_log(copy))]
    assert solutions[1:] == [f"# {green}".encode() for green in range(1, 30)]


def test_nothing_in_a_history_locks_a_pair_out(links, room, mine):
    def save_noise(names):
        write_all(mine.folder, {f"tests/noise/{name}": os.urandom(170_000) for name in names})

    save_noise(range(30))
    log_verdict(mine, 0, {f"tests/noise/{number}.txt": "" for number in range(500)})
    shutil.rmtree(mine.folder / "tests/noise")
    with Sender(mine, links.learners, "heavy") as sender:
        for green in range(20):
            save_noise(["one"])
            log_verdict(mine, green)
        save_noise(range(30))
        log_verdict(mine, 20)
        [copy] = kept(room, "heavy")
        wait_until(lambda: times(copy) == times(mine))
        assert sender.leave()
    assert history.contents_now(copy, []) == history.contents_now(mine, [])


def test_a_pair_keep_one_card_and_one_folder(mine, tmp_path, ruzzle):
    folder = tmp_path / "room"
    with serving_room(folder) as links:
        log_verdict(mine, 0)
        visit(links, mine, "Ann")
        assert "as Ann." in visit(links, mine).status
        visit(links, mine, "Ann & Bo")
        [copy] = kept(folder, "*")[-1:]
        write(copy.folder, {"solution.py": "# The coach tries something.", "notes.md": "Good."})
        assert "Rung 1" in ruzzle("kata", "next", cwd=copy.folder).stdout
        assert len(cards_at(links)["Ann & Bo"]["exercises"][0]["lights"]) == 1
    with serving_room(folder) as links:
        copy = copy._replace(folder=copy.folder.rename(folder / "by the window"))
        log_verdict(mine, 1, {"tests/test_mine.py": ""})
        visit(links, mine)
        assert list(cards_at(links)) == ["Ann & Bo"]
    assert [path.name for path in folder.glob("[!.]*")] == ["by the window"]
    assert times(copy) == times(mine)
    assert copy.solution.read_bytes() == mine.solution.read_bytes()
    assert (copy.folder / "notes.md").read_text() == "Good."


def test_neither_the_same_name_nor_a_copied_folder_replaces_a_pairs_work(links, room, mine):
    log_verdict(mine, 0)
    visit(links, mine, "twin")
    copied = Exercise(shutil.copytree(mine.folder, mine.folder.with_name("copied")), "maze")
    statuses = []
    for exercise in mine, copied, create(mine.folder.with_name("other"), "maze"):
        log_verdict(exercise, 1, {"solution.py": exercise.folder.name})
        statuses.append(visit(links, exercise, "twin").status)
    assert ["Another pair has that name" in status for status in statuses] == [False, True, True]
    cards = cards_at(links)
    folders = [cards[name]["exercises"][0]["folder"] for name in ("twin", "twin (2)", "twin (3)")]
    solutions = [(room / folder / "solution.py").read_text() for folder in folders]
    assert solutions == ["mine", "copied", "other"]


def test_the_coach_sees_a_mistaken_scenario_and_a_hint_since_the_last_run(links, tmp_path, ruzzle):
    mine = create(tmp_path / "mine")
    scenario = """
        Feature: Mine
          @wip
          Scenario: A slip
            Given a 2x2 grid 'abc'
            And an empty word set
            Then no word is found
    """
    with Sender(mine, links.learners, "mistaken"):
        ruzzle("kata", "hint", cwd=mine.folder)
        wait_until(lambda: cards_at(links)["mistaken"]["exercises"][0]["hints"] == 1)
        write(mine.folder, {"features/mine.feature": scenario})
        assert ruzzle("kata", "next", cwd=mine.folder).returncode == 2
    [exercise] = cards_at(links)["mistaken"]["exercises"]
    assert "mine.feature" in exercise["why"]
    assert exercise["doing"].startswith("Rung 1: ")


@pytest.mark.parametrize("kata", ["ruzzle", "bdd"])
def test_neither_a_typo_nor_a_side_scenario_is_getting_further(course, tmp_path, kata):
    exercise = Exercise(course(2), kata) if kata == "bdd" else create(tmp_path)
    if kata == "ruzzle":
        exercise.solution.write_text("def solve(grid, words):\n    return []\n")
    right = exercise.solution.read_text()
    saves = [{}, {"solution.py": f"{right}typo("}, {"solution.py": right}]
    if kata == "ruzzle":
        saves += [{"features/mine.feature": SIDE_SCENARIO}, {"features/mine.feature": "Feature: F"}]
    for files in saves:
        write(exercise.folder, files)
        with new_runner() as runner:
            judge_and_log(exercise, runner)
    starts = list(cycle.fresh_starts(history.read_log(exercise)))
    assert starts == [files == {} for files in saves]


def test_looking_for_a_file_in_the_wrong_encoding_is_no_reading_by_the_tests(mine, ruzzle):
    write(mine.folder, {"keys.py": "", "solution.py": "import helpers.maths"})
    (mine.folder / "helpers").mkdir()
    (mine.folder / "helpers/maths.py").write_text("a = 1", "utf-16-le")
    assert "UTF-8" in ruzzle("kata", "next", cwd=mine.folder).stdout
    assert "keys.py" not in history.files_read(history.read_log(mine))


@pytest.mark.parametrize("lesson", [3, 5])
def test_the_checks_of_a_lesson_are_no_reading_by_the_tests(course, ruzzle, lesson):
    exercise = Exercise(course(lesson), "bdd")
    stray = ["keys.py", "diary.md", "lib/old.py", ".env"]
    write(exercise.folder, dict.fromkeys(stray, ""))
    ruzzle("kata", "next")
    [entry] = history.read_log(exercise)
    assert (entry.lesson, entry.ran_a_program) == (lesson, False)
    assert {"solution.py", *stray}.intersection(entry.read) == {"solution.py"}


def test_a_folder_with_other_files_is_no_room(ruzzle, mine):
    run = ruzzle("web", "--dojo", mine.folder, "--port=0", "--no-browser")
    assert run.returncode == 2
    assert "neither empty nor a room" in run.stderr


def test_a_pair_of_an_older_room_keep_their_card_though_the_coach_ran_their_code(ruzzle, tmp_path):
    room = tmp_path / "room"
    copy_room(room)
    ruzzle("kata", "next", cwd=room / ANN_AND_BO)
    mine = Exercise(shutil.copytree(STORED / "exercises/ruzzle", tmp_path / "mine"), "ruzzle")
    log_verdict(mine, 14, {"solution.py": "# A week later."})
    with serving_room(room) as links:
        visit(links, mine)
        assert sorted(cards_at(links)) == ["Ann & Bo", "Zoë"]
    assert times(Exercise(room / ANN_AND_BO, "ruzzle")) == times(mine)
    assert (room / ANN_AND_BO / "solution.py").read_text() == "# A week later."


def test_leaving_with_a_save_that_has_no_verdict_leaves_work_unsent(links, mine):
    log_verdict(mine, 1)
    with Sender(mine, links.learners) as sender:
        mine.solution.write_text("# Saved, and not yet judged.")
        assert not sender.leave()


def test_a_pair_who_changed_their_name_in_an_older_room_have_the_later_name(tmp_path):
    room = tmp_path / "room"
    copy_room(room)
    earlier = shutil.copytree(room / ANN_AND_BO, room / f"A-typo-{ANN_AND_BO[-12:]}")
    (earlier / ".kata/name").write_text("A typo")
    os.utime(earlier / ".kata/name", (1, 1))
    with serving_room(room) as links:
        assert sorted(cards_at(links)) == ["Ann & Bo", "Zoë"]


def test_a_file_that_was_read_only_before_joining_is_not_sent(links, mine, ruzzle):
    write(mine.folder, {"scratch.py": "TOKEN = 1", "helper.py": "X = 1"})
    for imports in "helper, scratch", "helper":
        mine.solution.write_text(f"import {imports}")
        ruzzle("kata", "next", cwd=mine.folder)
    mine.solution.write_text("import helper  # Again.")
    ruzzle("kata", "next", cwd=mine.folder)
    with Sender(mine, links.learners) as sender:
        assert {"helper.py", "scratch.py"}.intersection(sender.files) == {"helper.py"}
