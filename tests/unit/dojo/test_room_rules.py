"""A room and its pairs in one process, with a clock that the test moves."""

import os
from dataclasses import replace

import pytest

from ruzzle.dojo.exercise import history
from ruzzle.dojo.exercise.entry import Entry
from ruzzle.dojo.exercise.folder import Exercise
from ruzzle.dojo.exercise.writing import write_all
from ruzzle.dojo.katas import create
from ruzzle.dojo.room import pairs
from ruzzle.dojo.room import room as rooms
from ruzzle.dojo.room.messages import Message, digest_of
from ruzzle.dojo.room.outbox import Outbox
from ruzzle.errors import RuzzleError
from tests.exercises import write

MINUTE, HOUR = 60, 60 * 60


class World:
    """A room, and the time by the coach's clock."""

    def __init__(self, folder):
        self.folder = folder
        self.now = 1e9
        self.restart()

    def restart(self):
        self.room = rooms.Room(self.folder / "room", [])

    def cards(self):
        return {card["name"]: card["exercises"][0] for card in self.room.cards({})}

    def seconds_stuck(self):
        [card] = self.cards().values()
        return None if card["is_at_ease"] else self.now - card["since"]

    def folders(self):
        return sorted(self.folder.glob("room/[!.]*"))


class Pair:
    """An exercise that has joined the room. Its clock is years behind."""

    def __init__(self, world, name="Ann", kata="blank", pair=""):
        self.world = world
        self.exercise = create(world.folder / f"{name}-{kata}-{pair}", kata)
        self.who = {"key": str(self.exercise.folder), "name": name, "pair": pair}
        self.clock_error = -5e8
        self.sent = []
        self.join()

    def join(self):
        self.outbox = Outbox(self.exercise, "secret")
        self.outbox.join()

    def log(self, after=0, files=(), **fields):
        """Log a verdict, some seconds after the last thing that happened."""
        self.world.now += after
        write(self.exercise.folder, dict(files))
        red = Entry(self.world.now + self.clock_error, task="A rung", rung=1, light="red", goal=9)
        contents = history.contents_now(self.exercise, [])
        history.record(self.exercise, replace(red, **fields), contents)

    def send(self):
        """Send all that there is, and return what the learner is told."""
        held = None
        for _ in range(100):
            outgoing = self.outbox.outgoing(held)
            if not outgoing.is_due or (held and not held.is_wanted):
                return outgoing
            now = self.world.now + self.clock_error
            self.sent.append(Message(now=now, **self.who, **outgoing.fields))
            held = self.world.room.receive(self.sent[-1])
        pytest.fail("the sending does not end")

    def versions_received(self, name):
        [folder] = self.world.folders()
        log = history.read_log(Exercise(folder, ""))
        return [files.get(name) for _, files in history.with_files(log)]


@pytest.fixture
def world(tmp_path, monkeypatch):
    world = World(tmp_path)
    monkeypatch.setattr(rooms, "time", lambda: world.now)
    monkeypatch.setattr(pairs, "time", lambda: world.now)
    seconds = iter(range(1_000_000))
    monkeypatch.setattr(rooms, "monotonic", lambda: next(seconds))
    return world


@pytest.fixture
def ann(world):
    return Pair(world)


class TestWhatIsSent:
    def test_no_version_from_before_joining_or_between_joinings(self, ann):
        ann.log(files={"solution.py": "first"})
        ann.send()
        ann.log(1, {"solution.py": "token"}, why="token", task="token", rung=None)
        write(ann.exercise.folder, {"solution.py": "last"})
        ann.join()
        ann.send()
        assert ann.versions_received("solution.py") == [b"first", None]
        ann.log(1)
        ann.send()
        assert ann.versions_received("solution.py") == [b"first", None, b"last"]
        assert "token" not in repr(ann.sent)

    def test_a_stay_does_not_cover_the_lines_of_a_log_that_was_begun_again(self, ann, world):
        ann.log()
        ann.outbox.outgoing(None)
        (ann.exercise.folder / history.LOG).unlink()
        ann.log(1, {"solution.py": "token"})
        ann.log(1, {"solution.py": "last"})
        ann.join()
        ann.send()
        assert ann.versions_received("solution.py") == [None, b"last"]

    def test_nothing_hidden_or_behind_a_link_even_if_the_tests_read_it(self, ann, world):
        folder = ann.exercise.folder
        write(world.folder, {"outside/a.py": "secret", "outside/big.txt": "secret" * 50_000})
        write(folder, dict.fromkeys([".env", "tests/.hidden/a.py"], "secret"))
        (folder / "tests/folder").symlink_to(world.folder / "outside")
        (folder / "file.py").symlink_to(world.folder / "outside/a.py")
        (folder / "env.py").symlink_to(".env")
        ann.log(read=[".env", "file.py", "env.py"], why="secret")
        told = ann.send()
        assert told.kept_back == {
            ".env": "hidden",
            "env.py": "behind a link",
            "file.py": "behind a link",
            "tests/folder/a.py": "behind a link",
            "tests/folder/big.txt": "behind a link",
        }
        [entry] = history.read_log(ann.exercise)
        private = [*told.kept_back, ".hidden", "secret", entry.digest, *entry.unkept.values()]
        assert [text for text in private if text in repr(ann.sent)] == []

    def test_the_list_is_of_exactly_the_files_that_go(self, ann, world):
        files = {"diary.md": "", "reach": "1", "tests/test_mine.py": "", "big": "x" * 300_000}
        ann.log(files=files, read=["reach", "big"])
        told = ann.send()
        assert {"solution.py", "reach", "big", "tests/test_mine.py"} <= set(told.files)
        assert "diary.md" not in told.files
        [line], large = ann.sent[-1].lines, ann.sent[-1].large
        assert told.files == sorted([*line["changes"], *large])

    def test_a_large_file_follows_the_pairs_and_goes_once_for_each_version(self, ann, world):
        for text in "a" * 300_000, "b" * 300_000, "small", "c" * 300_000:
            ann.log(1, {"words.txt": text}, read=["words.txt"])
            ann.send()
            ann.log(1, {"solution.py": text[0]})
            ann.send()
            assert (world.folders()[0] / "words.txt").read_text() == text
        assert sum(bool(message.large.get("words.txt")) for message in ann.sent) == 3
        (ann.exercise.folder / "words.txt").unlink()
        ann.log(1)
        ann.send()
        assert not (world.folders()[0] / "words.txt").exists()

    def test_another_program_brings_the_files_that_are_named_and_no_others(self, ann):
        files = {"solution.py": "run(['node', 'js/main.js'])", "js/main.js": "import './lib.js'"}
        ann.log(files=files | {"js/lib.js": "", "keys.json": ""}, ran_a_program=True)
        assert {"js/main.js", "js/lib.js", "keys.json"} - set(ann.send().files) == {"keys.json"}


class TestNothingLocksAPairOut:
    def test_too_many_files(self, ann, world):
        ann.log(files={f"tests/{number}.txt": "text" * 1000 for number in range(510)})
        told = ann.send()
        assert len(told.files) == 500
        assert set(told.kept_back.values()) == {"over the room's limit"}
        assert ann.versions_received("solution.py") == [ann.exercise.solution.read_bytes()]

    def test_a_history_over_the_limit_keeps_its_lights_and_its_latest_files(
        self, ann, world, monkeypatch
    ):
        monkeypatch.setattr(pairs, "MOST_LOG_BYTES", 1_000_000)
        for _ in range(20):
            write_all(ann.exercise.folder, {"tests/noise": (noise := os.urandom(170_000))})
            ann.log(1)
        ann.send()
        versions = ann.versions_received("tests/noise")
        assert (len(versions), versions[0], versions[-1]) == (20, None, noise)
        assert (world.folders()[0] / history.LOG).stat().st_size <= 1_000_000


class TestTheClock:
    def test_it_runs_on_through_a_typo_a_side_scenario_and_a_restart(self, ann, world):
        ann.log(got_further=True, rung=5, reached=4)
        ann.log(
            MINUTE, light="broken", why="Red: A rung\n\n    a b\n\nLine 6:\n    retrun\nSyntaxError"
        )
        ann.send()
        [card] = world.cards().values()
        assert (card["doing"], card["score"]) == ("Rung 5: A rung", "4 of 9")
        assert card["why"] == "Line 6: SyntaxError · (Rung 1: A rung)"
        ann.log(MINUTE, task="My own", rung=None)
        ann.log(MINUTE, rung=5)
        ann.send()
        world.restart()
        assert world.seconds_stuck() == 3 * MINUTE

    def test_it_starts_when_a_rung_was_reached_during_an_outage(self, ann, world):
        ann.log(got_further=True)
        ann.send()
        ann.log(MINUTE, got_further=True)
        world.now += 188
        ann.send()
        assert world.seconds_stuck() == 188

    @pytest.mark.parametrize("correction", [5e8, -HOUR])
    def test_it_is_not_moved_when_the_laptops_clock_is_set(self, ann, world, correction):
        ann.log(got_further=True)
        ann.send()
        ann.clock_error += correction
        ann.log(MINUTE)
        ann.send()
        assert world.seconds_stuck() == MINUTE

    def test_resting_is_not_being_stuck(self, ann, world):
        ann.log(got_further=True, light="green", is_resting=True)
        ann.log(10 * MINUTE, light="refactor", is_resting=True)
        ann.send()
        assert world.seconds_stuck() is None
        ann.log(10 * MINUTE, rung=2)
        ann.log(MINUTE, rung=2)
        ann.send()
        assert world.seconds_stuck() == MINUTE

    def test_it_starts_afresh_on_another_day(self, ann, world):
        ann.log(got_further=True)
        ann.send()
        world.now += 24 * HOUR
        assert world.cards()["Ann"]["is_away"]
        ann.send()
        assert (world.cards()["Ann"]["is_away"], world.seconds_stuck()) == (False, 0)


class TestWhoIsWho:
    def test_looking_at_another_kata_adds_no_folder(self, world):
        first, second = (Pair(world, kata=kata, pair="browser") for kata in ("blank", "maze"))
        for pair in first, second:
            pair.log()
        for pair, title in (first, "Greetings"), (second, "Maze"), (first, "Greetings"):
            pair.send()
            assert (world.cards()["Ann"]["kata"], len(world.folders())) == (title, 1)
        first.log(1, {"solution.py": "work"})
        first.send()
        second.send()
        assert (world.cards()["Ann"]["kata"], len(world.folders())) == ("Greetings", 1)

    def test_work_on_two_katas_has_two_folders_and_one_card(self, world):
        for kata in "blank", "maze":
            pair = Pair(world, kata=kata, pair="browser")
            pair.log(1)
            pair.log(1, {"solution.py": "work"})
            pair.send()
        [card] = world.room.cards({})
        assert [exercise["kata"] for exercise in card["exercises"]] == ["Maze", "Greetings"]

    def test_the_first_pair_keep_a_name_and_cards_keep_their_places_and_stay_hidden(self, world):
        for name, browser in ("Zoë", "z"), ("Ann", "b"), ("ANN", "a"):
            pair = Pair(world, name, pair=browser)
            pair.log(1)
            pair.send()
        world.room.hide(digest_of(b"b"), True)
        world.restart()
        cards = [(card["name"], card["is_hidden"]) for card in world.room.cards({})]
        assert cards == [("Zoë", False), ("Ann", True), ("ANN (2)", False)]

    @pytest.mark.parametrize(
        ("name", "start"), [("प्रिया और राहुल", "प्रिया-और-राहुल-"), ("🐍", "pair-")]
    )
    def test_a_folder_is_named_after_its_pair(self, world, name, start):
        Pair(world, name).send()
        assert list(world.cards()) == [name]
        assert world.folders()[0].name.startswith(start)

    def test_the_rate_and_the_number_of_exercises_are_limited(self, world, monkeypatch):
        monkeypatch.setattr(rooms, "monotonic", lambda: 1000)
        monkeypatch.setattr(rooms, "MOST_EXERCISES", 1)
        for _ in range(10):
            world.room.receive(Message("a", "blank", 0))
        with pytest.raises(RuzzleError, match="10 requests a second"):
            world.room.receive(Message("a", "blank", 0))
        with pytest.raises(RuzzleError, match="the room is full"):
            world.room.receive(Message("b", "blank", 0))
