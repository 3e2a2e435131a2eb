"""What 4961bd2 stored for its users, and ways to check that it is all still there.

`format-2-with-history/` is as that release wrote it, but for shorter word lists. Never edit it.

- `exercises/` has a ladder, a course and a maze. Each ends with a slip, after its best version.
- `said/` has the JSON that `log` and `next` gave for each, and the files of that best version.
- `room/` is a coach's folder, less its site. Ann & Bo joined from `exercises/ruzzle`, and Zoë
  from a browser.
- `browser/` has the IndexedDB and localStorage of Zoë's browser, and of one that used a plain site.
  Each file's bytes are given as UTF-8 text.
"""

import json
import shutil
import socket
from pathlib import Path

STORED = Path(__file__).parent / "format-2-with-history"
LEARNERS_SECRET = "46rk67gfm7cddzzu9823"
COACHS_SECRET = "w6j4mc5zhyrt9tk44i6q"
ANN_AND_BO = "Ann-Bo-b933814914c0"
ZOE = "Zoë-12be3cfe33cc"
LOG = ".kata/log.jsonl"
# A migration rewrites the marker, and last.json only spares the next verdict some work.
MAY_BE_REWRITTEN = {"kata.json", ".kata/last.json"}


def files_in(folder):
    """The bytes of every file under a folder, by its path from there."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def assert_nothing_is_lost(stored, now):
    """Check an exercise's files against those that were stored. Its log and its folder may grow."""
    assert now[LOG].startswith(stored[LOG])
    to_keep = stored.keys() - MAY_BE_REWRITTEN - {LOG}
    assert [name for name in sorted(to_keep) if now.get(name) != stored[name]] == []


def copy_room(folder):
    """Copy the stored room, as if it had last been served at a port that is free. Return that."""
    shutil.copytree(STORED / "room", folder)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    links = folder / ".room/links.json"
    *secrets, _stored_port = json.loads(links.read_bytes())
    links.write_text(json.dumps([*secrets, port]))
    return port


def pairs_in(room):
    """The names of the pairs' folders."""
    return sorted(path.name for path in room.iterdir() if not path.name.startswith("."))
