"""Start pytest, in the worker. The parent imports this module too, so its imports wait."""

import os
import sys
from pathlib import Path


def run_pytest(folder: Path, plugin: str, settings: tuple[object, ...], wait: bool) -> tuple[()]:
    """Run the folder's tests with a plugin, which sends what it has to say."""
    os.chdir(folder)
    os.environ.pop("PYTEST_ADDOPTS", None)
    # pytest's plugins load far sooner from cached bytecode. The session turns it off after them.
    sys.dont_write_bytecode = bool(sys.flags.dont_write_bytecode)
    from pkgutil import resolve_name

    from ruzzle.dojo.climb.session import run_session

    run_session(resolve_name(plugin)(*settings), wait)
    return ()
