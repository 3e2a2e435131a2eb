"""A room that 4961bd2 served keeps its links and its pairs. tests/browser opens its pages."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager

from tests.released.stored import (
    ANN_AND_BO,
    COACHS_SECRET,
    LEARNERS_SECRET,
    STORED,
    ZOE,
    assert_nothing_is_lost,
    copy_room,
    files_in,
    pairs_in,
)
from tests.rooms import serving_room, wait_until


@contextmanager
def watching(exercise, *options):
    command = [sys.executable, "-m", "ruzzle", "kata", "watch", *options]
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=exercise, **quiet) as watch:
        try:
            yield watch
        finally:
            watch.terminate()


def log_of(ruzzle, exercise):
    return json.loads(ruzzle("kata", "log", "--format=json", cwd=exercise).stdout)


def test_the_links_are_the_same_and_a_pair_goes_on_in_its_own_folder(ruzzle, tmp_path):
    room = tmp_path / "room"
    port = copy_room(room)
    mine = shutil.copytree(STORED / "exercises/ruzzle", tmp_path / "mine")
    mended = (STORED / "said/ruzzle/best/touching.py").read_bytes()
    (mine / "touching.py").write_bytes(mended)
    coachs_copy = room / ANN_AND_BO / "touching.py"

    with serving_room(room) as links:
        assert links.learners == f"http://127.0.0.1:{port}/{LEARNERS_SECRET}/"
        assert links.coach == f"http://127.0.0.1:{port}/{COACHS_SECRET}/"
        with watching(mine, "--join", links.learners, "--name", "Ann & Bo") as watch:
            wait_until(lambda: coachs_copy.read_bytes() == mended or watch.poll() is not None)
            assert watch.poll() is None
            wait_until(lambda: log_of(ruzzle, room / ANN_AND_BO)[-1]["green"] == 13)

    assert pairs_in(room) == [ANN_AND_BO, ZOE]
    stored = files_in(STORED / "room" / ANN_AND_BO) | {"touching.py": mended}
    assert_nothing_is_lost(stored, files_in(room / ANN_AND_BO))
    assert_nothing_is_lost(files_in(STORED / "room" / ZOE), files_in(room / ZOE))
    released = json.loads((STORED / "said/ruzzle/log.json").read_bytes())
    times = [entry["time"] for entry in log_of(ruzzle, room / ANN_AND_BO)]
    assert times[: len(released)] == [entry["time"] for entry in released]


def test_its_pairs_get_the_same_grades(ruzzle, tmp_path):
    room = tmp_path / "room"
    copy_room(room)
    run = ruzzle("kata", "grade", room / ANN_AND_BO, room / ZOE, "--format=json")
    columns = "kata", "green", "total", "hints", "jumps"
    rows = [tuple(row[column] for column in columns) for row in json.loads(run.stdout)]
    assert rows == [("ruzzle", 11, 35, 1, "rung 12"), ("maze", 2, 20, 0, "")]
