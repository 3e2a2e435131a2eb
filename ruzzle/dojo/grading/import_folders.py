"""Read the one setting of a student's that their solution may need: `pythonpath`."""

import configparser
import posixpath
import shlex

from ruzzle.dojo.exercise.writing import Files


def import_folders(handed_in: Files) -> list[str]:
    """The folders among a student's files that their pytest.ini puts on Python's path."""
    settings = configparser.ConfigParser(interpolation=None)
    try:
        settings.read_file(handed_in.get("pytest.ini", b"").decode("utf-8-sig").splitlines())
        named = shlex.split(settings.get("pytest", "pythonpath", fallback=""))
    except (configparser.Error, ValueError):
        return []
    folders = map(posixpath.normpath, named)
    return [each for each in folders if any(name.startswith(f"{each}/") for name in handed_in)]
