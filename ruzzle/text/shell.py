"""Commands for a user to paste, written so that cmd, PowerShell and sh all read them alike."""

import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path, PurePath


def install_command(*packages: str, force: bool = False) -> str:
    """The command that installs packages, such as `numba>=0.61`, where this Python will find them.

    A bare `pip` may belong to another environment, and those of pipx and uv may have none.
    `force` replaces packages that are there already.
    """
    environment = Path(sys.prefix)
    python = shell_path(PurePath(sys.executable))
    wanted = " ".join(map(_quoted, packages))
    # `pipx run` keeps its environments in a cache, which `pipx inject` cannot reach.
    if (environment / "pipx_metadata.json").exists() and environment.parent.name == "venvs":
        inject = "pipx inject --force" if force else "pipx inject"
        return f"{inject} {_quoted(environment.name)} {wanted}"
    if force:
        wanted = f"--force-reinstall {wanted}"
    if find_spec("pip"):
        return f"{python} -m pip install {wanted}"
    if _made_by_uv(environment):
        return f"uv pip install --python {python} {wanted}"
    return f"pip --python {python} install {wanted}"


def shell_path(path: PurePath) -> str:
    """A path as one word of a command, with forward slashes, which sh needs and Windows accepts.

    Only the names that need it are quoted: PowerShell does not run a path that starts with a quote.
    """
    return "/".join(map(_quoted, path.as_posix().split("/")))


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w.:+-]*", word):
        return word
    # Double quotes are the only kind that cmd knows, but sh expands these characters inside them.
    if os.name != "nt" and re.search(r'[$`!"\\]', word):
        return "'" + word.replace("'", "'\"'\"'") + "'"
    return f'"{word}"'


def _made_by_uv(environment: Path) -> bool:
    settings = environment / "pyvenv.cfg"
    return settings.exists() and bool(re.search(rb"(?m)^uv *=", settings.read_bytes()))
